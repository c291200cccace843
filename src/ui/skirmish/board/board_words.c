#include "ui/skirmish/board/board_words.h"

#include <ctype.h>

const char ENCOUNTER_RULES[] =
    "You move every unit, in an order that never changes. On its turn a unit moves, and then takes "
    "one action.\n\n"
    "The enemy aims at cells. An aim lands as that enemy's next turn begins, on whoever is there, "
    "friend or foe. Each of yours has one turn in between.\n\n"
    "Answers\t\n"
    "step aside\tunless pinned by a net, which never holds for two turns running\n"
    "push\tmoves an enemy a cell, and its aim with it. A collision hurts both; water hurts more, "
    "and spoils the aim.\n"
    "stun\tcancels an aim, and costs its owner a turn\n"
    "block\tparries every blow at you until your next turn, or takes most of one that is meant for "
    "a neighbour. Either gains a charge.\n"
    "debuff\thalves an enemy's blows, the one that it is aiming too\n\n"
    "Each enemy squad runs a play, which breaks if a member falls, is stunned, or cannot reach. A "
    "new play shows one round's steps; a habit shows them all. Those who fight hand to hand take "
    "less damage while they stand together, in rank.\n\n";

static const char *const ways[] = {"north", "north-east", "east", "south-east",
                                   "south", "south-west", "west", "north-west"};

struct sentence words_for_tag(const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    int number = 0, count = 0;
    for (int other = 0; other < view->setup->unit_count; other++) {
        count += view->units[other].side == unit->side &&
                 view->units[other].class->sign == unit->class->sign;
        number = other == id ? count : number;
    }
    const int sign = unit->side == 0 ? toupper(unit->class->sign) : unit->class->sign;
    return count > 1 ? sentence_of("%c%d", sign, number) : sentence_of("%c", sign);
}

struct sentence words_for_name(const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    if (unit->class->given_name)
        return sentence_of("%s", unit->class->given_name);
    const struct sentence tag = words_for_tag(view, id);
    if (class_is_object(unit->class) || (unit->side == 0 && !tag.text[1]))
        return sentence_of("the %.*s", CLIP(unit->class->name, 20));
    return sentence_of("%.*s %s", CLIP(unit->class->name, 20), tag.text);
}

struct sentence words_for_cell(struct cell cell)
{
    return sentence_of("%c%d", 'a' + cell.x, cell.y + 1);
}

struct sentence words_for_attack(const struct view *view, int id)
{
    static const char *const patterns[] = {
        "", "", " in a line", " in an arc", " in a cross", " in a burst"};
    const struct unit *unit = &view->units[id];
    const struct unit_class *class = unit->class;
    const int damage = unit_damage(view, unit), range = class->range[VERB_ATTACK];
    if (class->unable >> VERB_ATTACK & 1)
        return sentence_of("%s", class->about);
    struct sentence words = class->pin && damage == 0
                                ? sentence_of("nets")
                                : sentence_of("%s %d%s", class->aims ? "aims" : "hits for", damage,
                                              patterns[class->aims]);
    if (class->least_range > 1)
        TEXT_APPEND(words.text, " at %d-%d", class->least_range, range);
    else if (range > 1 && class->aims != PATTERN_LINE)
        TEXT_APPEND(words.text, " within %d", range);
    TEXT_APPEND(words.text, "%s%s", class->push ? ", pushes" : "",
                class->pin && damage > 0 ? ", pins" : "");
    return words;
}

static void add_to_list(struct sentence *list, bool applies, const char *item)
{
    if (applies)
        TEXT_APPEND(list->text, "%s%s", list->text[0] ? ", " : "", item);
}

struct sentence words_for_condition_of(const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    struct sentence words = {""};
    add_to_list(&words, unit->pinned, "pinned");
    add_to_list(&words, unit->was_pinned, "safe from nets");
    add_to_list(&words, unit->fighter.stunned, "stunned");
    add_to_list(&words, unit->guarding, "on guard");
    add_to_list(&words, unit->fighter.charge > 0, "charged");
    add_to_list(&words, unit->fighter.weak > 0, "weak");
    add_to_list(&words, unit_is_in_rank(view, unit), "in rank");
    return words;
}

struct sentence words_for_aims_on(const struct view *view, struct cell cell)
{
    struct sentence list = {""};
    for (const struct aim *aim = view->aims; aim < view->aims + view->aim_count; aim++)
        add_to_list(&list, aim_covers(aim, cell), words_for_tag(view, aim->by).text);
    return list.text[0] ? sentence_of("%d aimed by %s", view_aimed_damage(view, cell), list.text)
                        : list;
}

static struct sentence short_name(const struct view *view, int id)
{
    const struct unit_class *class = view->units[id].class;
    return sentence_of("%.*s", CLIP(class->given_name ? class->given_name : class->name, 10));
}

