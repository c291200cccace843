/* Scored tasks, links that are not stored, and a network that several minds share. */
#include "content/brain/brain_parts.h"
#include "htn/mind.h"
#include "support/fixtures.h"

/* A market: a step sells one of three goods, and gains its price. One with no price cannot be sold.
 */
static const char *const goods[] = {"a", "b", "c"};
static int prices[COUNT_OF(goods)];
static int rated;

static int read_nothing(const void *context, const void *state, int fact)
{
    (void)context, (void)state, (void)fact;
    return 0;
}

static bool sell(const void *context, void *state, step_id step)
{
    (void)context, (void)state;
    return prices[step] > 0;
}

static struct merit rate(const void *context, const void *state, step_id step)
{
    (void)context, (void)state;
    rated++;
    return (struct merit){prices[step] - 100, prices[step]};
}

static bool parse_step(const char *text, step_id *step, struct error *error)
{
    *step = (step_id)names_find(NAMES(goods), text);
    return *step < COUNT_OF(goods) || error_unknown(error, "step", text, NAMES(goods));
}

static const struct situation market = {
    .world = {sizeof rated, NULL, read_nothing, sell, .rate = rate}, .state = &rated};
static const struct tuning tuning = {.capacity = 4, .length = 1, .keep = 0.7};
static struct mind_tally tally;
static struct plan_notes notes;

/* It always wants the first task. */
static const struct brain *trader(const char *tasks)
{
    static const struct vocabulary vocabulary = {.name = "market"};
    static const struct language language = {.vocabulary = &vocabulary, .parse_step = parse_step};
    static const struct behaviour trade = {.name = "trade", .weight = 1, .end = 1};
    struct brain *brain = ARENA_NEW(&test_arena, struct brain, 1);
    *brain = (struct brain){.language = &language, .behaviours = &trade, .behaviour_count = 1};
    struct error error;
    ck_assert_msg(
        brain_read_tasks(&test_arena, yaml(tasks), brain, (struct other_language){0}, &error), "%s",
        error.text);
    return brain;
}

static const char *const EACH =
    "t: {scored: yes, methods: [{method: a, do: a}, {method: b, do: b}, {method: c, do: c}]}";

static const char *words_for(const struct decision *decision)
{
    return arena_format(&test_arena, "%s %s", origin_names[decision->origin],
                        goods[decision->step]);
}

static const char *at_prices(struct mind *mind, int a, int b, int c)
{
    memcpy(prices, (int[]){a, b, c}, sizeof prices);
    struct decision decision;
    mind_decide(mind, &market, &(struct rng){0}, &decision, &notes);
    mind_execute(mind, &decision);
    return words_for(&decision);
}

static const char *first_choice(const char *tasks, int a, int b, int c)
{
    struct mind mind;
    mind_init(&mind, trader(tasks), &tuning, &tally);
    const char *choice = at_prices(&mind, a, b, c);
    mind_free(&mind);
    return choice;
}

TEST(a_scored_task_takes_the_best_method_that_works_and_the_first_of_equals)
{
    ck_assert_str_eq(first_choice(EACH, 1, 3, 2), "created b");
    ck_assert_int_eq(notes.note[0].verdict, METHOD_OUTSCORED);
    ck_assert_int_eq(notes.note[1].verdict, METHOD_TAKEN);
    ck_assert_int_eq(notes.note[2].verdict, METHOD_OUTSCORED);
    ck_assert_double_eq(notes.note[2].score, -98);
    ck_assert_str_eq(first_choice(EACH, 0, 2, 2), "created b");
    ck_assert_str_eq(first_choice(EACH, 0, 0, 0), "failed a");
}

TEST(a_nested_task_is_scored_or_not_by_its_own_key)
{
    const char *const outer =
        "t: {scored: yes, methods: [{method: a, do: a}, {method: u, do: u}]}\n"
        "u: {scored: %s, methods: [{method: b, do: b}, {method: c, do: c}]}";
    ck_assert_str_eq(first_choice(arena_format(&test_arena, outer, "yes"), 2, 1, 3), "created c");
    ck_assert_str_eq(first_choice(arena_format(&test_arena, outer, "no"), 2, 1, 3), "created a");
}

