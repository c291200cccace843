/*
 * The mind in a game with no combat in it: a baker's morning. Copy htn/ and base/, and then:
 *
 *     cc -I. htn/example/baker.c htn/[a-z]*.c base/{error,memory,rng,text}.c -lm && ./a.out
 *
 * A game supplies a world (facts to read, steps to apply), a domain (tasks and their methods) and
 * behaviours (what is wanted when). Watch the last customer: there is bread on the shelf, yet the
 * baker bakes, because that is how it served the first. A recycled plan is a habit.
 */
#include <stdlib.h>

#include "htn/mind.h"

/* The world. Its state is plain bytes, since the planner tries steps on copies. */

enum { FLOUR, LOAVES, CUSTOMERS, FACTS };
enum { BUY_FLOUR, BAKE, SELL, SWEEP };

struct bakery {
    int has[FACTS];
};

static const struct fact facts[] = {{.name = "flour"}, {.name = "loaves"}, {.name = "customers"}};
static const struct vocabulary vocabulary = {"baker", facts, FACTS};
static const char *const step_names[] = {"buy flour", "bake", "sell", "sweep"};

static int read_fact(const void *context, const void *state, int fact)
{
    (void)context;
    return ((const struct bakery *)state)->has[fact];
}

static bool apply_step(const void *context, void *state, step_id step)
{
    static const int change[][FACTS] = {[BUY_FLOUR] = {[FLOUR] = 3},
                                        [BAKE] = {[FLOUR] = -1, [LOAVES] = 2},
                                        [SELL] = {[LOAVES] = -1, [CUSTOMERS] = -1},
                                        [SWEEP] = {0}};
    (void)context;
    int *has = ((struct bakery *)state)->has;
    for (int fact = 0; fact < FACTS; fact++)
        if ((has[fact] += change[step][fact]) < 0)
            return false;
    return true;
}

/* The brain. Feint reads its own from YAML, and these are the structs that come of that. */

enum { SERVE, MAKE_BREAD, TIDY };
enum { SOMEONE_WAITS, NO_FLOUR, CONDITIONS };

static const char *const condition_texts[] = {"customers > 0", "flour == 0"};
static struct condition conditions[CONDITIONS];

/* clang-format off */
#define WHEN(condition) .when = {&conditions[condition], 1}
#define STEP(id) {false, id}
#define TASK(id) {true, id}
#define DO(...) .subtasks = (const struct subtask[]){__VA_ARGS__}, \
                .subtask_count = COUNT_OF(((const struct subtask[]){__VA_ARGS__}))
/* clang-format on */

static const struct method methods[] = {
    {.name = "from the shelf", DO(STEP(SELL))},
    {.name = "from the oven", DO(TASK(MAKE_BREAD), STEP(SELL))},
    {.name = "shop first", WHEN(NO_FLOUR), DO(STEP(BUY_FLOUR), STEP(BAKE))},
    {.name = "at once", DO(STEP(BAKE))},
    {.name = "with a broom", DO(STEP(SWEEP))},
};

static const struct task tasks[] = {
    [SERVE] = {.name = "serve", .first_method = 0, .method_count = 2},
    [MAKE_BREAD] = {.name = "make bread", .first_method = 2, .method_count = 2},
    [TIDY] = {.name = "tidy", .first_method = 4, .method_count = 1},
};

static const struct behaviour behaviours[] = {
    {.name = "mind the shop", WHEN(SOMEONE_WAITS), .weight = 80, .task = SERVE, .end = 1},
    {.name = "keep busy", .weight = 10, .task = TIDY, .end = 2},
};

static const struct brain brain = {.name = "Baker",
                                   .domain = {tasks, methods, COUNT_OF(tasks), COUNT_OF(methods)},
                                   .behaviours = behaviours,
                                   .behaviour_count = COUNT_OF(behaviours)};

/* Set the capacity to 0, and the baker plans afresh each time and has no habits. */
static const struct tuning tuning = {.capacity = 2, .length = 1, .after_use = AFTER_USE_KEEP};

/* The game. */

static void live_an_hour(struct mind *mind, struct bakery *bakery, struct rng *rng, int hour)
{
    const struct situation now = {.world = {sizeof *bakery, NULL, read_fact, apply_step, NULL},
                                  .state = bakery,
                                  .last_resort = SWEEP};
    struct decision decision;
    mind_decide(mind, &now, rng, &decision, NULL);
    printf("%2d:00  loaves %d  %-9s  %s\n", hour, bakery->has[LOAVES], step_names[decision.step],
           origin_names[decision.origin]);
    apply_step(NULL, bakery, decision.step);
    mind_execute(mind, &decision);
}

int main(void)
{
    struct error error;
    bool sound = brain_check(&brain, &tuning, &error);
    for (int i = 0; sound && i < CONDITIONS; i++)
        sound = condition_compile(&conditions[i], condition_texts[i], &vocabulary, &error);
    if (!sound) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }

    struct mind_tally tally = {0};
    struct mind mind;
    mind_init(&mind, &brain, &tuning, &tally);
    struct bakery bakery = {{[FLOUR] = 2}};
    struct rng rng = {1};
    for (int hour = 6; hour <= 12; hour++) {
        bakery.has[CUSTOMERS] += hour == 7 || hour == 10;
        live_an_hour(&mind, &bakery, &rng, hour);
    }
    mind_free(&mind);
    return EXIT_SUCCESS;
}
