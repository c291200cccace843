/* Setting a skirmish up, and the order of its rounds and turns. */
#include "skirmish/skirmish.h"

#include "rules/initiative.h"
#include "skirmish/field.h"
#include "skirmish/options.h"

const char *const deed_names[] = {"attack", "charge",  "block", "heal",  "stun", "debuff",
                                  "wait",   "firepot", "smoke", "board", "leave"};
const char *const role_names[] = {"front", "middle", "rear"};

_Static_assert((int)DEED_DEBUFF == (int)ACTION_DEBUFF && (int)DEED_WAIT == (int)ACTION_NONE,
               "deeds begin with the actions");

static int own_or(int own, int general)
{
    return own == AS_THE_RULES ? general : own;
}

static struct rules rules_of(const struct unit_class *class, struct rules rules)
{
    rules.hp = own_or(class->hp, rules.hp);
    rules.attack = own_or(class->attack, rules.attack);
    rules.charge_damage = own_or(class->charge_damage, rules.charge_damage);
    rules.charge_max = own_or(class->charge_max, rules.charge_max);
    rules.heals = own_or(class->heals, rules.heals);
    rules.heal_percent = own_or(class->heal_percent, rules.heal_percent);
    return rules;
}

static void enlist(struct skirmish *battle, int id)
{
    const struct placement *placement = &battle->setup->units[id];
    const struct unit_class *class = &battle->setup->classes[placement->class];
    struct force *force = &battle->force[placement->side];
    battle->units[id] = (struct unit){.at = placement->at,
                                      .side = placement->side,
                                      .facing = placement->facing,
                                      .fighter = fighter_new(&battle->rules[placement->class]),
                                      .class = class,
                                      .vehicle = NOBODY,
                                      .firepots = class->firepots,
                                      .smokes = class->smokes,
                                      .watcher = NOBODY};
    force->first = force->count == 0 ? id : force->first;
    force->standing = ++force->count;
    if (class->leads && force->captain == NOBODY)
        force->captain = id;
}

void skirmish_init(struct skirmish *battle, const struct setup *setup, const struct rules *rules,
                   struct dice dice)
{
    *battle = (struct skirmish){.setup = setup,
                                .map = &setup->map,
                                .round_limit = rules->round_limit,
                                .dice = dice,
                                .force = {{.captain = NOBODY}, {.captain = NOBODY}},
                                .queue_at = 1,
                                .actor = NOBODY,
                                .verdict = VERDICT_OPEN};
    struct arena *arena = &battle->arena;
    battle->rules = ARENA_NEW(arena, struct rules, setup->class_count);
    battle->units = ARENA_NEW(arena, struct unit, setup->unit_count);
    battle->vehicles = ARENA_NEW(arena, struct vehicle, setup->vehicle_count);
    battle->queue = ARENA_NEW(arena, int, setup->unit_count);
    battle->occupant = ARENA_NEW(arena, int, map_cells(battle->map));
    battle->marks = ARENA_NEW(arena, uint8_t, map_cells(battle->map));
    battle->index = index_new(arena, battle->map, 2 * SIDES, setup->unit_count);

    for (int i = 0; i < map_cells(battle->map); i++)
        battle->occupant[i] = NOBODY;
    for (int i = 0; i < MOST_ZONES; i++)
        battle->holder[i] = NOBODY;
    for (int i = 0; i < setup->class_count; i++)
        battle->rules[i] = rules_of(&setup->classes[i], *rules);
    for (int i = 0; i < setup->unit_count; i++)
        enlist(battle, i);
    for (int i = 0; i < setup->vehicle_count; i++)
        battle->vehicles[i] = (struct vehicle){.class = &setup->classes[setup->vehicles[i].class],
                                               .at = setup->vehicles[i].at};
}

void skirmish_free(struct skirmish *battle)
{
    free(battle->hazards);
    free(battle->events);
    arena_free(&battle->arena);
}

int skirmish_vehicle_at(const struct skirmish *battle, struct cell cell)
{
    for (int i = 0; i < battle->setup->vehicle_count; i++)
        if (cell_same(battle->vehicles[i].at, cell))
            return i;
    return NOBODY;
}

