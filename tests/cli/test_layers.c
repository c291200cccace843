/* Each folder of the source uses only those below it, and no player can reach the true battle. */
#include "support/shell.h"

#define LAYERS "python3 \"$SOURCE\"/tests/layers "

TEST(the_source_keeps_its_order)
{
    output_of(LAYERS "\"$SOURCE\"/src");
}

TEST(each_kind_of_breach_is_caught)
{
    static const struct {
        const char *file, *includes, *complaint;
    } breaches[] = {
        {"htn/mind.c", "grid/map.h", "grid/ is not below htn/"},
        {"duellist/duellist.c", "solve/solution.h", "solve/ is not below duellist/"},
        {"army/squad/squad.c", "army/army.h", "army/ is not below army/squad/"},
        {"army/squad/squad.c", "army/squad/machine.h", "in a circle"},
        {"army/unit/scene.h", "skirmish/skirmish.h", "reaches the true battle"},
        {"record/session.h", "play/battle/referee.h", "reaches the true battle"},
        {"stray.c", "base/text.h", "no place in the order"},
    };
    for (int i = 0; i < COUNT_OF(breaches); i++) {
        const struct ran ran = shell("rm -rf src; cp -R \"$SOURCE\"/src . && chmod -R u+w src && "
                                     "echo '#include \"%s\"' >>src/%s && " LAYERS "src",
                                     breaches[i].includes, breaches[i].file);
        ck_assert_int_eq(ran.status, 1);
        EXPECT_TEXT(ran.err, breaches[i].complaint);
    }
}

TEST(no_text_is_cut_by_bytes)
{
    ck_assert_str_eq(
        shell("grep -rnE '%%-?[0-9]*[.][0-9]+s' \"$SOURCE\"/src --include='*.[ch]'").out, "");
}
