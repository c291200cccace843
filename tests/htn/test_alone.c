/* htn/ as someone would take it for a game of their own: with base/, and nothing else. */
#include "support/shell.h"

TEST(the_example_and_a_cplusplus_program_build_from_htn_and_base_alone)
{
    output_of("cp -R \"$SOURCE\"/src/htn \"$SOURCE\"/src/base . && chmod -R u+w htn base && "
              "cc -std=c11 -Wall -Werror -I. -c htn/*.c base/error.c base/memory.c base/rng.c "
              "base/text.c");

    ck_assert_str_eq(
        output_of("cc -Wall -Wextra -Werror -I. htn/example/baker.c *.o -lm && ./a.out"),
        " 6:00  loaves 0  sweep      created\n"
        " 7:00  loaves 0  bake       created\n"
        " 8:00  loaves 2  sell       continued\n"
        " 9:00  loaves 1  sweep      recycled\n"
        "10:00  loaves 1  bake       recycled\n"
        "11:00  loaves 3  sell       continued\n"
        "12:00  loaves 2  sweep      recycled\n");

    ck_assert_str_eq(output_of("c++ -std=c++11 -Wall -Wextra -Werror -I. "
                               "\"$SOURCE\"/tests/htn/from_cplusplus.cc *.o && ./a.out"),
                     "created 7, a plan was found, then recycled\n");
}
