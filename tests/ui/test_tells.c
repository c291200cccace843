/* Tells, wariness, feints and each brain's idea, as the real program shows them. */
#include "content/brain/roster.h"
#include "support/tty.h"
#include "ui/term/draw.h"

#define QUICK " --seed 1 --set ui.speed=off"

/* It always attacks, and with these rules nobody falls for a long time. */
static void write_jabber(const char *more)
{
    write_file("jab.yaml",
               arena_format(&test_arena,
                            "name: Jab\nchain: {length: 1}\n%s\n"
                            "behaviours: {name: b, want: t}\n"
                            "tasks: {t: {says: Always, methods: [{method: m, do: attack}]}}\n",
                            more));
}

TEST(the_tell_stands_on_the_stage_and_its_line_is_marked)
{
    write_jabber("");
    struct tty *tty = tty_start("LC_ALL=C NO_COLOR=1 feint duel --vs jab.yaml" QUICK);
    tty_await(tty, "It will think");
    tty_press(tty, "2", "round 2\n");
    tty_settle(tty);
    EXPECT_TEXT(tty->screen, "Jab hits you for 4. It thought.");
    EXPECT_TEXT(tty->screen, "It will ATTACK");
    EXPECT_TEXT(tty->screen, "> Always: ATTACK");
    tty_press(tty, "3", "(charge 2). By habit.");
    tty_await(tty, "1 Attack 20 damage               -4 -20");
    tty_press(tty, "c", "Chain 1. Always: ATTACK (seen 2 times). This is the tell.");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);

    const char *hidden = output_of("echo 2 | feint duel --plain --vs jab.yaml:tells=off");
    ck_assert(strstr(hidden, "No tell (tells are off).") && !strstr(hidden, "It will"));
}

TEST(a_spectator_sees_both_tells)
{
    write_jabber("");
    write_file("hex.yaml", "extends: jab.yaml\ntasks: {t: [{method: m, do: debuff}]}\n");
    struct tty *tty = tty_start("feint watch jab.yaml hex.yaml --seed 1");
    tty_press(tty, " 0>", "It will ATTACK");
    tty_await(tty, "It will DEBUFF");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(punished_tells_raise_the_meter_until_they_are_in_doubt)
{
    write_jabber("lookahead: 1\njudge: standard\nwariness: {at: 1}");
    const char *said = output_of("printf '6\\n3\\n' | feint duel --plain --vs jab.yaml --seed 1");
    EXPECT_TEXT(said, "Its wariness is 0 of 3.\nIt will ATTACK");
    EXPECT_TEXT(said, "Jab saw its tell countered: its wariness rises to 1.");
    EXPECT_TEXT(said, "Its wariness is 1 of 3, and it is wary.\nIt may ATTACK?");

    struct tty *tty = tty_start("feint duel --vs jab.yaml" QUICK);
    tty_await(tty, "0/3");
    tty_press(tty, "63", "It may ATTACK?");
    tty_await(tty, "WARY");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

/* Expecting an attack, it blocks; and a charge gains on a block. */
static void write_wall(void)
{
    write_file("wall.yaml",
               "name: Wall\nchain: {capacity: 0}\nlookahead: 1\nnotes: {run: 1, risk: 1}\n"
               "behaviours: {name: b, want: t}\n"
               "tasks: {t: [{method: a, when: round == 2, do: block}, {method: b, when: round != "
               "2, do: attack}]}\n");
}

TEST(between_builds_a_surprise_with_no_combo_in_hand_is_no_feint)
{
    write_wall();
    const char *said = output_of(
        "printf '1\\n2\\nquit\\n' | feint duel --plain --vs wall.yaml --fighter adept --seed 1");
    EXPECT_TEXT(said, "by its notes");
    EXPECT_TEXT(said, "Wall expected ATTACK, and you chose charge.");
    ck_assert_ptr_null(strstr(said, "FEINT!"));
}

TEST(a_feint_is_named_cheered_and_counted)
{
    write_wall();
    struct tty *tty = tty_start("LC_ALL=C feint duel --vs wall.yaml --seed 1 --set "
                                "ui.speed=fast,rules.hp=12,rules.heals=0");
    tty_await(tty, "Your move");
    tty_press(tty, "1", "It expects ATTACK");
    tty_press(tty, "2", "It was ready for something else.");
    tty_await(tty, "FEINT! Wall expected ATTACK, and you chose charge.");
    tty_await(tty, "round 3\n");
    tty_press(tty, "1", "You landed 1 feint.");
    tty_press(tty, "v", "Feints: 1 landed.");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(every_rung_opens_with_the_whole_of_its_idea)
{
    struct roster all;
    struct error error;
    ck_assert(roster_load(&test_arena, BRAINS, &all, &error));
    const struct roster roster = roster_for(&test_arena, &all, BATTLE_DUEL);
    for (int i = 0; i < roster.count; i++) {
        const struct brain_file *brain = roster.brains[i];
        ck_assert_msg(brain->teaches, "%s teaches nothing", brain->id);
        const char *command = arena_format(&test_arena, "feint duel --vs %s" QUICK, brain->id);
        EXPECT_TEXT(output_of(arena_format(&test_arena, "%s --plain", command)), brain->teaches);
        struct tty *tty = tty_start(command);
        for (const char *row = brain->teaches; *row;) {
            const char *end = draw_end_of_row(row, LEAST_COLUMNS - 4);
            tty_await(tty, arena_format(&test_arena, "%.*s", (int)(end - row), row));
            row = end + (*end != '\0');
        }
        tty_type(tty, "q");
        ck_assert_int_eq(tty_finish(tty), 0);
    }

    struct tty *tty = tty_start("feint" QUICK);
    tty_click(tty, "Gauntlet");
    tty_await(tty, "0 of ");
    tty_press(tty, "\r", "A tell has a counter.");
    tty_type(tty, "6");
    tty_await_gone(tty, "A tell has a counter.");
    tty_press(tty, "?", "If you are 2nd  block");
    tty_press(tty, " ", "A tell has a counter.");
    tty_type(tty, "qqqq");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(an_heir_does_not_inherit_an_idea_that_may_no_longer_hold)
{
    write_file("heir.yaml", "extends: trickster\nwariness: off\n");
    ck_assert_ptr_null(spec("./heir.yaml")->brain->teaches);
}
