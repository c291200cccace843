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
        const char *file, *line, *complaint;
    } breaches[] = {
        {"htn/mind.c", "#include \"grid/map.h\"", "grid/ is not below htn/"},
        {"duellist/duellist.c", "#include \"solve/solution.h\"", "solve/ is not below duellist/"},
        {"army/squad/squad.c", "#include \"army/army.h\"", "army/ is not below army/squad/"},
        {"content/brain/htn_file.h", "#include \"rules/fighter.h\"", "reaches the game"},
        {"army/squad/squad.c", "squad_update(squad);", "in a circle"},
        {"ui/duel/bout.c", "saves_close(session);", "is for record/flow.c to do"},
        {"army/unit/scene.h", "#include \"skirmish/skirmish.h\"", "reaches the true battle"},
        {"record/session.h", "#include \"play/battle/referee.h\"", "reaches the true battle"},
        {"stray.c", "#include \"base/text.h\"", "no place in the order"},
    };
    for (int i = 0; i < COUNT_OF(breaches); i++) {
        const struct ran ran = shell("rm -rf src; cp -R \"$SOURCE\"/src . && chmod -R u+w src && "
                                     "echo '%s' >>src/%s && " LAYERS "src",
                                     breaches[i].line, breaches[i].file);
        ck_assert_int_eq(ran.status, 1);
        EXPECT_TEXT(ran.err, breaches[i].complaint);
    }
}

TEST(no_text_is_cut_by_bytes)
{
    ck_assert_str_eq(
        shell("grep -rnE '%%-?[0-9]*[.][0-9]+s' \"$SOURCE\"/src --include='*.[ch]'").out, "");
}
