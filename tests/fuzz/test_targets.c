/* The fuzz targets, on their seeds, on all that fuzzing has found, and on a few seeded mutations.
 */
#include <glob.h>

#include "fuzz/targets.h"
#include "support/fixtures.h"

static void mutate(const struct fuzz_target *target, struct bytes input, struct rng *rng)
{
    static const char SIGNS[] = "0123456789-:,[]{}\"' \n#.x\377";
    char *copy = memcpy(arena_new(&test_arena, input.size + 1, 1), input.data, input.size);
    for (int i = 0; input.size > 0 && i < test_size(12, 400); i++) {
        const int at = rng_below(rng, (int)input.size);
        copy[at] = SIGNS[rng_below(rng, sizeof SIGNS)];
        fuzz_run(target, copy, input.size);
        copy[at] = input.data[at];
    }
}

TEST(every_target_accepts_its_seeds_and_survives_the_rest)
{
    struct rng rng = {1};
    setenv("FEINT_DATA", SOURCE_DIR "/data", 1);
    for (const struct fuzz_target *target = fuzz_targets; target < fuzz_targets + FUZZ_TARGETS;
         target++) {
        glob_t files;
        ck_assert_int_eq(
            glob(arena_format(&test_arena, SOURCE_DIR "/tests/data/fuzz/%s/*", target->name), 0,
                 NULL, &files),
            0);
        for (size_t i = 0; i < files.gl_pathc; i++) {
            struct bytes input;
            struct error error;
            ck_assert(file_read(&test_arena, files.gl_pathv[i], &input, &error));
            const bool is_seed =
                strncmp(strrchr(files.gl_pathv[i], '/'), "/seed", strlen("/seed")) == 0;
            ck_assert_msg(fuzz_run(target, input.data, input.size) || !is_seed, "%s was refused",
                          files.gl_pathv[i]);
            mutate(target, input, &rng);
        }
        globfree(&files);
    }
}