struct sentence words_for_play_turn(const struct view *view, const struct play *play,
                                    const struct play_turn *turn)
{
    static const char *const deeds[] = {
        [VERB_ATTACK] = "aims at", [VERB_CHARGE] = "winds up", [VERB_BLOCK] = "guards",
        [VERB_HEAL] = "mends",     [VERB_STUN] = "stuns",      [VERB_DEBUFF] = "weakens",
        [VERB_WAIT] = "closes up"};
    static const char *const targets[] = {
        [AT_NOTHING] = "",         [AT_MARK] = "their mark",    [AT_PRIZE] = "the prize",
        [AT_GUARD] = "its keeper", [AT_ESCAPE] = "the way out", [AT_RESCUE] = "any rescue",
        [AT_POST] = "the post",    [AT_LEADER] = "the leader",  [AT_HURT] = "the hurt"};
    const struct play_step step = turn->step;
    const struct unit_class *class = view->units[turn->unit].class;
    const int target = turn->target != NOBODY    ? turn->target
                       : step.target == AT_MARK  ? play->message[MESSAGE_MARK]
                       : step.target == AT_PRIZE ? play->prize
                                                 : NOBODY;
    const char *deed = step.verb == VERB_WAIT && step.target != AT_NOTHING ? "makes for"
                       : step.verb != VERB_ATTACK                          ? deeds[step.verb]
                       : step.target >= AT_ESCAPE                          ? "covers"
                       : class->aims                                       ? deeds[step.verb]
                       : class->pin                                        ? "nets"
                                                                           : "strikes";
    return sentence_of("%s %s %s", words_for_tag(view, turn->unit).text, deed,
                       target == NOBODY ? targets[step.target] : short_name(view, target).text);
}

struct sentence words_for_broken_play(const struct view *view, const struct play *play)
{
    static const char *const causes[] = {"fell", "is stunned", "cannot reach"};
    return sentence_of("broken: %s %s", words_for_tag(view, play->broken_by).text,
                       causes[play->broken]);
}

struct sentence words_for_arrivals(const struct view *view)
{
    int round = INT_MAX;
    struct sentence list = {""};
    for (int id = 0; id < view->setup->unit_count; id++)
        if (view->units[id].presence == UNIT_AWAITED)
            round = min_int(round, view->setup->units[id].arrives);
    for (int id = 0; id < view->setup->unit_count; id++)
        add_to_list(&list,
                    view->units[id].presence == UNIT_AWAITED &&
                        view->setup->units[id].arrives == round,
                    short_name(view, id).text);
    return list.text[0] ? sentence_of("round %d: %s", max_int(round, view->round + 1), list.text)
                        : list;
}

static struct sentence words_for_blow(const struct view *view, const struct event *event,
                                      const char *ending)
{
    const struct sentence name = words_for_name(view, event->target);
    const int amount = event->outcome.amount;
    const bool is_guarded = event->outcome.result == TURN_GUARDED;
    switch (event->verb) {
    case VERB_ATTACK:
        if (is_guarded)
            return sentence_of("attack%s %s, who parries", ending, name.text);
        return amount == 0 && !event->intercepted
                   ? sentence_of("%s%s %s", view->units[event->unit].class->pin ? "net" : "hit",
                                 ending, name.text)
                   : sentence_of("hit%s %s for %d%s", ending, name.text, amount,
                                 event->intercepted ? ", as it steps in" : "");
    case VERB_STUN:
        return sentence_of(is_guarded ? "fail%s to stun %s" : "stun%s %s", ending, name.text);
    case VERB_HEAL:
        return sentence_of("mend%s %s by %d", ending, name.text, amount);
    case VERB_DEBUFF:
        return sentence_of("weaken%s %s", ending, name.text);
    case VERB_BLOCK:
        return sentence_of("stand%s guard", ending);
    case VERB_CHARGE:
        return sentence_of("charge%s", ending);
    default:
        return sentence_of("%s", "");
    }
}

static const char *cause_of_harm(const struct view *view, const struct event *event)
{
    if (event->kind == EVENT_BURN)
        return "fire";
    const struct cell beyond =
        cell_step(event->to, direction_towards(view->units[event->target].at, event->to));
    const bool is_ground =
        area_holds(map_area(view->map), beyond) && !map_passable(view->map, beyond);
    return is_ground && event->outcome.amount == map_terrain(view->map, beyond)->collision
               ? map_terrain(view->map, beyond)->name
               : "collision";
}

