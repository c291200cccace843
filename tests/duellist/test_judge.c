/* The learned judge and its training, held to a plain reading of its weights and to the solver. */
#include <math.h>

#include "duellist/lookahead.h"
#include "duellist/training.h"
#include "support/fixtures.h"

static const struct judge *trained(const struct rules *rules, uint64_t seed, int positions)
{
    return training_run(&test_arena, &(struct training){*rules, seed, positions},
                        (struct heartbeat){0});
}

static struct fighter any_fighter(const struct rules *rules, struct rng *rng)
{
    struct fighter fighter = fighter_new(rules);
    fighter.hp = 1 + rng_below(rng, rules->hp);
    fighter.heals = rng_below(rng, rules->heals + 1);
    fighter.charge = rng_below(rng, rules->charge_max + 1);
    fighter.weak = rng_below(rng, rules->weak_turns + 1);
    fighter.stun_wait = rng_below(rng, rules->stun_wait + 1);
    fighter.block_wait = rng_below(rng, rules->block_wait + 1);
    fighter.stunned = rng_below(rng, 2);
    return fighter;
}

/* f(me, foe), in numbers too wide to overflow. */
static int64_t plain_score(const struct judge *judge, const struct fighter fighter[SEATS], int me)
{
    const struct judge_levels mine = judge_levels(judge, fighter, me);
    const struct judge_levels theirs = judge_levels(judge, fighter, !me);
    int64_t score = 0;
    for (int unit = 0; unit < JUDGE_UNITS; unit++) {
        int64_t sum = 0;
        for (int input = 0; input < JUDGE_INPUTS; input++)
            sum += judge->rows[input][mine.of[input]].weight[0][unit] +
                   judge->rows[input][theirs.of[input]].weight[1][unit];
        score += sum > 0 ? sum * judge->output[unit] : 0;
    }
    return score;
}

static int16_t extreme_weight(struct rng *rng, int percent_high)
{
    return rng_below(rng, 100) < percent_high ? JUDGE_MOST_WEIGHT : -JUDGE_MOST_WEIGHT;
}

TEST(the_largest_weights_under_any_rules_are_summed_exactly)
{
    static const int healths[] = {1, 24, 64, 65, 9999};
    struct rng rng = {1};
    for (int i = 0; i < COUNT_OF(healths); i++) {
        struct rules rules = *default_rules();
        rules.hp = healths[i];
        rules.heals = rng_below(&rng, 100);
        rules.weak_turns = rng_below(&rng, 100);
        struct judge *judge = judge_new(&test_arena, &rules);
        ck_assert_int_le(judge->levels[JUDGE_HP], JUDGE_MOST_HP_LEVELS);
        for (int unit = 0; unit < JUDGE_UNITS; unit++) {
            judge->output[unit] = extreme_weight(&rng, 80);
            for (int input = 0; input < JUDGE_INPUTS; input++)
                for (int level = 0; level < judge->levels[input]; level++)
                    for (int whose = 0; whose < SEATS; whose++)
                        judge->rows[input][level].weight[whose][unit] = extreme_weight(&rng, 80);
        }
        for (int trial = 0; trial < test_size(200, 20000); trial++) {
            struct fighter fighter[SEATS];
            for (int seat = 0; seat < SEATS; seat++)
                fighter[seat] = any_fighter(&rules, &rng);
            EXPECT(judge_covers(judge, fighter));
            EXPECT(judge_lead(judge, fighter) * JUDGE_ONE * JUDGE_ONE ==
                   (double)(plain_score(judge, fighter, 0) - plain_score(judge, fighter, 1)));
            fighter[trial % SEATS].heals = rules.heals + 1;
            EXPECT(!judge_covers(judge, fighter));
        }
    }
}

TEST(a_judge_knows_its_own_rules_at_any_round_limit)
{
    struct rules rules = *default_rules();
    const struct judge *judge = judge_new(&test_arena, &rules);
    rules.round_limit = 7;
    ck_assert(judge_knows(judge, &rules));
    rules.weak_percent++;
    ck_assert(!judge_knows(judge, &rules));
}

static double mean_error(const struct lookahead *lookahead, const struct solution *solution)
{
    const struct substates *substates = &solution->substates;
    struct rng rng = {2};
    double sum = 0;
    enum { SAMPLES = 2000 };
    for (int i = 0; i < SAMPLES; i++) {
        const int substate = rng_below(&rng, substates->count);
        struct fighter fighter[SEATS] = {substates->all[substate].fighter[0],
                                         substates->all[substate].fighter[1]};
        for (int seat = 0; seat < SEATS; seat++) {
            fighter[seat].hp = 1 + rng_below(&rng, substates->rules.hp);
            fighter[seat].max_hp = substates->rules.hp;
        }
        sum += fabs(
            lookahead_score(lookahead, fighter) -
            solution->values[substates_state(substates, substate, fighter[0].hp, fighter[1].hp)]);
    }
    return sum / SAMPLES;
}

/* The solver is only the examiner: training is never shown it. */
TEST(self_play_comes_nearer_the_solved_values_than_the_weights_do)
{
    struct rules rules = *default_rules();
    rules.hp = 12;
    rules.heals = 0;
    struct oracle oracle = {0};
    struct error error;
    const struct solution *solution = oracle_ask(&oracle, &rules, &error);
    const struct lookahead weights = {default_weights, NULL};
    const struct lookahead judge = {NULL, trained(&rules, 1, 60000)};
    ck_assert_double_le(mean_error(&judge, solution), mean_error(&weights, solution) / 2);
    oracle_free(&oracle);
}

static bool stop_half_way(void *context, double share_done)
{
    *(double *)context = share_done;
    return share_done < 0.5;
}

TEST(training_reports_how_far_it_is_and_stops_when_told)
{
    double done = 0;
    ck_assert_ptr_null(training_run(&test_arena, &(struct training){*default_rules(), 1, 10000},
                                    (struct heartbeat){stop_half_way, &done}));
    ck_assert(0.5 <= done && done < 0.7);
}
