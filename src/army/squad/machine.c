#include "army/squad/machine.h"

#include <string.h>

#include "army/squad/hindrance.h"
#include "army/squad/journey.h"
#include "army/squad/under_fire.h"
#include "army/squad/way.h"

enum {
    LONGEST_CHASE = 8, /* cells that a fight may draw it from its task */
    LONGEST_LEG = 20,  /* rounds */
    MOST_CHANGES = 8   /* of state, in one round */
};

enum update { RUNNING, CHANGED, DONE };

/* What a state does on contact. */
enum reaction { PASS_IT_UP, IGNORE_IT, FIGHT, FIGHT_IF_ON_THE_WAY };

struct state {
    void (*enter)(struct squad *squad, struct frame *frame);
    enum update (*update)(struct squad *squad, struct frame *frame);
    enum reaction on_contact;
};

static const struct state states[ORDER_KINDS];

static int round_of(const struct squad *squad)
{
    return squad->intel->view->round;
}

static enum update push(struct squad *squad, enum order_kind kind, struct area place)
{
    if (squad->depth == MACHINE_DEPTH)
        return RUNNING;
    struct frame *frame = &squad->stack[squad->depth++];
    *frame = (struct frame){kind, place, .since = round_of(squad)};
    if (states[kind].enter)
        states[kind].enter(squad, frame);
    return CHANGED;
}

static enum update head_for(struct squad *squad, struct cell goal, int stop_short)
{
    squad->intent.goal = goal;
    squad->intent.stop_short = stop_short;
    return RUNNING;
}

static void enter_here_if_nowhere(struct squad *squad, struct frame *frame)
{
    if (frame->place.width == 0)
        frame->place = area_around(squad->middle, 1);
}

static enum update update_move(struct squad *squad, struct frame *frame)
{
    return squad_is_near(squad, frame->place, 1)
               ? DONE
               : head_for(squad, intel_centre(squad->intel, frame->place), 0);
}

/* Whether the squad stands on a zone that decides the battle. */
static bool guards_objective(const struct squad *squad)
{
    return squad->order.zone >= 0 &&
           setup_zone_matters(squad->intel->view->setup, squad->order.zone);
}

/* Charges the shooter if it may and can; or else takes cover, if it may. */
static enum update answer_fire(struct squad *squad)
{
    const bool charges = squad_aggression(squad) > 0 && !squad_is_banned(squad, BAN_FIGHT) &&
                         !squad_is_banned(squad, BAN_PURSUE) && !squad->under_fire.has_charged &&
                         under_fire_quarry(squad) != NOBODY;
    if (!charges && (squad_is_banned(squad, BAN_WITHDRAW) || guards_objective(squad)))
        return RUNNING;
    const struct area place = area_around(charges ? squad->middle : under_fire_refuge(squad), 0);
    if (push(squad, charges ? ORDER_ATTACK : ORDER_HOLD, place) != CHANGED)
        return RUNNING;
    squad->stack[squad->depth - 1].answers_fire = true;
    squad->under_fire.has_charged |= charges;
    squad->under_fire.shots = 0;
    return CHANGED;
}

static enum update update_hold(struct squad *squad, struct frame *frame)
{
    const struct area place = frame->place;
    const bool is_there = squad_is_near(squad, place, frame->answers_fire ? 1 : NEAR_CELLS);
    if (frame->answers_fire &&
        (!under_fire_goes_on(squad) || (is_there && under_fire_needs_answer(squad))))
        return DONE;
    if (!is_there && !frame->answers_fire)
        return push(squad, ORDER_MOVE, area_grown(place, NEAR_CELLS - 2));
    if (frame == squad->stack && frame->kind != ORDER_MAN && !journey_is_under_way(squad) &&
        under_fire_needs_answer(squad) && answer_fire(squad) == CHANGED)
        return CHANGED;
    squad->intent.bounded = true;
    squad->intent.bounds = area_grown(place, squad_aggression(squad));
    return head_for(squad, intel_centre(squad->intel, place), 0);
}

