#include "outside/outside.h"
#include "support/thumper.h"

TEST(the_planner_agrees_with_three_others_on_every_state)
{
    const struct tsv table = read_tsv(outside_file("trunk-thumper.tsv"));
    const struct planner planner = {thumper_domain(&test_arena), .world = &thumper_world};
    ck_assert_int_eq(table.count, 512);
    for (int i = 0; i < table.count; i++) {
        struct thumper state;
        char *rest = table.row[i][0];
        for (int fact = 0; fact < THUMPER_FACTS; fact++)
            state.fact[fact] = (int)strtol(rest, &rest, 10);

        struct plan plan;
        char steps[400] = "";
        ck_assert_int_eq(planner_plan(&planner, &state, 0, ANY_METHOD, &plan), PLAN_FOUND);
        for (int step = 0; step < plan.step_count; step++)
            TEXT_APPEND(steps, "%s%s", step ? " " : "", thumper_steps[plan.steps[step]]);
        ck_assert_str_eq(steps, table.row[i][1]);
    }
}
