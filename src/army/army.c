#include "army/army.h"

#include "army/staff.h"

enum {
    CLUMP_MARGIN = 6, /* lets a squad march a round or two on one query */
    FIRE_ALARM_RADIUS = 2,
    QUIET_ROUNDS = 3,
    ASSIGN_BUDGET = 100 * 100 * 100 /* for a round: a deal costs the cube of the head count */
};

static const uint8_t alarm_turns[] = {
    [ALARM_FIRE] = 2, [ALARM_SIGHTING] = 1, [ALARM_LEADER_FELL] = 3, [ALARM_STRUCK] = 1};

void army_note(struct army *army, enum note_kind kind, const struct squad *squad, int unit,
               const char *what)
{
    GROW(army->notes, army->note_count, army->note_room);
    army->notes[army->note_count++] =
        (struct army_note){kind, squad ? (int)(squad - army->squads) : NOBODY, unit, what,
                           squad ? squad->told : (struct state_text){""}};
}

const struct unit *army_captain(const struct army *army)
{
    const struct skirmish *battle = army->kit.battle;
    const int id = battle->force[army->kit.side].captain;
    return id != NOBODY && unit_is_present(&battle->units[id]) ? &battle->units[id] : NULL;
}

void army_init(struct army *army, const struct army_kit *kit)
{
    const struct doctrine *doctrine = kit->doctrine;
    const int count = kit->battle->force[kit->side].count;
    *army = (struct army){.kit = *kit,
                          .squads = NEW(struct squad, doctrine->squad_count),
                          .soldiers = NEW(struct soldier, count),
                          .lift = NOBODY,
                          .tasks = NEW(struct task_state, doctrine->task_count)};
    for (int i = 0; i < kit->battle->setup->vehicle_count; i++)
        army->vehicle_at[i] = kit->battle->vehicles[i].at;
    for (int i = 0; i < count; i++) {
        army->soldiers[i].squad = NOBODY;
        if (kit->brain)
            mind_init(&army->soldiers[i].mind, kit->brain, &kit->tuning, kit->tally);
    }
    for (int i = 0; i < doctrine->squad_count; i++) {
        const struct squad_setup *setup = &doctrine->squads[i];
        const struct area start = area_around(setup->anchor, 1);
        army->squads[i] = (struct squad){
            .setup = setup,
            .formation = {.shape = setup->shape, .anchor = setup->anchor, .facing = setup->facing},
            .order = order_of(ORDER_HOLD, start),
            .task = NO_TASK,
            .stack = {{.kind = ORDER_HOLD, .place = start}},
            .depth = 1,
            .middle = setup->anchor,
            .foe = NOBODY,
            .broken_until = -1,
            .last_sighting = -QUIET_ROUNDS};
        /* Until it has orders, it does not stir. */
        army->squads[i].order.aggression = 0;
    }
}

void army_free(struct army *army)
{
    for (int i = 0; i < army->kit.battle->force[army->kit.side].count; i++)
        mind_free(&army->soldiers[i].mind);
    for (int i = 0; i < army->kit.doctrine->squad_count; i++) {
        free(army->squads[i].formation.slots);
        clump_free(&army->squads[i].clump);
    }
    clump_free(&army->own_clump);
    free(army->squads);
    free(army->soldiers);
    free(army->seen.ids);
    free(army->tasks);
    free(army->notes);
}

static void survey(struct army *army)
{
    const struct skirmish *battle = army->kit.battle;
    const struct force *enemy = &battle->force[!army->kit.side];
    for (int i = 0; i < battle->setup->vehicle_count; i++)
        if (!cell_same(army->vehicle_at[i], battle->vehicles[i].at) &&
            skirmish_side_sees(battle, army->kit.side, battle->vehicles[i].at))
            army->vehicle_at[i] = battle->vehicles[i].at;
    army->seen.count = 0;
    for (int id = enemy->first; id < enemy->first + enemy->count; id++) {
        if (battle->units[id].seen) {
            GROW(army->seen.ids, army->seen.count, army->seen.room);
            army->seen.ids[army->seen.count++] = id;
            army->last_contact = battle->round;
        }
    }
    for (int i = 0; i < army->kit.doctrine->squad_count; i++)
        squad_survey(army, &army->squads[i]);
}