TEST(a_link_is_recycled_without_a_look_at_the_rest_while_it_keeps_enough_of_its_gain)
{
    struct mind mind;
    mind_init(&mind, trader(EACH), &tuning, &tally);
    ck_assert_str_eq(at_prices(&mind, 10, 1, 1), "created a");
    rated = 0;
    ck_assert_str_eq(at_prices(&mind, 7, 50, 1), "recycled a");
    ck_assert_int_eq(rated, 1);
    /* Planned again, it is stored once, with what it gains now. */
    ck_assert_str_eq(at_prices(&mind, 6, 1, 1), "created a");
    ck_assert_int_eq(mind.network->count, 1);
    ck_assert_str_eq(at_prices(&mind, 5, 50, 1), "recycled a");
    ck_assert_str_eq(at_prices(&mind, 4, 50, 1), "created b");
    mind_free(&mind);
}

TEST(a_method_that_is_not_stored_is_carried_out_and_disturbs_no_chain)
{
    struct mind mind;
    mind_init(&mind, trader("t: [{method: a, do: a}, {method: bc, do: [b, c], stored: no}]"),
              &tuning, &tally);
    ck_assert_str_eq(at_prices(&mind, 1, 1, 1), "created a");
    ck_assert_str_eq(at_prices(&mind, 0, 1, 1), "created b");
    ck_assert_str_eq(at_prices(&mind, 1, 1, 1), "continued c");
    ck_assert_int_eq(mind.network->count, 1);
    ck_assert_int_eq(mind.network->chains[0].links[0].played, 1);
    mind_free(&mind);
}

static const char *borrowing(struct mind *mind, struct network *network, int a, int b, int c)
{
    mind_borrow(mind, network);
    const char *choice = at_prices(mind, a, b, c);
    mind_give_back(mind);
    return choice;
}

TEST(minds_that_share_a_network_share_habits_but_each_finishes_its_own_method)
{
    const struct brain *brain = trader("t: [{method: ab, do: [a, b]}, {method: c, do: c}]");
    struct network *network = network_new(tuning.capacity, tuning.length, tuning.after_use);
    struct mind minds[2];
    for (int i = 0; i < 2; i++)
        mind_init_borrower(&minds[i], brain, &tuning, &tally);
    ck_assert_str_eq(borrowing(&minds[0], network, 1, 1, 1), "created a");
    ck_assert_str_eq(borrowing(&minds[1], network, 0, 1, 1), "created c");
    ck_assert_str_eq(borrowing(&minds[0], network, 1, 1, 1), "continued b");
    ck_assert_str_eq(borrowing(&minds[0], network, 1, 1, 1), "recycled c");
    ck_assert_int_eq(network->chains[0].links[0].played, 2);
    mind_free(&minds[0]);
    free(network);
}

TEST(a_promise_is_kept_though_its_chain_has_moved_or_gone)
{
    struct mind mind;
    mind_init(&mind, trader(EACH), &tuning, &tally);
    at_prices(&mind, 9, 1, 1);
    const struct recall recall = mind_recall(&mind, &market);
    const struct promise promise = mind_promise(&mind, &recall);
    ck_assert_str_eq(at_prices(&mind, 1, 9, 1), "created b");
    for (int chains = 2; chains >= 0; chains -= 2) {
        struct decision decision;
        mind_keep(&mind, &promise, &decision);
        mind_execute(&mind, &decision);
        ck_assert_str_eq(words_for(&decision), "recycled a");
        ck_assert_int_eq(mind.network->count, chains);
        ck_assert(chains == 0 || mind.network->chains[0].recycled == 1);
        mind_forget(&mind);
    }
    mind_free(&mind);
}
