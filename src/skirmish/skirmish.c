/* Setting a skirmish up, and the order of its rounds and turns. */
#include "skirmish/skirmish.h"

#include <assert.h>

#include "skirmish/blow.h"
#include "skirmish/field.h"
#include "skirmish/fog.h"
#include "skirmish/options.h"

const char *const verb_names[] = {ACTION_TABLE(ACTION_NAME) "wait", "firepot", "smoke", "board",
                                  "leave"};
const char *const event_names[] = {
    "round", "arrival", "move", "ambush", "sighted", "command", "lost turn", "burst", "burn",
    "fall",  "capture", "tell", "aim",    "release", "push",    "collision", "pin"};
const char *const part_names[] = {"none",   "net",    "spear", "heavy",  "bow",  "bomb",
                                  "shield", "healer", "first", "second", "third"};
const char *const role_names[] = {"front", "middle", "rear"};

static int own_or(int own, int general)
{
    return own == AS_THE_RULES ? general : own;
}

struct rules class_rules(const struct unit_class *class, struct rules rules)
{
    rules.hp = own_or(class->hp, rules.hp);
    rules.attack = own_or(class->attack, rules.attack);
    rules.charge_damage = own_or(class->charge_damage, rules.charge_damage);
    rules.charge_max = own_or(class->charge_max, rules.charge_max);
    rules.heals = own_or(class->heals, rules.heals);
    rules.heal_percent = own_or(class->heal_percent, rules.heal_percent);
    return rules;
}

static void init_unit(struct skirmish *battle, int id)
{
    const struct placement *placement = &battle->truth.setup->units[id];
    const struct unit_class *class = setup_class_of(battle->truth.setup, placement);
    const struct rules *rules = &battle->truth.rules[class - battle->truth.setup->classes];
    struct fighter fighter = fighter_new(rules);
    fighter.charge = min_int(placement->charge, rules->charge_max);
    fighter_hurt(&fighter, min_int(placement->wounds, fighter.hp - 1));
    struct force *force = &battle->truth.force[placement->side];
    battle->truth.units[id] = (struct unit){.at = placement->at,
                                            .side = placement->side,
                                            .facing = placement->facing,
                                            .fighter = fighter,
                                            .class = class,
                                            .vehicle = NOBODY,
                                            .firepots = class->firepots,
                                            .smokes = class->smokes,
                                            .named = NOBODY};
    battle->sightings[id].watcher = NOBODY;
    force->first = force->count == 0 ? id : force->first;
    force->standing = ++force->count;
    force->objects += class_is_object(class);
    if (class->leads && force->captain == NOBODY)
        force->captain = id;
}

void skirmish_init(struct skirmish *battle, const struct setup *setup, const struct rules *rules,
                   enum edition edition, struct dice dice)
{
    *battle = (struct skirmish){.round_limit = rules->round_limit, .dice = dice, .queue_at = 1};
    struct arena *arena = &battle->arena;
    const int classes = setup->class_count + setup->individual_count;
    struct rules *by_class = ARENA_NEW(arena, struct rules, classes);
    for (int i = 0; i < classes; i++)
        by_class[i] = class_rules(&setup->classes[i], *rules);
    battle->smoke = ARENA_NEW(arena, uint8_t, map_cells(&setup->map));
    battle->sightings = ARENA_NEW(arena, struct sighting, setup->unit_count);
    battle->unseen = index_new(arena, &setup->map, SIDES, setup->unit_count);
    battle->queue = ARENA_NEW(arena, int, setup->unit_count);
    battle->truth = view_new(arena, NOBODY, setup, by_class, battle->smoke);
    battle->truth.edition = edition;
    battle->truth.force[0].captain = battle->truth.force[1].captain = NOBODY;
    for (int i = 0; i < setup->unit_count; i++)
        init_unit(battle, i);
    fog_init(battle);
}

void skirmish_free(struct skirmish *battle)
{
    view_free(&battle->truth);
    for (int side = 0; side < SIDES; side++)
        view_free(&battle->view[side]);
    free(battle->clouds);
    free(battle->changed.ids);
    arena_free(&battle->arena);
}

static bool is_vacant(const void *context, struct cell cell)
{
    return view_occupant(context, cell) == NOBODY;
}

