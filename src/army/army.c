#include "army/army.h"

#include <assert.h>

#include "army/commander/runners.h"
#include "army/squad/control.h"
#include "army/squad/under_fire.h"
#include "army/unit/places.h"
#include "army/unit/threat.h"
#include "army/unit/unit_facts.h"

enum {
    FIRE_ALARM_RADIUS = 2,
    ASSIGN_BUDGET = 100 * 100 * 100 /* limits the work of assigning slots in a round */
};

static void init_minds(struct army *army, const struct army_config *config, int count)
{
    struct tuning tuning = config->tuning;
    tuning.keep = config->unit_profile->keep;
    army->values = &config->unit_profile->values;
    army->footings =
        ARENA_NEW(&army->arena, struct footing, config->view->force[!config->view->side].count);
    if (config->unit_profile->drills)
        army->drills = ARENA_NEW(&army->arena, struct network *, army->squad_count);
    for (int i = 0; army->drills && i < army->squad_count; i++)
        army->drills[i] = network_new(tuning.capacity, tuning.length, tuning.after_use);
    for (int i = 0; i < count; i++)
        (army->drills ? mind_init_borrower : mind_init)(&army->minds[i].mind, config->brain,
                                                        &tuning, config->tally);
}

void army_init(struct army *army, const struct army_config *config)
{
    const struct tree_spec *tree_spec = config->tree_spec;
    const struct force *force = &config->view->force[config->view->side];
    struct arena arena = {0};
    struct squad *squads = ARENA_NEW(&arena, struct squad, tree_spec->squad_count);
    *army = (struct army){.intel = {config->view, config->pathfinder, config->dice, tree_spec->home,
                                    .enemy_home = config->enemy_home},
                          .commander = {.uses_tree = config->layers.task_tree,
                                        .squads = squads,
                                        .reports = &army->reports},
                          .squads = squads,
                          .squad_count = tree_spec->squad_count,
                          .values = &default_valuation,
                          .stalemate.caution = 1,
                          .dossier = dossier_new(config->enemy_squads),
                          .pickup = NOBODY,
                          .shares_clumps = config->layers.clumps,
                          .arena = arena};
    runners_recall(&army->intel);
    army->membership = membership_new(&army->arena, squads, army->squad_count, force);
    army->minds = ARENA_NEW(&army->arena, struct unit_mind, force->count);
    task_tree_init(&army->commander.tree, &army->arena, tree_spec, &army->intel, squads);
    for (int i = 0; i < army->squad_count; i++)
        squads[i] = squad_new(i, &tree_spec->squads[i], &army->intel, &army->reports,
                              config->layers.formations);
    if (config->brain)
        init_minds(army, config, force->count);
}

void army_free(struct army *army)
{
    for (int i = 0; i < army->intel.view->force[army->intel.view->side].count; i++)
        mind_free(&army->minds[i].mind);
    for (int i = 0; i < army->squad_count; i++)
        squad_free(&army->squads[i]);
    for (int i = 0; army->drills && i < army->squad_count; i++)
        free(army->drills[i]);
    dossier_free(&army->dossier);
    clump_free(&army->own_clump);
    free(army->intel.seen.ids);
    free(army->reports.items);
    arena_free(&army->arena);
}

static void survey(struct army *army)
{
    intel_survey(&army->intel);
    for (int i = 0; i < army->squad_count; i++)
        squad_survey(&army->squads[i]);
}

static void update_pickup(struct army *army)
{
    army->pickup = NOBODY;
    for (const struct squad *squad = army->squads; squad < army->squads + army->squad_count;
         squad++)
        if (squad->formation.count > 0 && squad->intent.offers_pickup)
            army->pickup = squad->order.vehicle;
}

static void begin_round(struct army *army)
{
    survey(army);
    if (membership_review(&army->membership))
        army->commander.must_reassign = true;
    if (army->commander.uses_tree && !army->intel.under_human &&
        runners_review(&army->intel, army->squads, army->squad_count,
                       (int)army->values->runners.range, army->values->runners.share))
        survey(army);
    commander_review(&army->commander);
    /* A different squad gets first use of the budget each round. */
    for (int i = 0, budget = ASSIGN_BUDGET; i < army->squad_count; i++)
        squad_update(&army->squads[(i + army->intel.view->round) % army->squad_count], &budget);
    update_pickup(army);
}

