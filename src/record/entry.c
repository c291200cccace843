#include "record/entry.h"

#include "base/hash.h"

static const char *const verdict_names[] = {"first", "second", "draw"};
static const char *const directive_names[] = {"order", "formation", "by hand", "delegate",
                                              "proceed"};

/* A path is written as on a number pad, a digit for each step. */
static const char PAD_DIGITS[DIRECTIONS + 1] = "89632147";

static uint64_t hash_fighter(uint64_t hash, const struct fighter *fighter)
{
    hash =
        hash_number(hash_number(hash_number(hash, fighter->hp), fighter->heals), fighter->charge);
    for (enum status_id status = 0; status < STATUS_COUNT; status++)
        if (fighter_lists(fighter, status))
            hash = hash_number(hash, fighter->status[status]);
    return hash;
}

static uint32_t fold(uint64_t hash)
{
    return (uint32_t)(rng_mix(hash) >> 44);
}

uint32_t duel_fingerprint(const struct duel *duel)
{
    return fold(hash_number(
        hash_fighter(hash_fighter(HASH_START, &duel->fighter[0]), &duel->fighter[1]), duel->first));
}

uint32_t skirmish_fingerprint(const struct view *truth)
{
    uint64_t hash = hash_number(HASH_START, truth->round);
    for (const struct event *event = truth->events; event < truth->events + truth->event_count;
         event++) {
        if (event->kind != EVENT_VERB && event->kind != EVENT_MOVE)
            continue;
        const struct unit *unit = &truth->units[event->unit];
        hash = hash_fighter(hash_number(hash, map_index(truth->map, unit->at)), &unit->fighter);
        hash = event->target == NOBODY ? hash
                                       : hash_fighter(hash, &truth->units[event->target].fighter);
    }
    return fold(hash);
}

static json_t *json_of_turn(int unit, const struct unit_command *command)
{
    char path[PATH_MOST_STEPS + 1] = "";
    for (int i = 0; i < command->path.count; i++)
        path[i] = PAD_DIGITS[command->path.step[i]];
    const char front[] = {PAD_DIGITS[command->front], '\0'};
    return json_pack("{si ss ss? so ss*}", "unit", unit, "path", path, "deed",
                     command->moves_only ? NULL : verb_names[command->verb], "aim",
                     json_of_cell(command->aim), "front", command->faces_front ? front : NULL);
}

static json_t *json_of_directive(int step, const struct directive *directive)
{
    const struct order *order = &directive->order;
    json_t *object =
        json_pack("{ss si si si sb}", "direct", directive_names[directive->kind], "step", step,
                  "side", directive->side, "squad", directive->squad, "on", directive->on);
    if (directive->kind == DIRECT_SHAPE)
        json_object_set_new(object, "shape", json_string(order->shape->name));
    if (directive->kind == DIRECT_ORDER)
        json_object_set_new(object, "order",
                            json_pack("{ss s[iiii] si si si}", "kind", order_names[order->kind],
                                      "place", order->place.x, order->place.y, order->place.width,
                                      order->place.height, "zone", order->zone, "quarry",
                                      order->quarry, "vehicle", order->vehicle));
    return object;
}

json_t *entry_to_json(const struct entry *entry)
{
    if (entry->kind == ENTRY_END)
        return json_pack("{ss}", "winner", verdict_names[entry->verdict]);
    if (entry->kind == ENTRY_DIRECTIVE)
        return json_of_directive(entry->directed.step, entry->directed.directive);
    json_t *object = entry->kind == ENTRY_TURN
                         ? json_of_turn(entry->turn.unit, &entry->turn.command)
                         : json_pack("{s[oo]}", "actions", json_of_action(entry->choice[0]),
                                     json_of_action(entry->choice[1]));
    json_object_set_new(object, "state", json_integer(entry->state));
    return object;
}

static bool read_round(const json_t *actions, struct entry *entry)
{
    entry->kind = ENTRY_ROUND;
    for (size_t seat = 0; seat < SEATS; seat++) {
        const json_t *name = json_array_get(actions, seat);
        const int action = json_is_null(name) ? ACTION_NONE : json_to_choice(name, ACTION_NAMES);
        if (action < 0)
            return false;
        entry->choice[seat] = (enum action)action;
    }
    return true;
}

