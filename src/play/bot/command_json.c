#include "play/bot/command_json.h"

#include "play/bot/view_json.h"
#include "skirmish/options.h"

static void open_command(struct json_writer *out, struct cell to, enum verb verb)
{
    writer_open(out, NULL, '{');
    writer_cell(out, "to", to);
    writer_text(out, "action", verb_names[verb]);
}

/* Writes a command for each aim that the rules allow from a cell. */
static void list_aimed(struct json_writer *out, const struct view *view, struct cell to,
                       enum verb verb)
{
    const int id = view->actor;
    const struct area range = area_around(to, unit_range(view, &view->units[id], verb));
    for (int i = 0; i < range.width * range.height; i++) {
        const struct cell aim = {range.x + i % range.width, range.y + i / range.width};
        if (unit_obstacle(view, id, to, verb, aim) != OBSTACLE_NONE)
            continue;
        open_command(out, to, verb);
        writer_cell(out, "aim", aim);
        if (verb_has_target(verb) && unit_target(view, id, to, aim) != NOBODY) {
            const struct outcome outcome = unit_foresee(view, id, to, verb, aim);
            const int target = unit_target(view, id, to, aim);
            write_outcome(out, target, unit_landing(view, verb, target, to).on, &outcome);
        }
        writer_close(out, '}');
    }
}

static void list_legal(struct json_writer *out, const struct view *view, struct cell to)
{
    for (enum verb verb = VERB_ATTACK; (int)verb < VERBS; verb++) {
        if (verb_is_throw(verb) ||
            unit_readiness(view, &view->units[view->actor], verb) != OBSTACLE_NONE)
            continue;
        if (verb_is_aimed(verb)) {
            list_aimed(out, view, to, verb);
        } else {
            open_command(out, to, verb);
            writer_close(out, '}');
        }
    }
}

/* Throws can land on any cell, and would outnumber all other commands ten to one if each were
 * spelt out. Both kinds reach the same cells. */
static void list_throws(struct json_writer *out, const struct view *view, struct cell to)
{
    const struct unit *unit = &view->units[view->actor];
    const bool has_pot = unit_readiness(view, unit, VERB_FIREPOT) == OBSTACLE_NONE,
               has_smoke = unit_readiness(view, unit, VERB_SMOKE) == OBSTACLE_NONE;
    if (!has_pot && !has_smoke)
        return;
    const enum verb verb = has_pot ? VERB_FIREPOT : VERB_SMOKE;
    const struct area range = area_around(to, unit_range(view, unit, verb));
    writer_open(out, NULL, '{');
    writer_cell(out, "to", to);
    writer_open(out, "actions", '[');
    if (has_pot)
        writer_text(out, NULL, verb_names[VERB_FIREPOT]);
    if (has_smoke)
        writer_text(out, NULL, verb_names[VERB_SMOKE]);
    writer_close(out, ']');
    writer_open(out, "aims", '[');
    for (int i = 0; i < range.width * range.height; i++) {
        const struct cell aim = {range.x + i % range.width, range.y + i / range.width};
        if (unit_obstacle(view, view->actor, to, verb, aim) == OBSTACLE_NONE)
            writer_cell(out, NULL, aim);
    }
    writer_close(out, ']');
    writer_close(out, '}');
}

void write_commands(struct json_writer *out, const struct view *view, struct search *reach,
                    unsigned declined)
{
    if (bot_list_is_wanted(declined, LIST_LEGAL) || bot_list_is_wanted(declined, LIST_THROWS))
        unit_flood(view, view->actor, reach);
    for (enum bot_list list = LIST_LEGAL; list <= LIST_THROWS; list++) {
        if (!bot_list_is_wanted(declined, list))
            continue;
        writer_open(out, bot_list_names[list], '[');
        for (int i = 0; i < reach->settled_count; i++)
            if (unit_path_to(view, view->actor, reach, reach->settled[i], &(struct path){0}))
                (list == LIST_LEGAL ? list_legal : list_throws)(out, view, reach->settled[i]);
        writer_close(out, ']');
    }
}

/* A bot's answer, parsed but not yet checked against the rules. */
struct answer {
    enum verb verb;
    struct cell to, aim;
    bool has_aim, has_front;
    enum direction front;
    int target;
};

static bool is_given(const json_t *value)
{
    return value && !json_is_null(value);
}

static bool read_cell(const json_t *value, struct cell *cell)
{
    return json_array_size(value) == 2 &&
           json_to_int(json_array_get(value, 0), INT_MIN, INT_MAX, &cell->x) &&
           json_to_int(json_array_get(value, 1), INT_MIN, INT_MAX, &cell->y);
}

