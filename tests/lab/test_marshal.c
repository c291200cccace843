/*
 * What the marshal promises, on generated fields of a seed that it was not tuned on. A quick match
 * is too short to hold a figure, and only has to come near it: nearer than it does with
 * the feature gone. What it cannot tell from chance is left to the full size.
 */
#include "content/generator/generator.h"
#include "support/diagram.h"

/* A player with no habits of its own, like a person; and the same, if it answers tells. */
#define FREE "marshal:chain.capacity=0"
#define READER                                                                     \
    FREE ",values.answer.trust=1,values.answer.dodge=1.2,values.answer.relax=0.9," \
         "values.answer.foil=0.35,values.answer.guard=0.3,values.answer.shield=0.1"

#define GAMES test_size(60, 2000)
#define SLACK (test_size(6, 0) / 100.0)

static const struct match_tally *match_on(const char *fields, const char *a, const char *b,
                                          int games)
{
    struct error error;
    struct match match = match_of(a, b, games);
    match.seed = 7;
    match.scenario = generator_make_or_load(&test_arena, fields, match.seed, &error);
    ck_assert_msg(match.scenario, "%s", error.text);
    return played(match);
}

static double share_recycled(const struct player_tally *tally)
{
    int64_t all = 0;
    for (int origin = 0; origin < ORIGIN_COUNT; origin++)
        all += tally->near_enemy[origin];
    return share_of(tally->near_enemy[ORIGIN_RECYCLED], all);
}

TEST(it_beats_the_commander_in_each_mode_and_fights_much_by_drill)
{
    static const char *const modes[] = {"generated:rout", "generated:capture"};
    double mean = 0;
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const struct match_tally *tally = match_on(modes[i], "marshal", "commander", GAMES);
        printf("%s: marshal scores %.1f%%, and recycles %.1f%%\n", modes[i],
               100 * match_score(tally), 100 * share_recycled(&tally->player[0]));
        ck_assert_double_ge(match_score(tally), 0.85 - SLACK);
        ck_assert_double_ge(share_recycled(&tally->player[0]), 0.40 - SLACK / 3);
        mean += match_score(tally) / COUNT_OF(modes);
    }
    ck_assert_double_ge(mean, 0.90 - SLACK);
}

TEST(the_more_drills_it_keeps_the_weaker_it_is)
{
    const char *const many = "marshal:chain.capacity=16";
    const struct match_tally *none = match_on(GENERATED, FREE, many, GAMES),
                             *few = match_on(GENERATED, "marshal:chain.capacity=2", many,
                                             test_size(10, GAMES));
    printf("against capacity 16, 0 scores %.1f%% and 2 scores %.1f%%\n", 100 * match_score(none),
           100 * match_score(few));
    ck_assert_double_ge(match_score(none), 0.63 - SLACK);
    if (test_size(false, true)) {
        ck_assert_double_gt(match_score(few), 0.50);
        ck_assert_double_lt(match_score(few), match_score(none));
    }
    ck_assert_double_eq(share_recycled(&none->player[0]), 0);
    ck_assert_double_lt(share_recycled(&few->player[0]), share_recycled(&few->player[1]));
}

/* Five points take thousands of games to see. army/test_best.c has a position for each answer. */
LONG_TEST(answering_its_tells_pays)
{
    const int games = 10000;
    const double reading = match_score(match_on(GENERATED, READER, "marshal", games)),
                 ignoring = match_score(match_on(GENERATED, FREE, "marshal", games));
    printf("answering tells scores %.1f%%, and ignoring them %.1f%%\n", 100 * reading,
           100 * ignoring);
    ck_assert_double_ge(reading - ignoring, 0.05);
}

static int64_t turns_of(const char *a, const char *b)
{
    return match_on(GENERATED, a, b, test_size(4, 100))->turns;
}

TEST(with_no_tells_shown_the_reader_is_the_same_player)
{
    const int64_t ignoring = turns_of(FREE, "marshal");
    ck_assert_int_eq(turns_of(READER, "marshal:tells=off"), ignoring);
    ck_assert_int_ne(turns_of(READER, "marshal"), ignoring);
}

/* Even with endless patience, fewer than one game in a hundred stalls: too few for a quick match.
 */
LONG_TEST(against_itself_it_does_not_stall)
{
    const struct match_tally *tally = match_on(GENERATED, "marshal", "marshal", GAMES);
    ck_assert_double_lt(share_of(tally->at_limit, match_games(tally)), 0.005);
}

TEST(an_outnumbered_unit_hangs_back_but_in_the_end_goes_in)
{
    struct skirmish_game *game = diagram_game(
        &(struct diagram){"S........ss/.........ss", .task = "order: attack"}, "extends: marshal");
    field_rounds(game, 2);
    ck_assert_int_eq(field_unit(game, 0)->at.x, 3);
    field_rounds(game, 8);
    ck_assert_int_eq(field_unit(game, 0)->at.x, 8);
}
