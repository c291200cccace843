#include "skirmish/forecast.h"

#include <string.h>

enum { WASTED = INT_MIN / 2 }; /* the merit of a blow on a guard */

void forecast_init(struct forecast *forecast, const struct skirmish *battle)
{
    forecast->battle = battle;
    search_init(&forecast->reach, battle->map);
    search_init(&forecast->scratch, battle->map);
    forecast->threat = NEW(int, map_cells(battle->map));
    forecast->stamped = NEW(int, map_cells(battle->map));
}

void forecast_free(struct forecast *forecast)
{
    search_free(&forecast->reach);
    search_free(&forecast->scratch);
    free(forecast->threat);
    free(forecast->stamped);
}

void forecast_reach(struct forecast *forecast)
{
    const struct skirmish *battle = forecast->battle;
    if (battle->has_moved)
        search_flood(&forecast->reach, battle->units[battle->actor].at, (struct overlay){0}, 0);
    else
        unit_flood(battle, battle->actor, &forecast->reach);
}

static void threaten_from(struct forecast *forecast, int id, struct cell from)
{
    const struct skirmish *battle = forecast->battle;
    const struct unit *unit = &battle->units[id];
    const int range = unit_range(battle, unit, DEED_ATTACK);
    for (int y = from.y - range; y <= from.y + range; y++) {
        for (int x = from.x - range; x <= from.x + range; x++) {
            const struct cell cell = {x, y};
            if (!map_passable(battle->map, cell) ||
                forecast->stamped[map_index(battle->map, cell)] == id ||
                !cell_within(from, cell, range) ||
                !map_in_sight(battle->map, (struct overlay){0}, from, cell))
                continue;
            forecast->stamped[map_index(battle->map, cell)] = id;
            forecast->threat[map_index(battle->map, cell)] += unit_damage(battle, unit);
        }
    }
}

/* Smoke may clear, and whoever is in an enemy's way may move, so neither is counted on. */
void forecast_threat(struct forecast *forecast, int side, struct area about)
{
    const struct skirmish *battle = forecast->battle;
    const size_t size = (size_t)map_cells(battle->map) * sizeof(int);
    memset(forecast->threat, 0, size);
    memset(forecast->stamped, NOBODY, size);
    for (int id = 0; id < battle->setup->unit_count; id++) {
        const struct unit *unit = &battle->units[id];
        const int reach =
            skirmish_mount(battle, unit)->move + unit_range(battle, unit, DEED_ATTACK);
        if (unit->side == side || !unit->seen || unit->fighter.stunned ||
            !area_holds(area_grown(about, reach), unit->at))
            continue;
        search_flood(&forecast->scratch, unit->at, (struct overlay){0}, unit_budget(battle, unit));
        for (int i = 0; i < forecast->scratch.settled_count; i++)
            threaten_from(forecast, id, forecast->scratch.settled[i]);
    }
}

bool forecast_path(const struct forecast *forecast, struct cell to, struct path *path)
{
    if (search_cost(&forecast->reach, to) == NO_WAY)
        return false;
    struct path found;
    found.count = search_steps(&forecast->reach, to, found.step, PATH_MOST_STEPS);
    if (!unit_may_walk(forecast->battle, forecast->battle->actor, &found))
        return false;
    *path = found;
    return true;
}

bool forecast_reveals(const struct forecast *forecast, const struct path *path)
{
    const struct skirmish *battle = forecast->battle;
    const struct unit *actor = &battle->units[battle->actor];
    const struct cell end = path_end(path, actor->at);
    struct index_walk walk = index_walk(&battle->index, skirmish_layer(!actor->side, false),
                                        area_around(end, battle->setup->sight + MOST_MOVE));
    for (int id; path->count > 0 && (id = index_next(&walk)) != NOTHING;) {
        if (skirmish_sees(battle, end, battle->units[id].at))
            return true;
        for (struct path part = *path; part.count > 0; part.count--)
            if (cell_same(path_end(&part, actor->at), battle->units[id].at))
                return true;
    }
    return false;
}

/* Higher is better: what it achieves, and then how little it risks and walks. INT_MIN if illegal.
 */
static int merit_of(const struct forecast *forecast, const struct unit_command *command)
{
    const struct skirmish *battle = forecast->battle;
    const struct cell from = path_end(&command->path, battle->units[battle->actor].at);
    if (unit_obstacle(battle, battle->actor, from, command->deed, command->aim) != OBSTACLE_NONE)
        return INT_MIN;
    int gain = 0;
    if (deed_is_action(command->deed)) {
        const struct outcome outcome =
            unit_foresee(battle, battle->actor, from, command->deed, command->aim);
        const struct unit *target =
            &battle->units[unit_target(battle, battle->actor, from, command->aim)];
        const bool fells = command->deed == DEED_ATTACK && outcome.amount >= target->fighter.hp;
        if (outcome.effect == EFFECT_GUARDED)
            return WASTED - command->path.count;
        gain = outcome.amount + 100 * fells;
    }
    return 200 * gain - 4 * forecast->threat[map_index(battle->map, from)] - command->path.count;
}

static int choose_stand(const struct forecast *forecast, struct unit_command *command,
                        bool may_move)
{
    const struct skirmish *battle = forecast->battle;
    int best = merit_of(forecast, command);
    const bool must_move = may_move && best <= WASTED / 2;
    for (int i = 0; must_move && i < forecast->reach.settled_count; i++) {
        struct unit_command other = *command;
        const struct cell stand = forecast->reach.settled[i];
        const int merit = unit_may_stand(battle, battle->actor, stand) &&
                                  forecast_path(forecast, stand, &other.path)
                              ? merit_of(forecast, &other)
                              : INT_MIN;
        if (merit > best) {
            best = merit;
            *command = other;
        }
    }
    return best;
}

void forecast_aims(const struct forecast *forecast, enum deed deed, const struct path *path,
                   bool may_move, struct aims *aims)
{
    const struct skirmish *battle = forecast->battle;
    const struct unit *actor = &battle->units[battle->actor];
    const struct cell from = path_end(path, actor->at);
    const struct area about =
        area_around(from, unit_range(battle, actor, deed) + may_move * MOST_MOVE);
    int merits[MOST_AIMS];
    aims->count = 0;
    for (int i = 0; i < about.width * about.height && aims->count < MOST_AIMS; i++) {
        const struct cell aim = {about.x + i % about.width, about.y + i / about.width};
        const int there = unit_target(battle, battle->actor, from, aim);
        const bool is_worth_a_look =
            deed == DEED_LEAVE   ? cell_within(from, aim, 1)
            : deed == DEED_BOARD ? skirmish_vehicle_at(battle, aim) != NOBODY &&
                                       skirmish_side_sees(battle, actor->side, aim)
                                 : there != NOBODY && (battle->units[there].side == actor->side) ==
                                                          (deed == DEED_HEAL);
        struct unit_command command = {*path, deed, aim, false};
        const int merit = is_worth_a_look ? choose_stand(forecast, &command, may_move) : INT_MIN;
        if (merit == INT_MIN)
            continue;
        int place = aims->count++;
        for (; place > 0 && merits[place - 1] < merit; place--) {
            merits[place] = merits[place - 1];
            aims->command[place] = aims->command[place - 1];
        }
        merits[place] = merit;
        aims->command[place] = command;
    }
}