static bool read_step(const json_t *value, enum direction *way)
{
    struct cell step;
    if (!read_cell(value, &step))
        return false;
    for (*way = NORTH; *way <= NORTH_WEST; ++*way)
        if (cell_same(cell_step((struct cell){0, 0}, *way), step))
            return true;
    return false;
}

static bool read_answer(const json_t *object, struct answer *answer, struct error *why)
{
    const json_t *to = json_object_get(object, "to"), *aim = json_object_get(object, "aim"),
                 *target = json_object_get(object, "target");
    const int verb = json_to_choice(json_object_get(object, "action"), NAMES(verb_names));
    if (verb < 0)
        return error_set(why, "names no action");
    answer->verb = (enum verb)verb;
    answer->has_aim = is_given(aim);
    if ((is_given(to) && !read_cell(to, &answer->to)) ||
        (answer->has_aim && !read_cell(aim, &answer->aim)))
        return error_set(why, "has a cell that is not two whole numbers");
    answer->has_front = is_given(json_object_get(object, "front"));
    if (answer->has_front && !read_step(json_object_get(object, "front"), &answer->front))
        return error_set(why, "has a front that is not a step, such as [1, 0]");
    return !is_given(target) || json_to_int(target, 0, INT_MAX, &answer->target) ||
           error_set(why, "has a target that is no id");
}

/* Where a unit will be once the actor has moved. Whoever is on `to` trades places with it. */
static bool find_target(const struct view *view, int target, struct cell to, struct cell *aim)
{
    if (target >= view->setup->unit_count || view->units[target].presence != UNIT_ON_FIELD)
        return false;
    const struct cell at = view->units[target].at;
    *aim = target == view->actor ? to : cell_same(at, to) ? view->units[view->actor].at : at;
    return true;
}

/* Turns an answer into a command. Returns false, with the reason, if it is not legal. */
static bool make_command(const struct view *view, struct search *reach, const struct answer *answer,
                         struct unit_command *command, struct error *why)
{
    static const char *const obstacles[] = {
        [OBSTACLE_FIGHTER] = "an action that is not ready, or would do nothing",
        [OBSTACLE_NONE_LEFT] = "a throw of which it has none left",
        [OBSTACLE_PASSENGER] = "more than a passenger can do",
        [OBSTACLE_MOUNTED] = "for a unit on foot",
        [OBSTACLE_ON_FOOT] = "for a unit in a vehicle",
        [OBSTACLE_NO_TARGET] = "aimed at no fit target",
        [OBSTACLE_OUT_OF_RANGE] = "aimed out of range",
        [OBSTACLE_OUT_OF_SIGHT] = "aimed out of sight",
        [OBSTACLE_JUST_STUNNED] = "aimed at a unit that has just been stunned",
        [OBSTACLE_NO_ROOM] = "aimed where there is no room",
        [OBSTACLE_UNABLE] = "an action that its class does not have",
        [OBSTACLE_TOO_CLOSE] = "aimed too close"};
    *command = (struct unit_command){.verb = answer->verb,
                                     .aim = answer->has_aim ? answer->aim : answer->to,
                                     .faces_front = answer->has_front,
                                     .front = answer->front};
    unit_flood(view, view->actor, reach);
    if (!unit_path_to(view, view->actor, reach, answer->to, &command->path))
        return error_set(why, "is a move that the unit cannot make");
    if (!answer->has_aim && answer->target != NOBODY &&
        !find_target(view, answer->target, answer->to, &command->aim))
        return error_set(why, "is aimed at nobody in sight");
    /* A unit on the edge may face outwards. */
    if (!area_holds(area_grown(map_area(view->map), 1), command->aim))
        return error_set(why, "is aimed off the map");
    const enum obstacle obstacle =
        unit_obstacle(view, view->actor, answer->to, command->verb, command->aim);
    return obstacle == OBSTACLE_NONE || error_set(why, "is %s", obstacles[obstacle]);
}

enum forfeit command_from_line(const struct view *view, struct search *reach, const char *line,
                               struct unit_command *command, struct error *why)
{
    json_error_t fault;
    json_t *object = line[0] == '{' ? json_loads(line, 0, &fault)
                                    : json_pack("{so}", "action", json_of_text(line));
    struct answer answer = {.to = view->units[view->actor].at, .target = NOBODY};
    const bool parsed =
        object ? read_answer(object, &answer, why) : error_set(why, "is not JSON: %s", fault.text);
    json_decref(object);
    if (!parsed)
        return FORFEIT_NONSENSE;
    return make_command(view, reach, &answer, command, why) ? FORFEIT_NONE : FORFEIT_ILLEGAL;
}