static void raise_alarm(struct army *army, int id, enum alarm alarm)
{
    if (id == NOBODY || army->intel.view->units[id].side != army->intel.view->side)
        return;
    const struct squad *squad = army_squad_of(army, id);
    unit_mind_alarm(army_mind(army, id), alarm);
    if (squad)
        reports_add(&army->reports, REPORT_STIMULUS, squad->number, id, alarm_names[alarm]);
}

static void alarm_squad(struct army *army, const struct squad *squad, enum alarm alarm)
{
    for (int i = 0; i < squad->formation.count; i++)
        raise_alarm(army, squad->formation.slots[i].unit, alarm);
}

static void notice_sighting(struct army *army, int watcher)
{
    struct squad *squad = army_squad_of(army, watcher);
    if (squad && squad_sight_enemy(squad))
        alarm_squad(army, squad, ALARM_SIGHTING);
}

static void notice_firepot(struct army *army, struct cell at)
{
    for (int y = at.y - FIRE_ALARM_RADIUS; y <= at.y + FIRE_ALARM_RADIUS; y++)
        for (int x = at.x - FIRE_ALARM_RADIUS; x <= at.x + FIRE_ALARM_RADIUS; x++)
            raise_alarm(army, view_occupant(army->intel.view, (struct cell){x, y}), ALARM_FIRE);
}

/* When a leader falls, its own squad breaks, and so do those that followed it. */
static void notice_fall(struct army *army, int id)
{
    const struct view *view = army->intel.view;
    const int own = army_squad_of(army, id)->number;
    const bool is_captain = id == view->force[view->side].captain;
    task_tree_count_death(&army->commander.tree, own);
    membership_remove(&army->membership, id);
    army->commander.must_reassign = true;
    if (!view->units[id].class->leads)
        return;
    survey(army);
    for (int i = 0; i < army->squad_count; i++) {
        struct squad *squad = &army->squads[i];
        const bool followed = i == own || task_tree_share_leader(&army->commander.tree, i, own) ||
                              (is_captain && squad->order.kind == ORDER_FOLLOW);
        if (followed && squad->formation.count > 0) {
            alarm_squad(army, squad, ALARM_LEADER_FELL);
            squad_break(squad);
        }
    }
    update_pickup(army);
}

static void notice_attack(struct army *army, const struct event *event)
{
    const struct view *view = army->intel.view;
    if (view->units[event->target].side != view->side) {
        for (int i = 0; i < army->squad_count; i++)
            under_fire_note_reply(&army->squads[i], event->from);
        return;
    }
    if (army_squad_of(army, event->target))
        under_fire_note_attack(army_squad_of(army, event->target), event);
    if (event->outcome.result == TURN_DONE)
        raise_alarm(army, event->target, ALARM_STRUCK);
}

static void notice_arrival(struct army *army, int id)
{
    struct squad *squad = army->squads;
    while (id >= squad->setup->first + squad->setup->count)
        squad++;
    membership_add(&army->membership, squad, id);
    army->commander.must_reassign = true;
    /* Under a human, the captain's squad follows the captain until it is given another order. */
    if (army->intel.under_human && id == army->intel.view->force[army->intel.view->side].captain) {
        const struct order escort = order_of(ORDER_FOLLOW, squad->order.place);
        squad_take_order(squad, &escort);
    }
}

/* How many more of the posts that score the side holds than its enemy. */
static int lead_in_posts(const struct view *view)
{
    int lead = 0;
    for (int i = 0; i < view->setup->zone_count; i++)
        if (view->setup->zones[i].scores && view->holder[i] != NOBODY)
            lead += view->holder[i] == view->side ? 1 : -1;
    return lead;
}

