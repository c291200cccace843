#include "play/players/random_unit.h"

#include "skirmish/options.h"

/* Reservoir sampling: whether the next candidate replaces the one chosen so far. */
static bool replaces(struct rng *rng, int *seen)
{
    return rng_below(rng, ++*seen) == 0;
}

static bool aim_at_random(const struct view *view, struct cell from, enum verb verb,
                          struct rng *rng, struct cell *aim)
{
    const struct unit *unit = &view->units[view->actor];
    if (unit_readiness(view, unit, verb) != OBSTACLE_NONE)
        return false;
    const struct area range =
        area_around(from, verb_is_aimed(verb) ? unit_range(view, unit, verb) : 1);
    int seen = 0;
    for (int y = range.y; y < range.y + range.height; y++)
        for (int x = range.x; x < range.x + range.width; x++)
            if (unit_obstacle(view, view->actor, from, verb, (struct cell){x, y}) ==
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

    struct unit_command command = {.verb = VERB_WAIT, .aim = to};
    command.path.count = search_steps(&pathfinder->reach, to, command.path.step, PATH_MOST_STEPS);
    for (int verb = 0, seen = 0; verb < VERBS; verb++) {
        struct cell aim = to;
        if (aim_at_random(view, to, (enum verb)verb, &rng, &aim) && replaces(&rng, &seen)) {
            command.verb = (enum verb)verb;
            command.aim = aim;
        }
    }
    return command;
}
