#include "htn/network.h"
#include "support/fixtures.h"

/* Tasks are letters here. A chain is written "ABC", with a dot before the link on offer if that is
 * not the first; a network is its chains, the front one first. */
static struct chain chain_of(const char *tasks, int class)
{
    static struct link links[CHAIN_MOST_LINKS];
    struct chain chain = {.made_in = {{class}}, .links = links};
    for (; *tasks; tasks++)
        chain.links[chain.length++] =
            (struct link){.task = *tasks, .step_count = 1, .steps = {*tasks}};
    return chain;
}

static const char *picture(const struct network *network)
{
    static char text[512];
    text[0] = '\0';
    for (int i = 0; i < network->count; i++)
        for (int link = 0; link < network->chains[i].length; link++)
            TEXT_APPEND(text, "%s%s%c", i && !link ? " " : "",
                        link && link == network->chains[i].next ? "." : "",
                        network->chains[i].links[link].task);
    return text;
}

static bool passes(const void *context, const struct link *link)
{
    (void)link;
    return *(const bool *)context;
}

/* One decision that wants the first of `plan`, and would create all of it. True if it recycled. */
static bool decide(struct network *network, const char *plan, int class, bool usable)
{
    const struct chain chain = chain_of(plan, class);
    const struct link_place found =
        network_find(network, plan[0], &chain.made_in, (struct link_test){passes, &usable});
    const bool recycled = found.chain != NO_CHAIN;
    if (recycled) {
        network_recycle(network, found);
    } else {
        network_create(network, &chain, &(struct link){0});
    }
    const struct chain *front = &network->chains[0];
    EXPECT(network->count == 0 || front->links[front->next].task == (int)(unsigned char)plan[0]);
    EXPECT(network_execute(network, &(bool){false}) == plan[0]);
    return recycled;
}

struct trace_line {
    const char *plan;
    int class;
    bool recycled;
    const char *after;
};

static void expect_trace(int capacity, enum after_use after_use, const struct trace_line *lines)
{
    struct network *network = network_new(capacity, CHAIN_MOST_LINKS, after_use);
    for (; lines->plan; lines++) {
        ck_assert_msg(decide(network, lines->plan, lines->class, true) == lines->recycled, "at %s",
                      lines->after);
        ck_assert_str_eq(picture(network), lines->after);
    }
    free(network);
}

TEST(rotate_sends_a_used_task_to_the_end_of_its_chain)
{
    expect_trace(2, AFTER_USE_ROTATE,
                 (struct trace_line[]){{"ABC", 0, false, "BCA"},
                                       {"B", 0, true, "CAB"},
                                       {"AD", 0, false, "DA CAB"},
                                       {"C", 0, true, "ABC DA"},
                                       {"EF", 0, false, "FE ABC"},
                                       {0}});
}

TEST(drop_removes_a_used_task_and_then_the_empty_chain)
{
    expect_trace(2, AFTER_USE_DROP,
                 (struct trace_line[]){{"ABC", 0, false, "BC"},
                                       {"DE", 0, false, "E BC"},
                                       {"B", 0, true, "C E"},
                                       {"C", 0, true, "E"},
                                       {"E", 0, true, ""},
                                       {0}});
}

TEST(keep_matches_the_next_task_or_the_first_and_wraps)
{
    expect_trace(2, AFTER_USE_KEEP,
                 (struct trace_line[]){{"ABC", 0, false, "A.BC"},
                                       {"A", 0, true, "A.BC"},
                                       {"B", 0, true, "AB.C"},
                                       {"BD", 0, false, "B.D AB.C"},
                                       {"C", 0, true, "ABC B.D"},
                                       {0}});
}

TEST(only_the_present_class_is_searched_but_all_count_against_capacity)
{
    expect_trace(2, AFTER_USE_KEEP,
                 (struct trace_line[]){{"AB", 1, false, "A.B"},
                                       {"AC", 2, false, "A.C A.B"},
                                       {"A", 1, true, "A.B A.C"},
                                       {"AD", 3, false, "A.D A.B"},
                                       {"AE", 2, false, "A.E A.D"},
                                       {0}});
}

