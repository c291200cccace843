#include "content/solved.h"

#include <inttypes.h>

#include "base/hash.h"
#include "content/file.h"
#include "content/paths.h"
#include "content/solvable.h"

/* Changes whenever the solver or the order of its states does. */
enum { TABLE_FORMAT = 1 };

/* The file's header. The values follow in native byte order; on another, the checksum fails. */
struct heading {
    uint64_t key, checksum;
};

/* The round limit plays no part in a solution. */
static uint64_t key_of(struct rules rules)
{
    rules.round_limit = 0;
    return hash_bytes(hash_number(HASH_START, TABLE_FORMAT), &rules, sizeof rules);
}

static size_t size_of(const struct solution *solution)
{
    return (size_t)substates_states(&solution->substates) * sizeof *solution->values;
}

static struct heading heading_of(const struct solution *solution)
{
    uint64_t checksum = HASH_START;
    for (int i = 0; i < substates_states(&solution->substates); i++) {
        uint32_t bits;
        memcpy(&bits, &solution->values[i], sizeof bits);
        checksum = hash_number(checksum, bits);
    }
    return (struct heading){key_of(solution->substates.rules), checksum};
}

static const char *path_of(struct arena *arena, const struct rules *rules)
{
    return paths_user(arena, USER_CACHE,
                      arena_format(arena, "duel-%016" PRIx64 ".table", key_of(*rules)));
}

static bool read_table(struct solution *solution)
{
    struct arena arena = {0};
    const char *path = path_of(&arena, &solution->substates.rules);
    FILE *file = file_is_regular(path, &(struct error){0}) ? fopen(path, "rbe") : NULL;
    arena_free(&arena);
    if (!file)
        return false;
    struct heading stored;
    const bool whole = fread(&stored, sizeof stored, 1, file) == 1 &&
                       fread(solution->values, size_of(solution), 1, file) == 1 &&
                       fgetc(file) == EOF;
    fclose(file);
    return whole && stored.key == key_of(solution->substates.rules) &&
           stored.checksum == heading_of(solution).checksum;
}

static bool write_table(const struct solution *solution, struct error *error)
{
    struct arena arena = {0};
    const struct heading heading = heading_of(solution);
    const struct bytes parts[] = {{(const char *)&heading, sizeof heading},
                                  {(const char *)solution->values, size_of(solution)}};
    const char *path = path_of(&arena, &solution->substates.rules);
    const bool ok = file_make_private_parents(path, error) &&
                    file_replace_with(path, parts, COUNT_OF(parts), error);
    arena_free(&arena);
    return ok;
}

bool solved_obtain(const struct rules *rules, int jobs, struct heartbeat heartbeat,
                   struct solved *solved, struct error *error)
{
    struct solution *solution = solution_new(rules, error);
    if (!solution) {
        solvable_check(rules, error); /* for its more helpful error */
        return false;
    }
    const bool was_cached = read_table(solution);
    if (!was_cached && !solution_solve(solution, jobs, heartbeat)) {
        solution_free(solution);
        return error_set(error, SOLVING_INTERRUPTED);
    }
    *solved = (struct solved){.solution = solution, .was_cached = was_cached};
    if (!was_cached)
        write_table(solution, &solved->cache_error);
    return true;
}

bool solved_is_cached(const struct rules *rules)
{
    struct arena arena = {0};
    const bool kept = file_exists(path_of(&arena, rules));
    arena_free(&arena);
    return kept;
}
