#include "skirmish/commands.h"

static void add(struct commands *commands, const struct path *path, enum verb verb, struct cell aim)
{
    GROW(commands->all, commands->count, commands->room);
    commands->all[commands->count++] = (struct unit_command){*path, verb, .aim = aim};
}

static void list_targets(struct commands *commands, const struct view *view,
                         const struct path *path, enum verb verb)
{
    const struct unit *actor = &view->units[view->actor];
    const struct cell from = path_end(path, actor->at);
    const struct force *force = &view->force[verb_is_hostile(verb) ? !actor->side : actor->side];
    const int range = unit_range(view, actor, verb);
    for (const struct unit *unit = &view->units[force->first];
         unit < &view->units[force->first + force->count]; unit++) {
        /* An ally on `from` trades places with the actor. */
        const struct cell aim = unit == actor               ? from
                                : cell_same(unit->at, from) ? actor->at
                                                            : unit->at;
        if (unit->presence == UNIT_ON_FIELD && area_holds(area_around(from, range), aim) &&
            (verb == VERB_ATTACK || verb == VERB_HEAL || !class_is_object(unit->class)) &&
            unit_obstacle(view, view->actor, from, verb, aim) == OBSTACLE_NONE)
            add(commands, path, verb, aim);
    }
}

void commands_list(struct commands *commands, const struct view *view, struct search *reach)
{
    const struct unit *actor = &view->units[view->actor];
    bool is_ready[VERB_WAIT + 1];
    for (enum verb verb = VERB_ATTACK; verb <= VERB_WAIT; verb++)
        is_ready[verb] = unit_readiness(view, actor, verb) == OBSTACLE_NONE;
    commands->count = 0;
    unit_flood(view, view->actor, reach);
    for (int i = 0; i < reach->settled_count; i++) {
        struct path path;
        if (!unit_path_to(view, view->actor, reach, reach->settled[i], &path))
            continue;
        for (enum verb verb = VERB_ATTACK; verb <= VERB_WAIT; verb++) {
            if (is_ready[verb] && verb_has_target(verb))
                list_targets(commands, view, &path, verb);
            else if (is_ready[verb])
                add(commands, &path, verb, reach->settled[i]);
        }
    }
}