void army_notice(struct army *army)
{
    const struct view *view = army->intel.view;
    const int side = view->side;
    for (int i = 0; i < view->event_count; i++) {
        const struct event *event = &view->events[i];
        const bool is_ours = event->unit != NOBODY && view->units[event->unit].side == side;
        /* An action moves nobody, so it changes no clump. */
        for (int squad = 0; event->kind != EVENT_VERB && squad < army->squad_count; squad++)
            if (area_holds(army->squads[squad].clump.region, event->to))
                clump_notice(&army->squads[squad].clump, view, event);
        stalemate_notice(&army->stalemate, event);

        if (event->kind == EVENT_ARRIVAL && is_ours)
            notice_arrival(army, event->unit);
        else if (event->kind == EVENT_FALL && is_ours)
            notice_fall(army, event->unit);
        else if (event->kind == EVENT_SIGHTING)
            notice_sighting(army, event->target);
        else if (event->verb == VERB_FIREPOT)
            notice_firepot(army, event->to);
        else if (event->verb == VERB_ATTACK)
            notice_attack(army, event);
    }
    if (view->event_count > 0 && view->events[0].kind == EVENT_ROUND) {
        begin_round(army);
        stalemate_begin_round(&army->stalemate, army->values, army->intel.seen.count > 0,
                              lead_in_posts(view));
    }
}

/* Returns an up-to-date clump for a unit at this cell. */
static const struct clump *perceive(struct army *army, struct squad *squad, struct cell at)
{
    const struct view *view = army->intel.view;
    if (army->shares_clumps) {
        army->queries += squad_perceive(squad, at);
        return &squad->clump;
    }
    army->queries++;
    clump_refresh(&army->own_clump, view, area_around(at, clump_radius(view)));
    return &army->own_clump;
}

/* All that a unit needs in order to decide. It points into itself. */
struct turn_context {
    struct squad *squad;
    struct unit_mind *self;
    struct duty duty;
    struct scene scene;
};

static void open_context(struct army *army, int id, struct turn_context *context)
{
    const struct view *view = army->intel.view;
    const struct member member = *membership_of(&army->membership, id);
    struct squad *squad = context->squad = &army->squads[member.squad];
    context->self = army_mind(army, id);
    context->duty = squad_duty_for(squad, &squad->formation.slots[member.slot], army->pickup);
    if (army->drills)
        mind_borrow(&context->self->mind, army->drills[squad->number]);

    /* Set field by field, since zeroing the scene's caches would cost more than all the rest. */
    struct scene *scene = &context->scene;
    scene->view = view;
    scene->pathfinder = army->intel.pathfinder;
    scene->clump = perceive(army, squad, view->units[id].at);
    scene->footings = army->footings;
    scene->blackboard = &squad->blackboard;
    scene->duty = &context->duty;
    scene->alarms = context->self->alarms;
    scene->values = army->values;
    scene->caution = army->stalemate.caution;
    scene->id = id;
    scene_survey(scene);
}

static void close_context(const struct army *army, const struct turn_context *context)
{
    if (army->drills)
        mind_give_back(&context->self->mind);
}

/* Units in formation end their turn facing its front, which puts them in rank. The exception is a
 * guard whose danger would then be outside its front arc. */
static void face_formation_front(const struct turn_context *context, struct unit_command *command)
{
    const struct cell end = path_end(&command->path, context->scene.me->at);
    const struct unit facing_front = {.at = end, .facing = threat_facing(&context->scene, end)};
    command->front = facing_front.facing;
    command->faces_front = !context->duty.loose &&
                           (command->verb != VERB_BLOCK || unit_faces(&facing_front, command->aim));
}

struct unit_command army_decide(struct army *army, struct plan_notes *notes)
{
    const struct view *view = army->intel.view;
    const int id = view->actor;
    assert(id != NOBODY && view->units[id].side == view->side);
    struct turn_context context;
    open_context(army, id, &context);
    /* Enemies that stay in sight raise no new alarm, once the squad has had its first sighting. */
    if (context.scene.foe_count > 0 && context.squad->last_sighting > 0)
        squad_sight_enemy(context.squad);

