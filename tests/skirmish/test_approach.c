#include "skirmish/approach.h"
#include "support/diagram.h"

/* Where the first unit stops on its way to a cell. */
static const char *stop_towards(const char *picture, struct cell to)
{
    struct skirmish_game *game =
        diagram_game(&(struct diagram){.picture = picture}, brain_that_does("charge"));
    struct forecast forecast;
    field_give_turn(game, 0);
    forecast_init(&forecast, field_view(game, 0));
    forecast_reach(&forecast);
    const struct approach approach = approach_plan(&forecast, to);
    const struct cell end = path_end(&approach.path, field_unit(game, 0)->at);
    forecast_free(&forecast);
    EXPECT(unit_may_walk(field_view(game, 0), 0, &approach.path));
    return arena_format(&test_arena, "%d,%d", end.x, end.y);
}

TEST(it_goes_as_far_as_it_can_by_the_true_way)
{
    const struct cell east = {9, 0};
    ck_assert_str_eq(stop_towards("S........./.........s/", east), "4,0");
    /* It stops short of an ally, and goes away from the goal to get round a wall. */
    ck_assert_str_eq(stop_towards("S...S...../#########s/", east), "3,0");
    ck_assert_str_eq(stop_towards("....S#..../.#####..../.........s/", east), "0,0");
    /* An enemy in a gap is gone round, or else gone up to. */
    ck_assert_str_eq(stop_towards("S..s....../.###.#####/........../", east), "2,2");
    ck_assert_str_eq(stop_towards("S..s....../##########/", east), "2,0");
    /* The goal is beyond the water. */
    ck_assert_str_eq(stop_towards("S..~....../...~.....s/", east), "2,0");
}
