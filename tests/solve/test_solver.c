#include <math.h>

#include "support/fixtures.h"

static struct rules small_rules(int hp, int heals)
{
    struct rules rules = *default_rules();
    rules.hp = hp;
    rules.heals = heals;
    rules.attack = 2;
    rules.charge_damage = 2;
    rules.heal_percent = 50;
    rules.weak_turns = 1;
    return rules;
}

static struct solution *solved(const struct rules *rules, int jobs)
{
    struct error error;
    struct solution *solution = solution_new(rules, &error);
    ck_assert(solution && solution_solve(solution, jobs, (struct heartbeat){0}));
    return solution;
}

/* One step of value iteration as the textbook has it, with no layers, reflections or shortcuts. */
static double backed_up(const struct solution *solution, int state)
{
    const struct substates *substates = &solution->substates;
    const int hp = substates->rules.hp, hp_pair = state / substates->count;
    struct fighter fighter[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        fighter[seat] = substates->all[state % substates->count].fighter[seat];
        fighter[seat].hp = 1 + (seat ? hp_pair % hp : hp_pair / hp);
        fighter[seat].max_hp = hp;
    }
    struct advice first, second;
    EXPECT(solution_advise(solution, fighter, 0, &first) &&
           solution_advise(solution, fighter, 1, &second));
    return (first.best.value + second.best.value) / 2;
}

static void expect_textbook_values(const struct rules *rules)
{
    struct error error;
    struct solution *quick = solved(rules, 1), *slow = solution_new(rules, &error);
    const int states = substates_states(&slow->substates);
    for (int state = 0; state < states; state++)
        slow->values[state] = 0.5F;
    for (double change = 1; change > 2e-6;) {
        change = 0;
        for (int state = 0; state < states; state++) {
            const float value = (float)backed_up(slow, state);
            change = fmax(change, fabsf(value - slow->values[state]));
            slow->values[state] = value;
        }
    }
    for (int state = 0; state < states; state++)
        EXPECT(fabsf(quick->values[state] - slow->values[state]) < 0.001);
    solution_free(quick);
    solution_free(slow);
}

TEST(the_solver_agrees_with_plain_value_iteration)
{
    const struct rules rules = small_rules(test_size(4, 8), 1);
    expect_textbook_values(&rules);
}

TEST(it_does_so_under_other_rules_too_even_where_play_can_stall)
{
    struct rng rng = {1};
    for (int trial = 0; trial < test_size(4, 60); trial++) {
        struct rules rules = small_rules(test_size(3, 5), 0);
        rules.block_wait = trial % 3;
        rules.attack = rng_below(&rng, 3);
        rules.charge_max = rng_below(&rng, 3);
        rules.stun_wait = 1 + rng_below(&rng, 3);
        rules.weak_turns = rng_below(&rng, 3);
        expect_textbook_values(&rules);
    }
}

TEST(the_result_does_not_depend_on_the_threads)
{
    const struct rules rules = small_rules(6, 1);
    struct solution *one = solved(&rules, 1), *many = solved(&rules, 5);
    for (int state = 0; state < substates_states(&one->substates); state++)
        EXPECT(one->values[state] == many->values[state]);
    solution_free(one);
    solution_free(many);
}

TEST(the_default_rules_match_the_worked_values)
{
    const struct tsv table = read_tsv(SOURCE_DIR "/tests/data/duel-values.tsv");
    struct rules rules = *default_rules();
    struct error error;
    struct solution *solution = solution_new(&rules, &error);
    ck_assert_int_eq(substates_states(&solution->substates), 5887296);
    if (test_size(false, true)) {
        ck_assert(solution_solve(solution, 2, (struct heartbeat){0}));
        for (int i = 0; i < table.count * SEATS; i++) {
            char **row = table.row[i / SEATS];
            struct advice advice;
            ck_assert(solution_advise(
                solution, (struct fighter[]){fighter_from_row(row[0]), fighter_from_row(row[1])},
                i % SEATS, &advice));
            ck_assert_double_eq_tol(advice.best.value, strtod(row[3 + i % SEATS], NULL), 0.001);
        }
    }
    solution_free(solution);
}
