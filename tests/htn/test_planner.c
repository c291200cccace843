#include "content/brain/brain_parts.h"
#include "support/fixtures.h"

/* A purse: `earn` adds a coin, `pay` needs two, and `wait` does nothing. */
static const char *const steps[] = {"earn", "pay", "wait"};

static int read_coins(const void *context, const void *state, int fact)
{
    (void)context, (void)fact;
    return *(const int *)state;
}

static bool apply(const void *context, void *state, step_id step)
{
    (void)context;
    int *coins = state;
    *coins += step == 0 ? 1 : step == 1 ? -2 : 0;
    return *coins >= 0;
}

static bool parse_step(const char *text, step_id *step, struct error *error)
{
    *step = (step_id)names_find(NAMES(steps), text);
    return *step < COUNT_OF(steps) || error_unknown(error, "step", text, NAMES(steps));
}

static struct plan_notes notes;
static struct rng rng;

/* The steps of the plan for the first task, or why there is none. */
static const char *plan_for(const char *tasks)
{
    static const struct fact coins = {.name = "coins"};
    static const struct vocabulary vocabulary = {"purse", &coins, 1};
    static const struct language language = {.vocabulary = &vocabulary, .parse_step = parse_step};
    static const struct world world = {sizeof(int), NULL, read_coins, .apply = apply};
    struct brain brain = {.language = &language};
    struct error error;
    ck_assert_msg(
        brain_read_tasks(&test_arena, yaml(tasks), &brain, (struct other_language){0}, &error),
        "%s", error.text);

    struct plan plan;
    notes.count = 0;
    const enum plan_result result =
        planner_plan(&(struct planner){&brain.domain, &world, &rng, .notes = &notes}, &(int){0}, 0,
                     ANY_METHOD, &plan);
    const char *text = "";
    for (int i = 0; i < plan.step_count; i++)
        text = arena_format(&test_arena, "%s%s%s", text, i ? " " : "", steps[plan.steps[i]]);
    return result == PLAN_FOUND ? text : plan_result_text(result);
}

TEST(a_later_failure_retries_an_earlier_finished_task)
{
    ck_assert_str_eq(plan_for("buy: [{method: m, do: [work, spend]}]\n"
                              "work: [{method: idle, do: wait}, {method: some, do: earn},\n"
                              "       {method: hard, do: [earn, earn]}]\n"
                              "spend: [{method: m, do: pay}]"),
                     "earn earn pay");
}

TEST(recursion_runs_until_a_condition_ends_it)
{
    ck_assert_str_eq(plan_for("save: [{method: done, when: coins == 3, do: pay},\n"
                              "       {method: more, do: [earn, save]}]"),
                     "earn earn earn pay");
}

TEST(notes_say_why_each_method_was_refused)
{
    plan_for("t: [{method: a, when: coins > 0, do: wait}, {method: b, do: [earn, pay]},\n"
             "    {method: c, when: coins == 0, do: wait}]");
    ck_assert_int_eq(notes.count, 3);
    ck_assert_str_eq(notes.note[0].unmet->text, "coins > 0");
    ck_assert_int_eq(notes.note[1].verdict, METHOD_STEP_FAILED);
    ck_assert_int_eq(notes.note[1].step, 1);
    ck_assert_int_eq(notes.note[2].verdict, METHOD_TAKEN);
}

TEST(every_cap_is_a_failure_with_a_reason)
{
    EXPECT_TEXT(plan_for("t: [{method: a, do: pay}]"), "no method");
    EXPECT_TEXT(plan_for("t: [{method: a, do: [wait, t]}, {method: b, do: pay}]"), "steps");
    EXPECT_TEXT(plan_for("t: [{method: a, do: [t, wait]}, {method: b, do: pay}]"), "depth");
    EXPECT_TEXT(plan_for("t: [{method: m, do: [u, u, u, u, u, u, u, u, u, u, u, pay]}]\n"
                         "u: [{method: a, do: wait}, {method: b, do: wait}]"),
                "work");
}

TEST(weights_draw_methods_and_a_failed_draw_falls_to_the_rest)
{
    int earned = 0;
    for (int i = 0; i < 400; i++)
        earned +=
            strcmp(
                plan_for("t: [{method: a, weight: 1, do: wait}, {method: b, weight: 3, do: earn},\n"
                         "    {method: c, weight: 99, do: pay}]"),
                "earn") == 0;
    ck_assert_int_lt(abs(earned - 300), 35);
}
