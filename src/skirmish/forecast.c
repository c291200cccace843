#include "skirmish/forecast.h"

#include <string.h>

enum { WASTED = INT_MIN / 2 }; /* the score of an attack on a guard */

void forecast_init(struct forecast *forecast, const struct view *view)
{
    forecast->view = view;
    search_init(&forecast->reach, view->map);
    search_init(&forecast->scratch, view->map);
    forecast->threat = NEW(int, map_cells(view->map));
    forecast->stamped = NEW(int, map_cells(view->map));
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
    const struct view *view = forecast->view;
    if (view->has_moved)
        search_flood(&forecast->reach, UNFLIPPED, view->units[view->actor].at, (struct overlay){0},
                     0);
    else
        unit_flood(view, view->actor, &forecast->reach);
}

static bool has_shot(const struct view *view, const struct unit *unit, struct cell from,
                     struct cell at)
{
    return cell_within(from, at, unit_range(view, unit, VERB_ATTACK)) &&
           map_in_sight(view->map, (struct overlay){0}, from, at);
}

static void threaten_from(struct forecast *forecast, int id, struct cell from)
{
    const struct view *view = forecast->view;
    const struct unit *unit = &view->units[id];
    const int range = unit_range(view, unit, VERB_ATTACK);
    for (int y = from.y - range; y <= from.y + range; y++) {
        for (int x = from.x - range; x <= from.x + range; x++) {
            const struct cell cell = {x, y};
            if (!map_passable(view->map, cell) ||
                forecast->stamped[map_index(view->map, cell)] == id ||
                !has_shot(view, unit, from, cell))
                continue;
            forecast->stamped[map_index(view->map, cell)] = id;
            forecast->threat[map_index(view->map, cell)] += unit_damage(view, unit);
        }
    }
}

/* Ignores smoke, which may clear, and units in an enemy's way, which may move. */
void forecast_threat(struct forecast *forecast, int side, struct area about)
{
    const struct view *view = forecast->view;
    const size_t size = (size_t)map_cells(view->map) * sizeof(int);
    memset(forecast->threat, 0, size);
    memset(forecast->stamped, NOBODY, size);
    for (int id = 0; id < view->setup->unit_count; id++) {
        const struct unit *unit = &view->units[id];
        if (unit->side == side || unit->presence != UNIT_ON_FIELD || unit->fighter.stunned ||
            !area_holds(area_grown(about, unit_reach(view, unit)), unit->at))
            continue;
        search_flood(&forecast->scratch, UNFLIPPED, unit->at, (struct overlay){0},
                     unit_budget(view, unit));
        for (int i = 0; i < forecast->scratch.settled_count; i++)
            threaten_from(forecast, id, forecast->scratch.settled[i]);
    }
}

static bool could_strike(struct forecast *forecast, const struct unit *unit, struct cell cell)
{
    const struct view *view = forecast->view;
    search_flood(&forecast->scratch, UNFLIPPED, unit->at, (struct overlay){0},
                 unit_budget(view, unit));
    for (int i = 0; i < forecast->scratch.settled_count; i++)
        if (has_shot(view, unit, forecast->scratch.settled[i], cell))
            return true;
    return false;
}

int forecast_tell_damage(struct forecast *forecast, struct cell cell)
{
    const struct view *view = forecast->view;
    int damage = 0;
    for (int id = 0; id < view->setup->unit_count; id++)
        if (view_tell(view, id) == view->actor && could_strike(forecast, &view->units[id], cell))
            damage += unit_damage(view, &view->units[id]);
    return damage;
}

bool forecast_path(const struct forecast *forecast, struct cell to, struct path *path)
{
    return unit_path_to(forecast->view, forecast->view->actor, &forecast->reach, to, path);
}

/* Scores a command by its effect, then by how little it risks and walks. INT_MIN if illegal. */
static int score_command(const struct forecast *forecast, const struct unit_command *command)
{
    const struct view *view = forecast->view;
    const struct cell from = path_end(&command->path, view->units[view->actor].at);
    if (unit_obstacle(view, view->actor, from, command->verb, command->aim) != OBSTACLE_NONE)
        return INT_MIN;
    int gain = 0;
    if (verb_is_action(command->verb)) {
        const struct outcome outcome =
            unit_foresee(view, view->actor, from, command->verb, command->aim);
        const int aimed_at = unit_target(view, view->actor, from, command->aim);
        const struct unit *target =
            &view->units[unit_landing(view, command->verb, aimed_at, from).on];
        const bool kills = command->verb == VERB_ATTACK && outcome.amount >= target->fighter.hp;
        if (outcome.result == TURN_GUARDED)
            return WASTED - command->path.count;
        gain = outcome.amount + 100 * kills;
        if (command->verb == VERB_STUN && view_tell(view, (int)(target - view->units)) != NOBODY)
            gain += unit_damage(view, target);
    }
    return 200 * gain - 4 * forecast->threat[map_index(view->map, from)] - command->path.count;
}

/* Returns the command's score. If it is illegal or wasted and `may_move`, picks a better path. */
static int choose_cell(const struct forecast *forecast, struct unit_command *command, bool may_move)
{
    const struct view *view = forecast->view;
    int best = score_command(forecast, command);
    const bool must_move = may_move && best <= WASTED / 2;
    for (int i = 0; must_move && i < forecast->reach.settled_count; i++) {
        struct unit_command other = *command;
        const struct cell stand = forecast->reach.settled[i];
        const int score =
            unit_may_stand(view, view->actor, stand) && forecast_path(forecast, stand, &other.path)
                ? score_command(forecast, &other)
                : INT_MIN;
        if (score > best) {
            best = score;
            *command = other;
        }
    }
    return best;
}

void forecast_aims(const struct forecast *forecast, enum verb verb, const struct path *path,
                   bool may_move, struct aims *aims)
{
    const struct view *view = forecast->view;
    const struct unit *actor = &view->units[view->actor];
    const struct cell from = path_end(path, actor->at);
    const struct area about =
        area_around(from, unit_range(view, actor, verb) + may_move * MOST_MOVE);
    int scores[MOST_AIMS];
    aims->count = 0;
    for (int i = 0; i < about.width * about.height && aims->count < MOST_AIMS; i++) {
        const struct cell aim = {about.x + i % about.width, about.y + i / about.width};
        const int there = unit_target(view, view->actor, from, aim);
        const bool is_candidate =
            verb == VERB_LEAVE   ? cell_within(from, aim, 1)
            : verb == VERB_BOARD ? view_vehicle_at(view, aim) != NOBODY
                                 : there != NOBODY && (view->units[there].side == actor->side) ==
                                                          (verb == VERB_HEAL);
        struct unit_command command = {*path, verb, .aim = aim};
        const int score = is_candidate ? choose_cell(forecast, &command, may_move) : INT_MIN;
        if (score == INT_MIN)
            continue;
        int place = aims->count++;
        for (; place > 0 && scores[place - 1] < score; place--) {
            scores[place] = scores[place - 1];
            aims->command[place] = aims->command[place - 1];
        }
        scores[place] = score;
        aims->command[place] = command;
    }
}