static enum update update_capture(struct squad *squad, struct frame *frame)
{
    const struct view *view = squad->intel->view;
    const bool is_ours = squad->order.zone >= 0 && view->holder[squad->order.zone] == view->side;
    return is_ours && squad_is_near(squad, frame->place, 1) ? DONE : update_hold(squad, frame);
}

/* Returns the enemy that the order names or describes, if one is in sight; or else the nearest. */
static int choose_quarry(const struct squad *squad)
{
    const struct view *view = squad->intel->view;
    const struct order *order = &squad->order;
    if (order->quarry != NOBODY && view->units[order->quarry].presence == UNIT_ON_FIELD)
        return order->quarry;
    if (order->quarry_class == ANY)
        return squad->foe;
    const struct unit_class *class = &view->setup->classes[order->quarry_class];
    const int quarry = intel_nearest_enemy(squad->intel, squad->middle, class);
    return quarry != NOBODY ? quarry : squad->foe;
}

/* Whether a squad that has turned aside to fight should go back to what it was doing. A charge at a
 * shooter goes on for as long as the shots do, unless it leaves an objective unguarded. */
static bool should_break_off(struct squad *squad, const struct frame *frame)
{
    if ((!frame->answers_fire || guards_objective(squad)) &&
        !area_holds(area_grown(frame->place, LONGEST_CHASE), squad->middle)) {
        squad->no_contact_until = round_of(squad) + 2;
        return true;
    }
    if (frame->answers_fire)
        return under_fire_quarry(squad) == NOBODY ||
               (!under_fire_goes_on(squad) && squad->foe_gap > CONTACT_CELLS);
    return squad->foe_gap > squad_aggression(squad) + 2 * CONTACT_CELLS ||
           (journey_is_under_way(squad) && !journey_end_is_held(squad) &&
            journey_enemies_ahead(squad) == 0);
}

static enum update update_attack(struct squad *squad, struct frame *frame)
{
    const bool is_child = frame != squad->stack;
    if (is_child && should_break_off(squad, frame))
        return DONE;
    const int quarry = frame->answers_fire ? squad->under_fire.shooter
                       : is_child          ? squad->foe
                                           : choose_quarry(squad);
    if (quarry == NOBODY)
        return push(squad, ORDER_SEARCH, frame->place);
    squad->has_last_seen = true;
    squad->last_seen = squad->intel->view->units[quarry].at;
    squad->intent.quarry = quarry;
    return head_for(squad, squad->last_seen, 2 + squad->formation.count / 40);
}

static enum update update_regroup(struct squad *squad, struct frame *frame)
{
    const int rounds = round_of(squad) - frame->since;
    return rounds >= 2 || (rounds > 0 && formation_scatter(&squad->formation) <= STEP)
               ? DONE
               : head_for(squad, intel_centre(squad->intel, frame->place), 0);
}

/* In order: where the enemy was last seen, the order's place, the enemy's home, random cells. */
static void next_place_to_search(struct squad *squad, struct frame *frame)
{
    const struct view *view = squad->intel->view;
    frame->since = round_of(squad);
    if (squad->has_last_seen) {
        squad->has_last_seen = false;
        frame->place = area_around(squad->last_seen, 0);
    } else if (frame->leg++ == 0 && squad->order.place.width > 0) {
        frame->place = squad->order.place;
    } else if (frame->leg <= 2 &&
               !squad_is_near(squad, area_around(squad->intel->enemy_home, 0), NEAR_CELLS)) {
        frame->leg = 2;
        frame->place = area_around(squad->intel->enemy_home, 0);
    } else {
        struct rng rng = dice_stream(squad->intel->dice, view->round,
                                     STREAM_MIND + MOST_UNITS + squad->setup->first);
        const int x = rng_below(&rng, view->map->width);
        frame->place = area_around((struct cell){x, rng_below(&rng, view->map->height)}, 0);
    }
}

static enum update update_search(struct squad *squad, struct frame *frame)
{
    /* With an enemy in sight, a child search is done. An ordered one closes in until contact. */
    if (squad->foe != NOBODY)
        return frame != squad->stack ? DONE
                                     : head_for(squad, squad->intel->view->units[squad->foe].at, 1);
    if (squad_is_near(squad, frame->place, 2) || round_of(squad) - frame->since > LONGEST_LEG)
        next_place_to_search(squad, frame);
    return head_for(squad, intel_centre(squad->intel, frame->place), 0);
}