static void begin_round(struct army *army)
{
    const int count = army->kit.doctrine->squad_count;
    army->assign_credit = ASSIGN_BUDGET;
    army->lift = NOBODY;
    survey(army);
    membership_review(army);
    commander_review(army);
    /* A different squad has first call on the budget for deals each round. */
    for (int i = 0; i < count; i++)
        squad_update(army, &army->squads[(i + army->kit.battle->round) % count]);
}

static void raise_alarm(struct army *army, int id, enum alarm alarm)
{
    if (id == NOBODY || army->kit.battle->units[id].side != army->kit.side)
        return;
    struct soldier *soldier = army_soldier(army, id);
    soldier->alarms[alarm] = alarm_turns[alarm];
    if (soldier->squad != NOBODY)
        army_note(army, NOTE_STIMULUS, &army->squads[soldier->squad], id, alarm_names[alarm]);
}

static void alarm_squad(struct army *army, const struct squad *squad, enum alarm alarm)
{
    for (int i = 0; i < squad->formation.count; i++)
        raise_alarm(army, squad->formation.slots[i].unit, alarm);
}

static void notice_sighting(struct army *army, int watcher)
{
    const int number = army_soldier(army, watcher)->squad;
    if (number == NOBODY)
        return;
    struct squad *squad = &army->squads[number];
    if (army->kit.battle->round - squad->last_sighting >= QUIET_ROUNDS)
        alarm_squad(army, squad, ALARM_SIGHTING);
    squad->last_sighting = army->kit.battle->round;
}

static void notice_firepot(struct army *army, struct cell at)
{
    for (int y = at.y - FIRE_ALARM_RADIUS; y <= at.y + FIRE_ALARM_RADIUS; y++)
        for (int x = at.x - FIRE_ALARM_RADIUS; x <= at.x + FIRE_ALARM_RADIUS; x++)
            raise_alarm(army, skirmish_occupant(army->kit.battle, (struct cell){x, y}), ALARM_FIRE);
}

/* When a leader falls, its own squad breaks, and so do those that followed it. */
static void notice_fall(struct army *army, int id)
{
    const struct skirmish *battle = army->kit.battle;
    const struct squad *own = &army->squads[army_soldier(army, id)->squad];
    const bool is_captain = id == battle->force[army->kit.side].captain;
    commander_count_death(army, own);
    membership_remove(army, id);
    if (!battle->units[id].class->leads)
        return;
    survey(army);
    for (int i = 0; i < army->kit.doctrine->squad_count; i++) {
        struct squad *squad = &army->squads[i];
        const bool followed = squad == own || commander_has_together(army, squad, own) ||
                              (is_captain && squad->order.kind == ORDER_FOLLOW);
        if (followed && squad->formation.count > 0) {
            alarm_squad(army, squad, ALARM_LEADER_FELL);
            squad_break(army, squad);
        }
    }
}

static void notice_arrival(struct army *army, int id)
{
    struct squad *squad = army->squads;
    while (id >= squad->setup->first + squad->setup->count)
        squad++;
    membership_add(army, squad, id);
    /* Under a human, the captain's own squad is its escort until it is told otherwise. */
    if (army->under_human && id == army->kit.battle->force[army->kit.side].captain) {
        squad->order = order_of(ORDER_FOLLOW, squad->order.place);
        machine_start(army, squad, ORDER_FOLLOW, squad->order.place);
    }
}

