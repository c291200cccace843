#include "play/players/random_unit.h"

#include "skirmish/options.h"

/* Keeps one of a stream of things, each with the same chance. */
static bool replaces(struct rng *rng, int *seen)
{
    return rng_below(rng, ++*seen) == 0;
}

static bool aim_at_random(const struct view *view, struct cell from, enum deed deed,
                          struct rng *rng, struct cell *aim)
{
    const struct unit *unit = &view->units[view->actor];
    if (unit_readiness(view, unit, deed) != OBSTACLE_NONE)
        return false;
    const struct area range =
        area_around(from, deed_is_aimed(deed) ? unit_range(view, unit, deed) : 1);
    int seen = 0;
    for (int y = range.y; y < range.y + range.height; y++)
        for (int x = range.x; x < range.x + range.width; x++)
            if (unit_obstacle(view, view->actor, from, deed, (struct cell){x, y}) ==
                    OBSTACLE_NONE &&
                replaces(rng, &seen))
                *aim = (struct cell){x, y};
    return seen > 0;
}

struct unit_command random_unit_command(const struct view *view, struct dice dice,
                                        struct pathfinder *pathfinder)
{
    const int id = view->actor;
    struct rng rng = dice_stream(dice, view->round, STREAM_MIND + id);
    struct cell to = view->units[id].at;
    unit_flood(view, id, &pathfinder->reach);
    for (int i = 0, seen = 0; i < pathfinder->reach.settled_count; i++)
        if (unit_may_stand(view, id, pathfinder->reach.settled[i]) && replaces(&rng, &seen))
            to = pathfinder->reach.settled[i];

    struct unit_command command = {.deed = DEED_WAIT, .aim = to};
    command.path.count = search_steps(&pathfinder->reach, to, command.path.step, PATH_MOST_STEPS);
    for (int deed = 0, seen = 0; deed < DEEDS; deed++) {
        struct cell aim = to;
        if (aim_at_random(view, to, (enum deed)deed, &rng, &aim) && replaces(&rng, &seen)) {
            command.deed = (enum deed)deed;
            command.aim = aim;
        }
    }
    return command;
}