TEST(capacity_0_stores_nothing)
{
    expect_trace(0, AFTER_USE_KEEP,
                 (struct trace_line[]){{"AB", 0, false, ""}, {"AB", 0, false, ""}, {0}});
}

TEST(an_abandoned_task_stays_put_and_starts_over)
{
    struct network *network = network_new(1, CHAIN_MOST_LINKS, AFTER_USE_ROTATE);
    struct chain chain = chain_of("AB", 0);
    chain.links[0].steps[chain.links[0].step_count++] = 'z';
    network_create(network, &chain, &(struct link){0});
    network_execute(network, &(bool){false});
    ck_assert(network_busy(network));
    network_abandon(network);
    ck_assert_str_eq(picture(network), "AB");
    ck_assert(decide(network, "A", 0, true));
    ck_assert_int_eq(network_execute(network, &(bool){false}), 'z');
    ck_assert_str_eq(picture(network), "BA");
    free(network);
}

/* The model keeps no order at all: only the time at which each chain was last used. */
struct model_chain {
    char tasks[8];
    int next, class, used;
};

struct model {
    struct model_chain chains[16];
    int count, capacity, clock;
    enum after_use after_use;
};

static int newest_first(const void *a, const void *b)
{
    return ((const struct model_chain *)b)->used - ((const struct model_chain *)a)->used;
}

static bool model_decide(struct model *model, const char *plan, int class, bool usable)
{
    struct model_chain *best = NULL;
    for (struct model_chain *chain = model->chains; usable && chain < model->chains + model->count;
         chain++)
        if (chain->class == class &&
            (chain->tasks[chain->next] == plan[0] || chain->tasks[0] == plan[0]) &&
            (!best || chain->used > best->used))
            best = chain;
    const bool recycled = best;
    if (!best) {
        best = &model->chains[model->count++];
        *best = (struct model_chain){.class = class};
        TEXT_FORMAT(best->tasks, "%s", plan);
    }
    best->used = ++model->clock;
    const struct model_chain old = *best;
    if (model->after_use == AFTER_USE_KEEP)
        best->next = ((old.tasks[old.next] == plan[0] ? old.next : 0) + 1) % (int)strlen(old.tasks);
    else
        TEXT_FORMAT(best->tasks, "%s%.*s", old.tasks + 1, model->after_use == AFTER_USE_ROTATE,
                    old.tasks);

    qsort(model->chains, (size_t)model->count, sizeof *best, newest_first);
    model->count = min_int(model->count, model->capacity);
    if (model->count > 0 && !model->chains[0].tasks[0])
        model->chains[0] = model->chains[--model->count];
    qsort(model->chains, (size_t)model->count, sizeof *best, newest_first);
    return recycled;
}

TEST(the_network_follows_a_simple_model)
{
    for (int seed = 0; seed < test_size(120, 6000); seed++) {
        struct rng rng = {(uint64_t)seed};
        struct model model = {.capacity = seed % 8, .after_use = (enum after_use)(seed % 3)};
        struct network *network = network_new(model.capacity, CHAIN_MOST_LINKS, model.after_use);
        for (int turn = 0; turn < 150; turn++) {
            char plan[8] = "", expected[512] = "";
            for (int length = 1 + rng_below(&rng, 4); length > 0; length--)
                TEXT_APPEND(plan, "%c", 'A' + rng_below(&rng, 5));
            const int class = rng_below(&rng, 2);
            const bool usable = rng_below(&rng, 8) > 0;
            EXPECT(decide(network, plan, class, usable) ==
                   model_decide(&model, plan, class, usable));
            for (int i = 0; i < model.count; i++) {
                const struct model_chain *chain = &model.chains[i];
                TEXT_APPEND(expected, "%s%.*s%s%s", i ? " " : "", chain->next, chain->tasks,
                            chain->next ? "." : "", chain->tasks + chain->next);
            }
            EXPECT(network->count <= model.capacity && strcmp(picture(network), expected) == 0);
        }
        free(network);
    }
}