static bool read_coordinates(const json_t *array, int *const *fields, size_t count)
{
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = json_to_int(json_array_get(array, i), -MAP_LONGEST_SIDE, 2 * MAP_LONGEST_SIDE,
                         fields[i]);
    return ok;
}

static bool read_front(const json_t *value, struct unit_command *command)
{
    const char *digit = json_string_length(value) == 1 ? json_string_value(value) : "";
    command->faces_front = digit[0] && strchr(PAD_DIGITS, digit[0]);
    if (command->faces_front)
        command->front = (enum direction)(strchr(PAD_DIGITS, digit[0]) - PAD_DIGITS);
    return command->faces_front || !value;
}

static bool read_turn(const json_t *object, struct entry *entry)
{
    struct unit_command *command = &entry->turn.command;
    const char *path = json_string_value(json_object_get(object, "path"));
    const json_t *name = json_object_get(object, "deed");
    const int verb = json_is_null(name) ? VERB_WAIT : json_to_choice(name, NAMES(verb_names));
    if (!path || strlen(path) > PATH_MOST_STEPS || path[strspn(path, PAD_DIGITS)] || verb < 0)
        return false;
    entry->kind = ENTRY_TURN;
    *command = (struct unit_command){
        .path.count = (int)strlen(path), .verb = (enum verb)verb, .moves_only = json_is_null(name)};
    for (int i = 0; path[i]; i++)
        command->path.step[i] = (uint8_t)(strchr(PAD_DIGITS, path[i]) - PAD_DIGITS);
    return json_int_at(object, "unit", 0, MOST_UNITS, &entry->turn.unit) &&
           read_front(json_object_get(object, "front"), command) &&
           read_coordinates(json_object_get(object, "aim"),
                            (int *[]){&command->aim.x, &command->aim.y}, 2);
}

static bool read_order(const json_t *object, struct order *order)
{
    const int kind = json_to_choice(json_object_get(object, "kind"), NAMES(order_names));
    struct area *place = &order->place;
    order->kind = (enum order_kind)max_int(kind, 0);
    return kind >= 0 &&
           read_coordinates(json_object_get(object, "place"),
                            (int *[]){&place->x, &place->y, &place->width, &place->height}, 4) &&
           json_int_at(object, "zone", -1, MOST_ZONES, &order->zone) &&
           json_int_at(object, "quarry", NOBODY, MOST_UNITS, &order->quarry) &&
           json_int_at(object, "vehicle", NOBODY, MOST_VEHICLES, &order->vehicle);
}

static bool read_directive(struct arena *arena, const json_t *object, const struct armoury *armoury,
                           struct entry *entry)
{
    const int kind = json_to_choice(json_object_get(object, "direct"), NAMES(directive_names));
    const int shape = json_to_choice(json_object_get(object, "shape"),
                                     NAMES_IN(armoury->shapes, armoury->shape_count));
    struct directive *directive = ARENA_NEW(arena, struct directive, 1);
    *directive = (struct directive){(enum directive_kind)max_int(kind, 0),
                                    .on = json_is_true(json_object_get(object, "on")),
                                    .order = order_of(ORDER_HOLD, (struct area){0})};
    directive->order.shape = shape < 0 ? NULL : &armoury->shapes[shape];
    entry->kind = ENTRY_DIRECTIVE;
    entry->directed.directive = directive;
    return kind >= 0 && json_int_at(object, "step", 0, INT_MAX, &entry->directed.step) &&
           json_int_at(object, "side", 0, SIDES - 1, &directive->side) &&
           json_int_at(object, "squad", 0, MOST_SQUADS, &directive->squad) &&
           (kind != DIRECT_ORDER ||
            read_order(json_object_get(object, "order"), &directive->order));
}

bool entry_from_json(struct arena *arena, const json_t *object, const struct scenario *scenario,
                     struct entry *entry)
{
    const int verdict = json_to_choice(json_object_get(object, "winner"), NAMES(verdict_names));
    *entry = (struct entry){
        .kind = ENTRY_END, .state = (uint32_t)json_integer_value(json_object_get(object, "state"))};
    if (verdict >= 0) {
        entry->verdict = (enum verdict)verdict;
        return true;
    }
    if (!scenario)
        return read_round(json_object_get(object, "actions"), entry);
    return json_object_get(object, "direct")
               ? read_directive(arena, object, &scenario->armoury, entry)
               : read_turn(object, entry);
}
