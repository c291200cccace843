#include "play/coach/review.h"
#include "support/tty.h"
#include "ui/duel/coach_words.h"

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
        player_init(&me, spec(perfectly ? "reader" : "script:debuff"));
        player_init(&foe, spec("berserker"));
        me.solution = solution;
        duel_game_start(&game, &rules, dice_for(1, 0), 0, &me, &foe);
        while (duel_game_step(&game) == GAME_EVENTS)
            history_add(&history, &game);

        const struct review review = review_of(&history, solution);
        ck_assert_int_eq(review.mistake_count, perfectly ? 0 : REVIEW_MISTAKES);
        if (!perfectly) {
            ck_assert(
                grade_cost(&review.mistakes[0].grade) >= grade_cost(&review.mistakes[1].grade) &&
                grade_cost(&review.mistakes[1].grade) >= grade_cost(&review.mistakes[2].grade));
            ck_assert(review.mistakes[0].chosen == ACTION_DEBUFF &&
                      review.mistakes[0].grade.better != ACTION_DEBUFF);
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

static const struct solution *small_solution(void)
{
    static struct oracle oracle;
    struct rules rules = *default_rules();
    struct error error;
    rules.hp = 12;
    rules.heals = 0;
    return oracle_ask(&oracle, &rules, &error);
}

/* The counts of some reviews added up, for a player in that seat. */
static struct review reviews_of(const char *player, int seat, const char *brain, bool forced)
{
    const struct solution *solution = small_solution();
    struct player players[SEATS];
    struct review sum = {0};
    player_init(&players[seat], spec(player));
    player_init(&players[!seat], spec(brain));
    players[seat].solution = solution;
    for (int number = 0; number < 40; number++) {
        struct duel_game game;
        struct history history = {.seat = seat};
        duel_game_start(&game, &solution->substates.rules, dice_for(1, number), 0, &players[0],
                        &players[1]);
        while (duel_game_step(&game) == GAME_EVENTS)
            history_add(&history, &game);
        for (int i = 0; i < history.count; i++)
            history.rounds[i].forced = forced;
        const struct review review = review_of(&history, solution);
        sum.mistake_count += review.mistake_count;
        sum.reads_made += review.reads_made;
        sum.reads_missed += review.reads_missed;
        sum.feints += review.feints;
        free(review.chance);
        history_free(&history);
    }
    player_free(&players[0]);
    player_free(&players[1]);
    return sum;
}

TEST(a_choice_is_graded_against_what_the_player_could_see)
{
    for (int seat = 0; seat < SEATS; seat++) {
        const struct review reader = reviews_of("reader", seat, "recruit", false);
        ck_assert(reader.reads_made > 40 && reader.reads_missed == 0 && reader.mistake_count == 0);
    }
    const struct review heedless = reviews_of("perfect", 0, "recruit", false),
                        blind = reviews_of("perfect", 0, "recruit:tells=off", false);
    ck_assert(heedless.reads_missed > 0 && heedless.mistake_count > 0);
    ck_assert(blind.reads_made + blind.reads_missed + blind.mistake_count == 0);
}

TEST(a_forced_move_is_neither_blamed_nor_praised)
{
    const struct review chosen = reviews_of("random", 0, "recruit", false),
                        forced = reviews_of("random", 0, "recruit", true);
    ck_assert(chosen.mistake_count > 0 && chosen.reads_made > 0 && chosen.reads_missed > 0);
    ck_assert(forced.mistake_count + forced.reads_made + forced.reads_missed == 0);
}

TEST(a_hint_heeds_doubt_and_owns_up_when_nothing_helps)
{
    struct duel duel = position("hp=12,heals=0,charge=1", "hp=12,heals=0", false);
    duel.fighter[0].max_hp = duel.fighter[1].max_hp = 12;
    struct tell stun = NO_TELL;
    struct reading reading;
    stun.action = ACTION_STUN;
    ck_assert(reading_of(small_solution(), &duel, &stun, &reading));
    EXPECT_TEXT(words_for_hint(&reading, &stun).text, "it will STUN, so block.");

    duel.fighter[0].block_wait = 1;
    ck_assert(reading_of(small_solution(), &duel, &stun, &reading));
    EXPECT_TEXT(words_for_hint(&reading, &stun).text, "no choice of yours is better");

    stun.doubtful = true;
    ck_assert(reading_of(small_solution(), &duel, &stun, &reading));
    EXPECT_TEXT(words_for_hint(&reading, &stun).text, "play as if it had no tell");
}

TEST(a_hint_answers_the_tell_in_plain_text_too)
{
    write_file("jab.yaml", "chain: {length: 1}\nbehaviours: {name: b, want: t}\n"
                           "tasks: {t: [{method: m, do: attack}]}\n");
    const char *said =
        output_of("printf '%s\\n' 6 hint 3 1 review no | feint duel --plain --vs jab.yaml" SMALL);
    EXPECT_TEXT(said, "It will think (no habit fits).");
    EXPECT_TEXT(said, ". It thought.");
    EXPECT_TEXT(said, "It will ATTACK (a habit, seen once).");
    EXPECT_TEXT(said, "Coach: it will ATTACK, so attack.");
    EXPECT_TEXT(said, "you parry (charge 1). By habit.");
    EXPECT_TEXT(said, "Reads: 2 made, 0 missed.");
}

TEST(the_coach_hints_and_reviews)
{
    struct tty *tty = tty_start("feint duel --vs script:debuff" SMALL);
    tty_press(tty, "h", "Coach: you win");
    tty_press(tty, "6111111", "VICTORY");
    tty_press(tty, "v", "Round 1: debuff left you");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);

    tty = tty_start("feint duel --set rules.hp=999");
    tty_await(tty, "Your move");
    tty_press(tty, "h", "too large to solve");
    tty_press(tty, "q", "Your move");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_hint_that_is_not_ready_does_not_stop_the_game)
{
    struct tty *tty = tty_start("feint duel --vs script:debuff --set ui.speed=off,rules.hp=55");
    tty_press(tty, "h", "still solving");
    tty_press(tty, "1", "round 2\n");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

static int threads_of(struct tty *tty)
{
    tty_settle(tty);
    return (int)strtol(
        output_of(arena_format(&test_arena, "ls /proc/%d/task | wc -l", (int)tty->pid)), NULL, 10);
}

/* Each is left long before its solving would begin, so the thread that waits to is the sign. */
TEST(every_way_into_a_duel_has_it_solved_in_the_background_unless_it_has_been)
{
    static const char *const ways[][2] = {
        {"Duel", "\r"}, {"Gauntlet", "\r"}, {"Continue", ""}, {"Tutorial", ""}};
    output_of("echo 6 | feint duel --plain --vs script:debuff --set rules.hp=50");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        struct tty *tty = tty_start("feint --set rules.hp=50");
        tty_await(tty, "Quit");
        ck_assert_int_eq(threads_of(tty), 1);
        tty_click(tty, ways[i][0]);
        tty_press(tty, ways[i][1], "Your move");
        ck_assert_int_gt(threads_of(tty), 1);
        tty_type(tty, "\003");
        ck_assert_int_eq(tty_finish(tty), 0);
    }

    output_of("feint solve" SMALL);
    struct tty *tty = tty_start("feint duel" SMALL);
    tty_await(tty, "Your move");
    ck_assert_int_eq(threads_of(tty), 1);
    tty_press(tty, "h", "Coach: ");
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
    tty_await(tty, "won 1 of 1, best ");
    tty_press(tty, "\r", "You vs Recruit");
    tty_type(tty, "qqq");
    ck_assert_int_eq(tty_finish(tty), 0);
}