    struct rng rng = dice_stream(army->intel.dice, view->round, STREAM_MIND + id);
    struct unit_command command = unit_mind_decide(context.self, &context.scene, &rng, notes);
    face_formation_front(&context, &command);
    close_context(army, &context);
    return command;
}

bool army_is_routed(const struct army *army, int id)
{
    const struct squad *squad = army_squad_of(army, id);
    return army->intel.view->edition == EDITION_CURRENT && squad && squad_is_broken(squad) &&
           !army_mind(army, id)->alarms[ALARM_LEADER_FELL];
}

struct unit_command army_run_home(struct army *army)
{
    struct turn_context context;
    open_context(army, army->intel.view->actor, &context);
    struct scene *scene = &context.scene;
    const struct choice *choice = context.duty.dismount
                                      ? places_try(scene, PLACE_STAY, VERB_LEAVE, TARGET_NONE)
                                      : places_try(scene, PLACE_POST, VERB_BLOCK, TARGET_NONE);
    if (!choice->possible)
        choice = places_try(scene, PLACE_POST, VERB_WAIT, TARGET_NONE);
    close_context(army, &context);
    return choice->command;
}

/* A cheap test that errs towards yes. In a large battle it saves opening most units' contexts. */
static bool may_reach_enemy(const struct view *view, const struct unit *unit)
{
    const struct area around = area_around(unit->at, unit_reach(view, unit) + 1);
    struct index_walk walk = index_walk(&view->index, !view->side, around);
    return index_next(&walk) != NOTHING;
}

struct army_tell army_choose_tell(struct army *army, int id)
{
    const struct unit *unit = &army->intel.view->units[id];
    struct army_tell tell = {NOBODY, NULL};
    if (!army->drills || unit->presence != UNIT_ON_FIELD || unit->fighter.stunned ||
        army_is_by_hand(army, id) || army_is_routed(army, id) ||
        !may_reach_enemy(army->intel.view, unit))
        return tell;
    struct turn_context context;
    open_context(army, id, &context);
    const struct unit_mind *self = context.self;
    tell.target = unit_mind_choose_tell(context.self, &context.scene);
    if (tell.target != NOBODY)
        tell.method = &self->mind.brain->domain.methods[self->tell.promise.link.method];
    close_context(army, &context);
    return tell;
}

bool army_drill_of(const struct army *army, int id, struct drill *drill)
{
    const struct unit_mind *self = army_mind(army, id);
    if (!army->drills || !self->has_decided || self->decision.origin != ORIGIN_RECYCLED)
        return false;
    const struct domain *domain = &self->mind.brain->domain;
    const struct tuning *tuning = &self->mind.tuning;
    const struct link *link = &self->decision.link;
    *drill = (struct drill){class_stock(view_mount(army->intel.view, &army->intel.view->units[id])),
                            &domain->tasks[link->task], .method = &domain->methods[link->method],
                            .step = link->steps[0]};
    for (int i = 0; i < tuning->class_count; i++) {
        const struct fact *fact = &unit_vocabulary.facts[tuning->class_facts[i]];
        if (fact != unit_class_fact)
            drill->circumstances[drill->circumstance_count++] =
                (struct circumstance){fact, self->drill_class.value[i]};
    }
    return true;
}

void army_order(struct army *army, int number, const struct order *order)
{
    survey(army);
    army->commander.tree.task_of[number] = NO_TASK;
    squad_take_order(&army->squads[number], order);
    squad_update(&army->squads[number], &(int){ASSIGN_BUDGET});
    update_pickup(army);
}

void army_reshape(struct army *army, int number, const struct shape *shape)
{
    survey(army);
    squad_reshape(&army->squads[number], shape);
    squad_place_slots(&army->squads[number], &(int){ASSIGN_BUDGET});
}

void army_take_over(struct army *army, bool by_human)
{
    army->intel.under_human = by_human;
    runners_recall(&army->intel);
    army->commander.must_reassign = true;
    if (!by_human && army->intel.view->round > 0)
        begin_round(army);
}