/* Puts an arriving unit on the field. If there is no room near its cell, it waits a round. */
static void deploy(struct skirmish *battle, int id)
{
    enum { DEPLOY_RADIUS = 6 };
    const struct view *truth = &battle->truth;
    const struct unit *unit = &truth->units[id];
    const struct orientation orientation =
        truth->edition == EDITION_FORMAT_1 ? UNFLIPPED : view_orientation(truth, unit->side);
    struct cell at;
    if (map_find_near(truth->map, orientation, unit->at, DEPLOY_RADIUS,
                      (struct cell_test){is_vacant, truth}, &at)) {
        field_put(battle, id, at);
        emit_event(battle, EVENT_ARRIVAL, id, at);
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

void skirmish_sort_queue(struct skirmish *battle)
{
    const struct setup *setup = battle->truth.setup;
    struct contender *contenders = NEW(struct contender, setup->unit_count);
    int count = 0;
    for (int id = 0; id < setup->unit_count; id++) {
        const struct unit *unit = &battle->truth.units[id];
        if ((unit_is_present(unit) || setup->rolls_once) && !class_is_object(unit->class))
            contenders[count++] = (struct contender){unit->initiative, id};
    }
    qsort(contenders, (size_t)count, sizeof *contenders, by_initiative);
    for (int i = 0; i < count; i++)
        battle->queue[i] = contenders[i].id;
    battle->queue_length = count;
    free(contenders);
}

static void roll_initiative(struct skirmish *battle)
{
    const struct setup *setup = battle->truth.setup;
    struct rng rng = dice_stream(battle->dice, battle->truth.round, STREAM_INITIATIVE);
    for (int id = 0; id < setup->unit_count; id++) {
        struct unit *unit = &battle->truth.units[id];
        unit->initiative = initiative_roll(&rng, unit->class->speed);
    }
    skirmish_sort_queue(battle);
}

static void begin_round(struct skirmish *battle)
{
    battle->truth.round++;
    emit_event(battle, EVENT_ROUND, NOBODY, (struct cell){0, 0});
    for (int id = 0; id < battle->truth.setup->unit_count; id++)
        if (battle->truth.units[id].presence == UNIT_AWAITED &&
            battle->truth.setup->units[id].arrives <= battle->truth.round)
            deploy(battle, id);
    /* A move reveals all that it can at once. Since then, only smoke or an arrival could. */
    const bool may_reveal =
        battle->smoke_has_lifted ||
        battle->truth.events[battle->truth.event_count - 1].kind == EVENT_ARRIVAL;
    for (int id = 0; id < battle->truth.setup->unit_count; id++)
        if (battle->truth.units[id].presence == UNIT_ON_FIELD &&
            (may_reveal || battle->sightings[id].seen))
            field_update_sight(battle, id);
    if (battle->truth.round == 1 || !battle->truth.setup->rolls_once)
        roll_initiative(battle);
    battle->queue_at = 0;
    for (int id = 0; id < battle->truth.setup->unit_count; id++) {
        struct unit *unit = &battle->truth.units[id];
        unit->has_acted = class_is_object(unit->class);
        unit->named = NOBODY;
        if (unit_is_present(unit))
            fog_touch(battle, id);
    }
}

static void open_turn(struct skirmish *battle, int id)
{
    struct unit *unit = &battle->truth.units[id];
    blow_release_aims(battle, id);
    if (battle->truth.event_count > 0)
        objective_judge(battle);
    if (!unit_is_present(unit) || battle->truth.verdict != VERDICT_OPEN)
        return;
    fog_touch(battle, id);
    unit->has_acted = true;
    unit->guarding = false;
    unit->lost_turn = unit->fighter.stunned;
    if (unit->lost_turn) {
        unit_end_pin(unit);
        fighter_turn(unit_rules(&battle->truth, unit, VERB_WAIT), &unit->fighter, ACTION_NONE,
                     &unit->fighter, (struct shelter){0});
        emit_event(battle, EVENT_LOST_TURN, id, unit->at);
        if (unit->fighter.hp == 0) {
            field_set_fallen(battle, id);
            objective_judge(battle);
        }
    } else {
        battle->truth.actor = id;
        battle->truth.has_moved = false;
    }
}

void skirmish_advance(struct skirmish *battle)
{
    assert(battle->truth.actor == NOBODY && battle->truth.verdict == VERDICT_OPEN);
    battle->truth.event_count = 0;
    while (battle->queue_at < battle->queue_length &&
           !unit_is_present(&battle->truth.units[battle->queue[battle->queue_at]]))
        battle->queue_at++;

    /* One past the end of the queue means that the round has been closed. */
    if (battle->queue_at < battle->queue_length) {
        open_turn(battle, battle->queue[battle->queue_at++]);
    } else if (battle->queue_at++ == battle->queue_length) {
        blow_release_aims(battle, NOBODY);
        field_clear_smoke(battle);
        objective_end_round(battle);
    } else {
        begin_round(battle);
    }
    fog_update(battle);
}

void skirmish_telegraph(struct skirmish *battle, int id, int target)
{
    struct view *truth = &battle->truth;
    struct unit *unit = &truth->units[id];
    assert(battle->queue_at == 0 && unit->presence == UNIT_ON_FIELD);
    assert(truth->units[target].side != unit->side && battle->sightings[target].seen);
    unit->named = target;
    fog_pass_on_tell(
        battle, view_add_event(truth, &(struct event){EVENT_TELL, id, target, unit->at,
                                                      truth->units[target].at, .verb = VERB_WAIT}));
}
