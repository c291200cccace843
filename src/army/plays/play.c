#include "army/plays/play.h"

#include "army/plays/member_turn.h"
#include "army/plays/play_world.h"

enum {
    SURE_TIMES = 4,
    KILL = 12,
    PRIZE = 24,
    CALLED = 5
}; /* for choosing a mark, in points of damage */

static int place_in(const int *ids, int count, int id)
{
    int place = 0;
    while (place < count && ids[place] != id)
        place++;
    return place;
}

bool play_begin(struct play *play, const struct huddle *huddle, const struct link *link)
{
    struct play fresh = {PLAY_RUNNING, .first_round = huddle->view->round, .prize = huddle->prize,
                         .message = {NOBODY, NOBODY}};
    struct cast cast = cast_new(huddle);
    bool is_short = false;
    for (int i = 0; i < link->step_count; i++) {
        const int id = cast_step(huddle, &cast, link->steps[i]);
        is_short = is_short || id == NOBODY;
        if (id == NOBODY)
            continue;
        const struct play_turn turn = {play_step_unpack(link->steps[i]), id, cast.steps[id] - 1,
                                       .target = NOBODY};
        int place = fresh.turn_count++;
        for (; place > 0; place--) {
            const struct play_turn *before = &fresh.turns[place - 1];
            if (before->round != turn.round
                    ? before->round < turn.round
                    : place_in(huddle->members, huddle->count, before->unit) <
                          place_in(huddle->members, huddle->count, id))
                break;
            fresh.turns[place] = *before;
        }
        fresh.turns[place] = turn;
        fresh.cast_size += turn.round == 0;
    }
    if (is_short && fresh.cast_size < 2)
        return false;
    *play = fresh;
    return true;
}

static void play_break(struct play *play, enum play_break why, int member)
{
    play->state = PLAY_BROKEN;
    play->broken = why;
    play->broken_by = member;
}

void play_notice(struct play *play, const struct view *view)
{
    if (view->actor != NOBODY && view->actor == play->message[MESSAGE_MARK])
        play->message[MESSAGE_MARK] = NOBODY;
    for (int i = 0; play->state == PLAY_RUNNING && i < play->turn_count; i++) {
        const struct play_turn *turn = &play->turns[i];
        const struct unit *unit = &view->units[turn->unit];
        if (!turn->is_done && (unit->presence != UNIT_ON_FIELD || unit->fighter.stunned))
            play_break(play,
                       unit->presence == UNIT_ON_FIELD ? PLAY_MEMBER_STUNNED : PLAY_MEMBER_FELL,
                       turn->unit);
    }
}

static struct play_turn *next_turn_of(struct play *play, int id)
{
    for (int i = 0; i < play->turn_count; i++)
        if (!play->turns[i].is_done && play->turns[i].unit == id)
            return &play->turns[i];
    return NULL;
}

/* What its side could do to an enemy: the aims that are on it, and those of all who will
 * act before it does. All of that is sure to land if it is pinned, or if a net can reach it first.
 */
static int mark_value(const struct play *play, const struct huddle *huddle, int foe)
{
    const struct view *view = huddle->view;
    const struct unit *unit = &view->units[foe];
    int order[ENCOUNTER_UNITS], damage = 0;
    const int count = view_turn_order(view, order), its_turn = place_in(order, count, foe);
    bool is_sure = unit->pinned || class_is_object(unit->class);
    for (int i = 0; i < count; i++) {
        const struct unit *other = &view->units[order[i]];
        const struct aim *aim = view_aim_of(view, order[i]);
        if (i > its_turn && aim && aim_covers(aim, unit->at))
            damage += aim->damage;
        if (i < its_turn && other->side == view->side && !other->fighter.stunned &&
            unit_set_has(huddle_reach(huddle, order[i], VERB_ATTACK), foe)) {
            damage += unit_damage(view, other);
            is_sure = is_sure || (other->class->pin && !unit->guarding && unit_can_be_pinned(unit));
        }
    }
    const bool wastes_net = view->units[view->actor].class->pin && unit->pinned;
    return (is_sure && !wastes_net ? SURE_TIMES * damage + KILL * (damage >= unit->fighter.hp)
                                   : damage) +
           unit_damage(view, unit) +
           PRIZE * (foe == huddle->prize ||
                    (huddle->post.width > 0 && unit_set_has(huddle->guards, foe))) +
           CALLED * (foe == play->message[MESSAGE_MARK]);
}

static int choose_among(const struct play *play, const struct huddle *huddle, unit_set foes)
{
    int best = NOBODY;
    for (int id = 0, most = INT_MIN; id < huddle->view->setup->unit_count; id++) {
        const int value = unit_set_has(foes, id) ? mark_value(play, huddle, id) : INT_MIN;
        if (value > most) {
            most = value;
            best = id;
        }
    }
    return best;
}

static int find_target(const struct play *play, const struct huddle *huddle, struct play_step step)
{
    if (step.target == AT_MARK || step.target == AT_GUARD) {
        const unit_set foes =
            huddle_reach(huddle, huddle->view->actor, step.verb) &
            (step.target == AT_MARK ? huddle_marks(huddle, huddle->view->actor, step.verb)
                                    : huddle->guards);
        return choose_among(play, huddle, foes);
    }
    return step.target == AT_PRIZE    ? huddle->prize
           : step.target == AT_LEADER ? huddle->leader
           : step.target == AT_HURT   ? huddle->hurt
                                      : NOBODY;
}

/* Marks the cells that a step covers, leaving out those that another aim does already. */
static void find_cover(const struct play *play, const struct huddle *huddle,
                       enum play_target target, struct request *request)
{
    const struct view *view = huddle->view;
    const int about = play->message[target == AT_ESCAPE ? MESSAGE_MARK : MESSAGE_COVER_ME];
    const struct area area = target == AT_POST ? huddle->post
                             : about == NOBODY ? (struct area){0}
                                               : area_around(view->units[about].at, 1);
    for (int i = 0; i < map_cells(view->map); i++) {
        const struct cell cell = {i % view->map->width, i / view->map->width};
        request->covers[i] = area_holds(area, cell) && view_aimed_damage(view, cell) == 0;
    }
}

bool play_take_turn(struct play *play, const struct huddle *huddle, struct unit_command *command)
{
    const struct view *view = huddle->view;
    struct play_turn *turn = play->state == PLAY_RUNNING ? next_turn_of(play, view->actor) : NULL;
    if (!turn)
        return false;
    const enum play_target target = turn->step.target;
    const bool is_cover = turn->step.verb == VERB_ATTACK && target >= AT_ESCAPE;
    struct request request = {turn->step.verb, find_target(play, huddle, turn->step),
                              .is_march = turn->step.verb == VERB_WAIT, .in_play = true};
    if (is_cover)
        find_cover(play, huddle, target, &request);
    const bool needs_unit = !is_cover && target != AT_NOTHING && target != AT_POST;
    if ((needs_unit && request.target == NOBODY) || !member_choose(huddle, &request, command)) {
        play_break(play, PLAY_OUT_OF_REACH, view->actor);
        return false;
    }
    turn->is_done = true;
    turn->target = request.target;
    if (target == AT_MARK || target == AT_GUARD)
        play->message[MESSAGE_MARK] = request.target;
    if (turn->step.verb == VERB_ATTACK && !is_cover)
        play->message[MESSAGE_COVER_ME] = view->actor;
    if (turn == &play->turns[play->turn_count - 1])
        play->state = PLAY_DONE;
    return true;
}