bool skirmish_side_sees(const struct skirmish *battle, int side, struct cell cell)
{
    for (int seen = 0; seen <= 1; seen++) {
        struct index_walk walk = index_walk(&battle->index, skirmish_layer(side, seen),
                                            area_around(cell, battle->setup->sight));
        for (int id; (id = index_next(&walk)) != NOTHING;)
            if (skirmish_sees(battle, battle->units[id].at, cell))
                return true;
    }
    return false;
}

int skirmish_count_in(const struct skirmish *battle, int side, struct area area, bool only_seen)
{
    int count = 0;
    for (int seen = only_seen; seen <= 1; seen++) {
        struct index_walk walk = index_walk(&battle->index, skirmish_layer(side, seen), area);
        for (int id; (id = index_next(&walk)) != NOTHING;)
            count += area_holds(area, battle->units[id].at);
    }
    return count;
}

static bool is_vacant(const void *context, struct cell cell)
{
    return skirmish_occupant(context, cell) == NOBODY;
}

/* One that finds no room near its place tries again next round. */
static void bring_on(struct skirmish *battle, int id)
{
    enum { ELBOW_ROOM = 6 };
    struct cell at;
    if (map_find_near(battle->map, battle->units[id].at, ELBOW_ROOM,
                      (struct cell_test){is_vacant, battle}, &at)) {
        field_put(battle, id, at);
        field_tell(battle, EVENT_ARRIVAL, id, at);
    }
}

struct contender {
    struct initiative initiative;
    int id;
};

static int by_initiative(const void *a, const void *b)
{
    const struct contender *left = a, *right = b;
    return initiative_beats(left->initiative, right->initiative)   ? -1
           : initiative_beats(right->initiative, left->initiative) ? 1
                                                                   : left->id - right->id;
}

static void roll_initiative(struct skirmish *battle)
{
    struct rng rng = dice_stream(battle->dice, battle->round, STREAM_INITIATIVE);
    struct contender *contenders = NEW(struct contender, battle->setup->unit_count);
    int count = 0;
    for (int id = 0; id < battle->setup->unit_count; id++) {
        struct unit *unit = &battle->units[id];
        const struct initiative initiative = initiative_roll(&rng, unit->class->speed);
        unit->roll = initiative.roll;
        if (unit_is_present(unit))
            contenders[count++] = (struct contender){initiative, id};
    }
    qsort(contenders, (size_t)count, sizeof *contenders, by_initiative);
    for (int i = 0; i < count; i++)
        battle->queue[i] = contenders[i].id;
    battle->queue_length = count;
    battle->queue_at = 0;
    free(contenders);
}

static void begin_round(struct skirmish *battle)
{
    battle->round++;
    field_tell(battle, EVENT_ROUND, NOBODY, (struct cell){0, 0});
    for (int id = 0; id < battle->setup->unit_count; id++)
        if (battle->units[id].presence == UNIT_AWAITED &&
            battle->setup->units[id].arrives <= battle->round)
            bring_on(battle, id);
    for (int id = 0; id < battle->setup->unit_count; id++)
        if (battle->units[id].presence == UNIT_ON_FIELD)
            field_look(battle, id);
    roll_initiative(battle);
}

static void open_turn(struct skirmish *battle, int id)
{
    struct unit *unit = &battle->units[id];
    field_expire(battle, id);
    if (battle->event_count > 0)
        objective_judge(battle);
    if (!unit_is_present(unit) || battle->verdict != VERDICT_OPEN)
        return;
    unit->guarding = false;
    unit->lost_turn = unit->fighter.stunned;
    if (unit->lost_turn) {
        unit_resolve(battle, unit, unit->at, DEED_WAIT, unit, &unit->fighter, &unit->fighter);
        field_tell(battle, EVENT_LOST_TURN, id, unit->at);
    } else {
        battle->actor = id;
        battle->has_moved = false;
    }
}

void skirmish_advance(struct skirmish *battle)
{
    battle->event_count = 0;
    while (battle->queue_at < battle->queue_length &&
           !unit_is_present(&battle->units[battle->queue[battle->queue_at]]))
        battle->queue_at++;

    /* One past the end of the queue means that the round has been closed. */
    if (battle->queue_at < battle->queue_length) {
        open_turn(battle, battle->queue[battle->queue_at++]);
    } else if (battle->queue_at++ == battle->queue_length) {
        field_expire(battle, NOBODY);
        objective_end_round(battle);
    } else {
        begin_round(battle);
    }
}