struct sentence words_for_board_event(const struct view *view, const struct event *event)
{
    struct sentence rest = {""};
    const int there = view_occupant(view, event->to);
    if (event->kind == EVENT_VERB)
        rest = words_for_blow(view, event, "s");
    else if (event->kind == EVENT_AIM)
        rest = sentence_of("aims at %s",
                           there == NOBODY ? "open ground" : words_for_name(view, there).text);
    else if (event->kind == EVENT_RELEASE &&
             (event + 1 == view->events + view->event_count || event[1].kind != EVENT_VERB))
        rest = sentence_of("strikes empty ground");
    else if (event->kind == EVENT_PUSH)
        rest = sentence_of("is pushed %s", ways[direction_towards(event->from, event->to)]);
    else if (event->kind == EVENT_COLLISION || event->kind == EVENT_BURN)
        rest =
            sentence_of("takes %d from the %s", event->outcome.amount, cause_of_harm(view, event));
    else if (event->kind == EVENT_FALL)
        rest =
            sentence_of(class_is_object(view->units[event->unit].class) ? "is destroyed" : "falls");
    else if (event->kind == EVENT_LOST_TURN)
        rest = sentence_of("loses its turn");
    else if (event->kind == EVENT_ARRIVAL && view->round > 1)
        rest = sentence_of("arrives");
    return rest.text[0] ? words_capitalised(sentence_of(
                              "%s %s.", words_for_name(view, event->unit).text, rest.text))
                        : rest;
}

struct sentence words_for_move(const struct view *view, const struct preview *preview)
{
    const struct view *after = trial_view(preview->after);
    const struct unit *actor = &after->units[view->actor];
    struct sentence words = {""};
    for (const struct event *event = after->events; event < after->events + after->event_count;
         event++) {
        if (event->kind == EVENT_MOVE && event->unit != view->actor)
            TEXT_APPEND(words.text, "Trade places with %s. ",
                        words_for_name(view, event->unit).text);
        else if (event->kind == EVENT_VERB && event->verb == VERB_CHARGE)
            TEXT_APPEND(words.text, "Charge: its next attack deals %d. ",
                        unit_damage(after, actor));
        else if (event->kind == EVENT_VERB && event->verb == VERB_WAIT)
            TEXT_APPEND(words.text, "%s, and do nothing more. ",
                        after->event_count > 1 ? "Move" : "Stay");
        else if (event->kind == EVENT_VERB)
            TEXT_APPEND(words.text, "%s. ",
                        words_capitalised(words_for_blow(after, event, "")).text);
        else if (event->kind == EVENT_COLLISION)
            TEXT_APPEND(words.text, "%s takes %d (%s). ", words_for_tag(after, event->unit).text,
                        event->outcome.amount, cause_of_harm(after, event));
        else if (event->kind != EVENT_MOVE && event->kind != EVENT_PIN)
            TEXT_APPEND(words.text, "%s ", words_for_board_event(after, event).text);
    }
    for (const struct aim *aim = view->aims; aim < view->aims + view->aim_count; aim++)
        if (!aim->is_thrown && !view_aim_of(after, aim->by))
            TEXT_APPEND(words.text, "The aim of %s is lost. ", words_for_tag(view, aim->by).text);
    text_trim(words.text);
    return words;
}

struct sentence words_for_sequel(const struct view *view, const struct preview *preview,
                                 bool *is_bad)
{
    const struct view *after = trial_view(preview->after), *later = trial_view(preview->later);
    const int side = view->units[view->actor].side;
    struct sentence list = {""};
    *is_bad = later->verdict != VERDICT_OPEN && (int)later->verdict != side;
    if (after->verdict != VERDICT_OPEN)
        return sentence_of(*is_bad ? "That loses the battle." : "That wins the battle.");
    for (int id = 0; id < view->setup->unit_count; id++) {
        const int loss = after->units[id].fighter.hp - later->units[id].fighter.hp;
        const struct sentence name =
            view->units[id].side == side ? short_name(view, id) : words_for_tag(view, id);
        *is_bad = *is_bad || (loss > 0 && view->units[id].side == side);
        add_to_list(&list, loss > 0,
                    (later->units[id].fighter.hp == 0 ? sentence_of("%s falls", name.text)
                                                      : sentence_of("%s takes %d", name.text, loss))
                        .text);
    }
    add_to_list(&list, later->verdict != VERDICT_OPEN,
                (int)later->verdict == side ? "you win" : "you lose");
    return list.text[0] ? sentence_of("Unless stopped: %s.", list.text)
                        : sentence_of("No aim would hit anyone.");
}

struct sentence words_for_refusal(const struct view *view, enum verb verb)
{
    const struct unit *actor = &view->units[view->actor];
    const enum obstacle obstacle = unit_readiness(view, actor, verb);
    return words_for_obstacle(view, verb,
                              obstacle != OBSTACLE_NONE ? obstacle
                              : verb == VERB_HEAL       ? OBSTACLE_FIGHTER
                                                        : OBSTACLE_NO_TARGET);
}
