#include "content/solved.h"

#include <inttypes.h>

#include "base/hash.h"
#include "content/file.h"
#include "content/paths.h"

/* Changes whenever the solver or the order of its states does. */
enum { TABLE_FORMAT = 1 };

/* The values follow, as this machine holds them; on another kind the checksum will not match. */
struct heading {
    uint64_t key, checksum;
};

/* The round limit plays no part in a solution. */
static uint64_t key_of(const struct solution *solution)
{
    struct rules rules = solution->poses.rules;
    rules.round_limit = 0;
    return hash_bytes(hash_number(HASH_START, TABLE_FORMAT), &rules, sizeof rules);
}

static size_t size_of(const struct solution *solution)
{
    return (size_t)poses_states(&solution->poses) * sizeof *solution->values;
}

static struct heading heading_of(const struct solution *solution)
{
    uint64_t checksum = HASH_START;
    for (int i = 0; i < poses_states(&solution->poses); i++) {
        uint32_t bits;
        memcpy(&bits, &solution->values[i], sizeof bits);
        checksum = hash_number(checksum, bits);
    }
    return (struct heading){key_of(solution), checksum};
}

static const char *path_of(struct arena *arena, const struct solution *solution)
{
    return paths_user(arena, USER_CACHE,
                      arena_format(arena, "duel-%016" PRIx64 ".table", key_of(solution)));
}

bool solved_read(struct solution *solution)
{
    struct arena arena = {0};
    const char *path = path_of(&arena, solution);
    FILE *file = file_is_regular(path, &(struct error){0}) ? fopen(path, "rbe") : NULL;
    arena_free(&arena);
    if (!file)
        return false;
    struct heading stored;
    const bool whole = fread(&stored, sizeof stored, 1, file) == 1 &&
                       fread(solution->values, size_of(solution), 1, file) == 1 &&
                       fgetc(file) == EOF;
    fclose(file);
    return whole && stored.key == key_of(solution) &&
           stored.checksum == heading_of(solution).checksum;
}

bool solved_write(const struct solution *solution, struct error *error)
{
    struct arena arena = {0};
    const struct heading heading = heading_of(solution);
    const struct bytes parts[] = {{(const char *)&heading, sizeof heading},
                                  {(const char *)solution->values, size_of(solution)}};
    const char *path = path_of(&arena, solution);
    const bool ok = file_make_private_parents(path, error) &&
                    file_replace_with(path, parts, COUNT_OF(parts), error);
    arena_free(&arena);
    return ok;
}
