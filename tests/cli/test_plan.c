/* `feint plan` says the same in JSON as in text. */
#include "support/shell.h"

#define SAYS(text, ...) EXPECT_TEXT(text, arena_format(&test_arena, __VA_ARGS__))

static void expect_methods(const char *text, const json_t *methods)
{
    static const char *const words[][2] = {{"taken", "taken"},
                                           {"possible", "possible"},
                                           {"unmet", "refused, needs "},
                                           {"illegal", "refused, cannot "},
                                           {"dead end", "refused, leads"}};
    size_t i;
    const json_t *method;
    ck_assert_int_gt(json_array_size(methods), 0);
    json_array_foreach(methods, i, method)
    {
        int verdict = 0;
        while (strcmp(words[verdict][0], report_text(method, "verdict")) != 0)
            ck_assert_int_lt(++verdict, COUNT_OF(words));
        SAYS(text, "\n    %*s%s/%s: %s%s%s", 2 * (int)report_count(method, "depth"), "",
             report_text(method, "task"), report_text(method, "method"), words[verdict][1],
             report_text(method, "needs"), report_text(method, "step"));
    }
}

TEST(the_json_of_a_plan_has_all_that_its_text_has)
{
    static const char *const commands[] = {"veteran", "veteran --me hp=6,block_wait=1 --first",
                                           "champion --foe charge=2"};
    for (int c = 0; c < COUNT_OF(commands); c++) {
        const char *command = arena_format(&test_arena, "feint plan %s --seed 1", commands[c]);
        const char *text = output_of(command);
        const json_t *plan = json_from(arena_format(&test_arena, "%s --format json", command)),
                     *item;
        size_t i;
        SAYS(text, "me:  hp=%lld,", report_count(plan, "me.hp"));
        SAYS(text, "-> wants %s\n", report_text(plan, "wants"));
        SAYS(text, "%3lld %*s%s", report_count(plan, "bids.0.bid"), 0, "",
             report_text(plan, "bids.0.behaviour"));
        expect_methods(text, report_field(plan, "methods"));
        ck_assert_int_gt(json_array_size(report_field(plan, "lookahead.actions")), 1);
        json_array_foreach(report_field(plan, "lookahead.actions"), i, item)
            SAYS(text, "%-7s scores %.3f, drawn %3.0f%%", report_text(item, "action"),
                 report_real(item, "score"), 100 * report_real(item, "share"));
        SAYS(text, "%s: %s/%s [%s", report_text(plan, "origin"), report_text(plan, "plan.task"),
             report_text(plan, "plan.method"), report_text(plan, "plan.steps.0"));
        SAYS(text, "1 of %lld chains", report_count(plan, "network.capacity"));
        item = json_array_get(report_field(plan, "network.chains.0.links"),
                              (size_t)report_count(plan, "network.chains.0.next"));
        SAYS(text, "> %s/%s [", report_text(item, "task"), report_text(item, "method"));
        SAYS(text, "action: %s\n", report_text(plan, "action"));
    }
}

TEST(a_plan_in_json_tells_of_a_stun_a_failure_and_a_chain_that_was_not_kept)
{
    ck_assert(json_is_null(
        report_field(json_from("feint plan veteran --me stunned=1 --format json"), "action")));
    write_file("idle.yaml", "behaviours: {name: b, want: t}\ntasks: {t: [{method: m, do: heal}]}");
    const json_t *plan = json_from("feint plan ./idle.yaml --format json");
    ck_assert_str_eq(report_text(plan, "failure"), "no method leads to a legal step");
    ck_assert_str_eq(report_text(plan, "methods.0.step"), "heal");
    plan = json_from("feint plan ./idle.yaml:chain.capacity=0 --me hp=4 --format json");
    ck_assert_str_eq(report_text(plan, "network.deleted.method"), "m");
}

TEST(a_plan_names_the_fighter_that_it_faces)
{
    EXPECT_TEXT(output_of("feint plan boxer"), "fighters: me Boxer, foe Adept\n");
    ck_assert_str_eq(
        report_text(json_from("feint plan boxer --fighter none --format json"), "fighters.foe"),
        "none");
}
