/* The ladder as it is met by players who read imperfectly: a learner, and one who is too trusting.
 */
#include "content/brain/roster.h"
#include "play/coach/reading.h"
#include "play/duel_game.h"
#include "support/fixtures.h"

enum { BOUT = 3 }; /* as in the gauntlet */

static double learner_against(const char *brain, const char *suffix)
{
    struct match match = match_of("learner", arena_format(&test_arena, "%s%s", brain, suffix),
                                  test_size(300, 30000));
    match.bout = BOUT;
    return match_score(played(match));
}

static struct roster gauntlet(void)
{
    struct roster roster;
    struct error error;
    ck_assert(roster_load(&test_arena, BRAINS, &roster, &error));
    return roster_for(&test_arena, &roster, BATTLE_DUEL);
}

/* The easiest rungs are a point or two apart, which only the full size can tell. */
TEST(for_a_learner_the_gauntlet_gets_harder_and_tells_are_worth_ten_points)
{
    const double slack = test_size(5, 0) / 100.0;
    const struct roster roster = gauntlet();
    double last = 1;
    for (int i = 0; i < roster.count; i++) {
        const char *name = roster.brains[i]->id;
        const double reading = learner_against(name, "");
        const double blind = learner_against(name, ":tells=off");
        ck_assert_msg(reading <= last + slack, "it scores %.3f against %s, after %.3f", reading,
                      name, last);
        ck_assert_msg(reading >= blind + 0.10 - slack,
                      "against %s it scores %.3f with tells, and %.3f without", name, reading,
                      blind);
        last = reading;
    }
}

/* It plays flawlessly, but takes a doubtful tell for a true one and heeds no notes. */
static enum action trust(const struct solution *solution, const struct duel_game *game,
                         struct rng *rng)
{
    struct tell shown = duel_game_tell(game, 1);
    shown.doubtful = false;
    shown.expects = ACTION_NONE;
    struct reading reading;
    EXPECT(reading_of(solution, &game->duel, &shown, &reading));
    return (enum action)rng_weighted(rng, reading.share, ACTION_COUNT);
}

static double trusting_against(const char *brain, const struct solution *solution)
{
    const int games = test_size(300, 30000);
    struct player you, foe;
    player_init(&you, &HUMAN);
    player_init(&foe, spec(brain));
    struct rng rng = {1};
    double points = 0;
    for (int number = 0; number < games; number++) {
        if (number % BOUT == 0)
            player_forget(&foe);
        struct duel_game game;
        duel_game_start(&game, &solution->substates.rules, dice_for(1, (uint64_t)number), number,
                        &you, &foe);
        for (enum game_step step; (step = duel_game_step(&game)) != GAME_OVER;)
            if (step == GAME_NEEDS_COMMAND)
                EXPECT(duel_game_submit(&game, 0, trust(solution, &game, &rng)));
        points += game.verdict == VERDICT_DRAW ? 0.5 : game.verdict == VERDICT_SEAT_0;
    }
    player_free(&you);
    player_free(&foe);
    return points / games;
}

/* The quick version is of a smaller duel, which takes no time to solve. */
TEST(trusting_every_tell_beats_master_but_not_rival)
{
    struct rules rules = *default_rules();
    rules.hp = test_size(16, 24);
    rules.heals = test_size(0, 2);
    struct oracle oracle = {.jobs = 2};
    struct error error;
    const struct solution *solution = oracle_ask(&oracle, &rules, &error);
    const double master = trusting_against("master", solution);
    const double rival = trusting_against("rival", solution);
    ck_assert_double_ge(master, rival + test_size(5, 15) / 100.0);
    ck_assert_double_le(rival, test_size(66, 56) / 100.0);
    oracle_free(&oracle);
}