/* Walks from end to end of the place, along its longer side. */
static enum update update_patrol(struct squad *squad, struct frame *frame)
{
    const struct area place = frame->place;
    struct cell end = area_centre(place);
    if (place.width >= place.height)
        end.x = frame->leg % 2 ? place.x + place.width - 1 : place.x;
    else
        end.y = frame->leg % 2 ? place.y + place.height - 1 : place.y;
    end = oriented_cell(intel_orientation(squad->intel), place, end);
    frame->leg++;
    head_for(squad, end, 0);
    return push(squad, ORDER_MOVE, area_around(end, 0));
}

static enum update update_follow(struct squad *squad, struct frame *frame)
{
    const struct unit *captain = intel_captain(squad->intel);
    frame->place = area_around(squad->middle, 1);
    return captain ? head_for(squad, captain->at, squad_has_leader(squad) ? 0 : 3) : DONE;
}

static void enter_retreat(struct squad *squad, struct frame *frame)
{
    if (frame->place.width == 0)
        frame->place = area_around(squad->intel->home, 1);
}

static enum update update_retreat(struct squad *squad, struct frame *frame)
{
    const bool broken = squad_is_broken(squad);
    squad->intent.loose = broken;
    head_for(squad, intel_centre(squad->intel, frame->place), 0);
    return broken ? RUNNING : update_move(squad, frame);
}

static enum update update_man(struct squad *squad, struct frame *frame)
{
    const struct view *view = squad->intel->view;
    const struct vehicle *vehicle = &view->vehicles[squad->order.vehicle];
    if (frame != squad->stack && squad_crews(squad, squad->order.vehicle))
        return DONE;
    const bool is_free = !vehicle->missing && vehicle->riders == 0;
    frame->place = area_around(vehicle->at, 1);
    for (int i = 0, least = INT_MAX; is_free && i < squad->formation.count; i++) {
        const struct slot *slot = &squad->formation.slots[i];
        const struct unit *unit = &view->units[slot->unit];
        /* The nearest unit is the crew, but a leader or a healer only if there is nobody else. */
        const int cost = cell_distance(slot->unit_at, vehicle->at) +
                         20 * STEP * (unit->class->leads || unit->fighter.heals > 1);
        if (unit->vehicle == NOBODY && cost < least) {
            least = cost;
            squad->intent.crew = slot->unit;
        }
    }
    return update_hold(squad, frame);
}

/* Mans the vehicle, drives to the captain, waits for it to board, and drives to the place. */
static enum update update_fetch(struct squad *squad, struct frame *frame)
{
    const struct unit *captain = intel_captain(squad->intel);
    const struct vehicle *wagon = &squad->intel->view->vehicles[squad->order.vehicle];
    if (!captain)
        return DONE;
    if (!squad_crews(squad, squad->order.vehicle))
        return push(squad, ORDER_MAN, (struct area){0});
    const bool aboard = captain->vehicle == squad->order.vehicle;
    if (aboard && area_holds(frame->place, wagon->at))
        return DONE;
    squad->intent.loose = true;
    squad->intent.offers_pickup = aboard || cell_within(captain->at, wagon->at, NEAR_CELLS);
    return head_for(squad, aboard ? intel_centre(squad->intel, frame->place) : captain->at, 0);
}