void army_notice(struct army *army)
{
    const struct skirmish *battle = army->kit.battle;
    const int side = army->kit.side;
    for (int i = 0; i < battle->event_count; i++) {
        const struct event *event = &battle->events[i];
        const bool is_ours = event->unit != NOBODY && battle->units[event->unit].side == side;
        for (int squad = 0; squad < army->kit.doctrine->squad_count; squad++)
            if (area_holds(army->squads[squad].clump.region, event->to))
                clump_notice(&army->squads[squad].clump, battle, side, event);

        if (event->kind == EVENT_ARRIVAL && is_ours)
            notice_arrival(army, event->unit);
        else if (event->kind == EVENT_FALL && is_ours)
            notice_fall(army, event->unit);
        else if (event->kind == EVENT_SIGHTING && !is_ours)
            notice_sighting(army, event->target);
        else if (event->deed == DEED_FIREPOT)
            notice_firepot(army, event->to);
        else if (event->deed == DEED_ATTACK && event->outcome.effect == EFFECT_DONE)
            raise_alarm(army, event->target, ALARM_STRUCK);
    }
    if (battle->event_count > 0 && battle->events[0].kind == EVENT_ROUND)
        begin_round(army);
}

static const struct clump *perceive(struct army *army, struct squad *squad, struct cell at)
{
    const struct skirmish *battle = army->kit.battle;
    struct clump *clump = army->kit.layers.clumps ? &squad->clump : &army->own_clump;
    struct area region = area_around(at, 0);
    if (army->kit.layers.clumps) {
        if (clump_serves(clump, battle, at))
            return clump;
        for (int i = 0; i < squad->formation.count; i++)
            region = area_joined(region,
                                 area_around(battle->units[squad->formation.slots[i].unit].at, 0));
        region = area_grown(region, CLUMP_MARGIN);
    }
    clump_refresh(clump, battle, army->kit.side, area_grown(region, clump_radius(battle)));
    army->queries++;
    return clump;
}

struct unit_command army_decide(struct army *army, struct plan_notes *notes)
{
    const struct skirmish *battle = army->kit.battle;
    const int id = battle->actor;
    struct soldier *soldier = army_soldier(army, id);
    struct squad *squad = &army->squads[soldier->squad];
    const struct duty duty = squad_duty_for(army, squad, id);

    /* Field by field, since zeroing all that it may come to keep would cost more than the rest. */
    struct scene scene;
    scene.battle = battle;
    scene.pathfinder = army->kit.pathfinder;
    scene.clump = perceive(army, squad, battle->units[id].at);
    scene.blackboard = &squad->blackboard;
    scene.duty = &duty;
    scene.alarms = soldier->alarms;
    scene.id = id;
    scene_survey(&scene);
    if (scene.foe_count > 0 && squad->last_sighting > 0)
        squad->last_sighting = battle->round;

    struct rng rng = dice_stream(battle->dice, battle->round, STREAM_MIND + id);
    soldier->state = scene_state(&scene);
    soldier->has_decided = true;
    return unit_mind_decide(&soldier->mind, &scene, &rng, &soldier->decision, notes);
}

void army_end_turn(struct army *army, int id)
{
    uint8_t *alarms = army_soldier(army, id)->alarms;
    for (int i = 0; i < ALARMS; i++)
        alarms[i] = (uint8_t)max_int(alarms[i] - 1, 0);
}

void army_order(struct army *army, int number, const struct order *order)
{
    struct squad *squad = &army->squads[number];
    survey(army);
    squad->task = NO_TASK;
    army->assign_credit = ASSIGN_BUDGET;
    squad_take_order(army, squad, order);
    squad_update(army, squad);
}

void army_reshape(struct army *army, int number, const struct shape *shape)
{
    struct squad *squad = &army->squads[number];
    survey(army);
    squad->formation.shape = shape;
    squad->formation.stale = true;
    army->assign_credit = ASSIGN_BUDGET;
    squad_place_slots(army, squad);
}

void army_take_over(struct army *army, bool by_human)
{
    army->under_human = by_human;
    army->reassign = true;
    if (!by_human && army->kit.battle->round > 0)
        begin_round(army);
}

bool army_is_by_hand(const struct army *army, int id)
{
    return army->under_human && (id == army->kit.battle->force[army->kit.side].captain ||
                                 army->squads[army_soldier(army, id)->squad].by_hand);
}
