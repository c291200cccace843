#include "support/tty.h"

#define QUICK " --seed 1 --set ui.speed=off"

/* Presses one key each round until the end. True for a win. */
static bool play_out(struct tty *tty, const char *key)
{
    tty_await(tty, "round 1\n");
    for (;;) {
        const char *round = strstr(tty->screen, "round ");
        const long number = strtol(round + strlen("round "), NULL, 10);
        tty_type(tty, key);
        const int seen = TTY_AWAIT_ANY(tty, "VICTORY", "DEFEAT",
                                       arena_format(&test_arena, "round %ld\n", number + 1),
                                       arena_format(&test_arena, "round %ld\n", number + 2));
        if (seen < 2)
            return seen == 0;
    }
}

TEST(a_duel_is_lost_from_the_title_and_the_rematch_keeps_the_chains)
{
    struct tty *tty = tty_start("feint" QUICK);
    tty_click(tty, "Duel ");
    tty_await(tty, "Choose an opponent");
    tty_press(tty, "\r", "None seen yet");
    ck_assert(!play_out(tty, "6"));
    tty_await(tty, "Recruit wins in");
    tty_press(tty, "r", "won 0, lost 1   duel 2, round 1");
    tty_await(tty, "Otherwise: ");
    tty_press(tty, "q", "Choose an opponent");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_duel_is_won)
{
    struct tty *tty = tty_start("feint duel --vs script:debuff" QUICK);
    ck_assert(play_out(tty, "1"));
    tty_await(tty, "You win in");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(previews_refusals_help_and_hiding_the_panel)
{
    struct tty *tty = tty_start("feint duel --vs veteran:chain.capacity=9" QUICK);
    tty_await(tty, "Veteran (chain.capacity=9)");
    tty_await(tty, "4 damage, 0 if blocked");
    tty_press(tty, KEY_DOWN, "If you charge");
    tty_press(tty, "4", "You cannot heal: not hurt.");
    tty_press(tty, "m", "Hidden.");
    tty_press(tty, "?", "How to duel");
    tty_press(tty, KEY_ESCAPE, "round 1\n");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_key_that_skips_an_animation_commits_nothing)
{
    struct tty *tty =
        tty_start("LC_ALL=C feint duel --vs script:charge --seed 1 --set ui.speed=slow");
    tty_await(tty, "Your move");
    tty_press(tty, "1", "any key skips");
    tty_press(tty, "q", "You hit Script for 4.");
    tty_await(tty, "round 2\n");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_bad_brain_never_reaches_the_screen)
{
    write_file(".local/share/feint/brains/bad.yaml", "extends: recruit\nlookahead: 9");
    struct tty *tty = tty_start("feint duel --vs bad");
    ck_assert_int_eq(tty_finish(tty), 2);
    EXPECT_TEXT(tty->raw, "bad.yaml:2:12: lookahead is '9'");
    ck_assert(!strchr(tty->raw, '\033'));
}

TEST(what_a_brain_says_of_itself_is_shown_only_under_its_own_settings)
{
    struct tty *tty = tty_start("feint duel --vs veteran" QUICK);
    tty_await(tty, "keeps only");
    tty_type(tty, "q");
    tty_finish(tty);
    tty = tty_start("feint duel --vs veteran --set chain.capacity=0" QUICK);
    tty_await(tty, "It keeps none");
    tty_settle(tty);
    ck_assert(!tty_shows(tty, "keeps only") && !tty_shows(tty, "creature of habit"));
    tty_type(tty, "q");
    tty_finish(tty);
    EXPECT(!strstr(output_of("feint duel --plain --vs veteran:lookahead=0 </dev/null"),
                   "a round ahead"));
}

TEST(a_name_in_another_script_is_cut_by_columns)
{
    write_file("i.yaml", "{extends: veteran, name: Иван Грозный}");
    struct tty *tty = tty_start("feint duel --vs ./i.yaml" QUICK);
    tty_await(tty, "Иван Грозный's chains");
    tty_type(tty, "q");
    tty_finish(tty);
}
