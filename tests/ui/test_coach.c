#include "play/review.h"
#include "support/tty.h"

#define SMALL " --seed 1 --set ui.speed=off,rules.hp=8,rules.heals=0"

TEST(the_review_ranks_mistakes_by_cost_and_finds_habits)
{
    struct rules rules = *default_rules();
    rules.hp = 12;
    rules.heals = 0;
    struct oracle oracle = {0};
    struct error error;
    const struct solution *solution = oracle_ask(&oracle, &rules, &error);
    for (int perfectly = 0; perfectly <= 1; perfectly++) {
        struct player me, foe;
        struct duel_game game;
        struct history history = {0};
        player_init(&me, entrant(perfectly ? "perfect" : "script:debuff"));
        player_init(&foe, entrant("berserker"));
        me.solution = solution;
        duel_game_start(&game, &rules, dice_for(1, 0), 0, &me, &foe);
        while (duel_game_step(&game) == GAME_EVENTS)
            history_add(&history, &game);

        const struct review review = review_of(&history, solution);
        ck_assert_int_eq(review.mistake_count, perfectly ? 0 : REVIEW_MISTAKES);
        if (!perfectly) {
            ck_assert(review.mistakes[0].cost >= review.mistakes[1].cost &&
                      review.mistakes[1].cost >= review.mistakes[2].cost);
            ck_assert(review.mistakes[0].chosen == ACTION_DEBUFF &&
                      review.mistakes[0].better != ACTION_DEBUFF);
            ck_assert(review.habit_count > 0 &&
                      review.habits[0].times == review.habits[0].occasions);
        }
        free(review.chance);
        history_free(&history);
        player_free(&me);
        player_free(&foe);
    }
    oracle_free(&oracle);
}

TEST(the_coach_hints_and_reviews)
{
    struct tty *tty = tty_start("feint duel --vs script:debuff" SMALL);
    tty_press(tty, "h", "Coach: you win");
    tty_press(tty, "6111111", "VICTORY");
    tty_press(tty, "v", "Round 1: debuff took you from");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);

    tty = tty_start("feint duel --set rules.hp=999");
    tty_press(tty, "h", "too large to solve");
    tty_press(tty, "q", "Your move");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(the_gauntlet_is_best_of_three_and_keeps_progress)
{
    write_file(".local/share/feint/brains/dummy.yaml",
               "name: Dummy\nrank: 1\nbehaviours: {name: b, want: t}\ntasks: {t: [{method: m, do: "
               "debuff}]}\n");
    struct tty *tty = tty_start("feint" SMALL);
    tty_click(tty, "Gauntlet");
    tty_press(tty, "2", "Beat Dummy first");
    tty_press(tty, "q\r", "duel 1 of 3");
    tty_press(tty, "1111", "First to two");
    tty_press(tty, "\r", "duel 2 of 3, round 1");
    tty_await(tty, "DEBUFF");
    tty_press(tty, "1111", "You have beaten Dummy");
    tty_type(tty, "qqq");
    ck_assert_int_eq(tty_finish(tty), 0);

    tty = tty_start("feint" SMALL);
    tty_click(tty, "Gauntlet");
    tty_await(tty, "beaten: 1 of 1 bouts, best ");
    tty_press(tty, "\r", "You vs Recruit");
    tty_type(tty, "qqq");
    ck_assert_int_eq(tty_finish(tty), 0);
}
