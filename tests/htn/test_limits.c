/* A brain built by hand has had no loader to keep it within the limits. */
#include "htn/mind.h"
#include "support/test.h"

/* One task, with a method for each of many steps that are always legal. */
static struct subtask steps[MOST_TASK_METHODS + 1];
static struct method methods[MOST_TASK_METHODS + 1];
static struct task task;
static struct behaviour behaviour;
static struct brain brain;
static struct tuning tuning;

static void build(void)
{
    for (int i = 0; i < COUNT_OF(methods); i++) {
        steps[i] = (struct subtask){false, (step_id)i};
        methods[i] = (struct method){.subtasks = &steps[i], .subtask_count = 1};
    }
    task = (struct task){.method_count = MOST_TASK_METHODS};
    behaviour = (struct behaviour){.weight = 1, .end = 1};
    brain = (struct brain){.domain = {&task, methods, 1, COUNT_OF(methods)},
                           .behaviours = &behaviour,
                           .behaviour_count = 1};
    tuning = (struct tuning){.capacity = 1, .length = 2};
}

static bool apply(const void *context, void *state, step_id step)
{
    (void)context, (void)state, (void)step;
    return true;
}

static void prefer_the_last(const void *context, const void *state, struct foresight *foresight)
{
    (void)context, (void)state;
    for (int i = 0; i < foresight->count; i++)
        foresight->share[i] = i == foresight->count - 1;
}

static struct decision decide(size_t state_size)
{
    static const char state[2 * WORLD_MOST_STATE_BYTES];
    const struct situation now = {.world = {state_size, .apply = apply},
                                  .state = state,
                                  .foresee = prefer_the_last,
                                  .last_resort = 99};
    struct mind_tally tally = {0};
    struct mind mind;
    struct decision decision;
    mind_init(&mind, &brain, &tuning, &tally);
    mind_decide(&mind, &now, &(struct rng){1}, &decision, NULL);
    mind_free(&mind);
    return decision;
}

TEST(foresight_compares_as_many_first_steps_as_a_task_can_have)
{
    build();
    const struct decision decision = decide(WORLD_MOST_STATE_BYTES);
    ck_assert_int_eq(decision.foresight.count, MOST_TASK_METHODS);
    ck_assert_int_eq(decision.step, MOST_TASK_METHODS - 1);
}

TEST(a_state_past_the_limit_is_refused)
{
    build();
    const struct decision decision = decide(WORLD_MOST_STATE_BYTES + 1);
    ck_assert_int_eq(decision.origin, ORIGIN_FAILED);
    ck_assert_int_eq(decision.failure, PLAN_STATE_TOO_LARGE);
    ck_assert_int_eq(decision.step, 99);
}

TEST(the_planner_alone_refuses_a_task_with_too_many_methods)
{
    build();
    task.method_count++;
    const struct planner planner = {.domain = &brain.domain,
                                    .world = &(struct world){.apply = apply}};
    ck_assert_int_eq(planner_plan(&planner, "", 0, ANY_METHOD, &(struct plan){0}),
                     PLAN_TOO_MANY_METHODS);
}

TEST(the_check_names_whatever_is_out_of_range)
{
    const struct {
        int *field, value;
        const char *words;
    } cases[] = {
        {&brain.domain.task_count, MOST_TASKS + 1, "count of tasks is 129; expected 0 to 128"},
        {&brain.domain.method_count, MOST_METHODS + 1, "the count of methods"},
        {&task.method_count, MOST_TASK_METHODS + 1, "a task's count of methods"},
        {&task.first_method, 2, "a task's first method"},
        {&methods[3].subtask_count, -1, "count of subtasks"},
        {&brain.behaviour_count, MOST_BEHAVIOURS + 1, "count of behaviours"},
        {&behaviour.task, 1, "a behaviour's task"},
        {&behaviour.end, 0, "a behaviour's end"},
        {&tuning.capacity, -1, "capacity"},
        {&tuning.length, CHAIN_MOST_LINKS + 1, "length"},
        {&tuning.class_count, CHAIN_MOST_CLASS_FACTS + 1, "class facts"},
    };
    struct error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        build();
        ck_assert(brain_check(&brain, &tuning, &error));
        *cases[i].field = cases[i].value;
        ck_assert(!brain_check(&brain, &tuning, &error));
        EXPECT_TEXT(error.text, cases[i].words);
    }
    build();
    steps[1].compound = true;
    ck_assert(!brain_check(&brain, &tuning, &error));
    build();
    task.by_weight = true;
    ck_assert(!brain_check(&brain, &tuning, &error));
}