static const struct state states[ORDER_KINDS] = {
    [ORDER_MOVE] = {enter_here_if_nowhere, update_move, PASS_IT_UP},
    [ORDER_ATTACK] = {enter_here_if_nowhere, update_attack, IGNORE_IT},
    [ORDER_HOLD] = {enter_here_if_nowhere, update_hold, FIGHT_IF_ON_THE_WAY},
    [ORDER_CAPTURE] = {enter_here_if_nowhere, update_capture, FIGHT_IF_ON_THE_WAY},
    [ORDER_MAN] = {NULL, update_man, FIGHT_IF_ON_THE_WAY},
    [ORDER_FOLLOW] = {NULL, update_follow, FIGHT},
    [ORDER_PATROL] = {enter_here_if_nowhere, update_patrol, FIGHT},
    [ORDER_SEARCH] = {next_place_to_search, update_search, PASS_IT_UP},
    [ORDER_RETREAT] = {enter_retreat, update_retreat, IGNORE_IT},
    [ORDER_REGROUP] = {enter_here_if_nowhere, update_regroup, PASS_IT_UP},
    [ORDER_FETCH] = {enter_retreat, update_fetch, IGNORE_IT},
};

/* Offers contact to each state from the top down. If none handles it, the squad fights. */
static void signal_contact(struct squad *squad)
{
    int level = squad->depth - 1;
    while (level > 0 && states[squad->stack[level].kind].on_contact == PASS_IT_UP)
        level--;
    const enum reaction reaction = states[squad->stack[level].kind].on_contact;
    if (reaction == IGNORE_IT || (reaction == FIGHT_IF_ON_THE_WAY && level == squad->depth - 1))
        return;
    if (squad_doing(squad) == ORDER_REGROUP && squad->depth > 1)
        squad->depth--;
    push(squad, ORDER_ATTACK, (struct area){0});
}

void machine_start(struct squad *squad, enum order_kind kind, struct area place)
{
    squad->depth = 0;
    push(squad, kind, place);
}

static void run_states(struct squad *squad)
{
    enum update result = CHANGED;
    for (int changes = 0; result != RUNNING && changes < MOST_CHANGES; changes++) {
        struct frame *frame = &squad->stack[squad->depth - 1];
        result = states[frame->kind].update(squad, frame);
        if (result == DONE && squad->depth > 1) {
            squad->depth--;
            /* A squad that turned aside to fight closes up before it goes on, if it is left alone.
             */
            if (frame->kind == ORDER_ATTACK && formation_scatter(&squad->formation) > 2 * STEP &&
                !(journey_is_under_way(squad) && squad_is_in_contact(squad)))
                push(squad, ORDER_REGROUP, (struct area){0});
        } else if (result == DONE) {
            squad->finished = squad->has_arrived = true;
            machine_start(squad, ORDER_HOLD, frame->place);
        }
    }
}

static void report(struct squad *squad, enum hindrance hindrance)
{
    const struct state_text state = squad_state_text(squad);
    if (strcmp(state.text, squad->reported.text) != 0) {
        squad->reported = state;
        reports_add(squad->reports, REPORT_STATE, squad->number, NOBODY, NULL)->state = state;
    }
    if (hindrance != squad->hindrance && hindrance != HINDRANCE_NONE)
        reports_add(squad->reports, REPORT_HINDRANCE, squad->number, NOBODY,
                    hindrance_texts[hindrance].why);
    squad->hindrance = hindrance;
}

void machine_run(struct squad *squad)
{
    squad->intent =
        (struct intent){.goal = squad->formation.anchor, .quarry = NOBODY, .crew = NOBODY};
    if (!cell_within(squad->middle, squad->stood_at, 1)) {
        squad->stood_at = squad->middle;
        squad->stood_since = round_of(squad);
    }
    squad->has_arrived =
        squad->has_arrived || (journey_is_under_way(squad) && journey_is_at_end(squad));
    const bool presses_on =
        journey_is_under_way(squad) && !(squad_is_in_contact(squad) && journey_is_barred(squad));
    if (!presses_on && squad_aggression(squad) > 0 && squad_is_in_contact(squad) &&
        round_of(squad) >= squad->no_contact_until && !squad_is_banned(squad, BAN_FIGHT))
        signal_contact(squad);
    run_states(squad);
    squad->intent.hurries =
        presses_on && journey_is_under_way(squad) && squad_doing(squad) != ORDER_ATTACK;
    const bool goes_round = journey_must_go_round(squad);
    report(squad, hindrance_of(squad, goes_round));
    if (goes_round)
        squad->intent.goal = way_round_enemies(
            squad, area_nearest(map_area(squad->intel->view->map), squad->intent.goal));
}
