#include "army/plays/warband.h"

#include "army/plays/member_turn.h"
#include "army/plays/play_world.h"
#include "htn/plan_tree.h"

struct playmaker {
    struct mind mind;
    struct decision decision;
    struct play play;
    int task; /* of the task tree, when the play was planned */
    enum play_state noticed;
};

struct warband {
    const struct army *army;
    bool runs_plays;
    struct playmaker squads[ENCOUNTER_UNITS];
};

struct warband *warband_new(const struct army *army, const struct brain *brain,
                            const struct tuning *tuning, struct mind_tally *tally, bool runs_plays)
{
    struct warband *warband = NEW(struct warband, 1);
    warband->army = army;
    warband->runs_plays = runs_plays;
    for (int i = 0; i < army->squad_count; i++)
        mind_init(&warband->squads[i].mind, brain, tuning, tally);
    return warband;
}

void warband_free(struct warband *warband)
{
    for (int i = 0; warband && i < warband->army->squad_count; i++)
        mind_free(&warband->squads[i].mind);
    free(warband);
}

/* A stored play is recycled even if it is short-handed, which is the price of a habit. */
static void plan(struct playmaker *maker, const struct huddle *huddle)
{
    const struct cast cast = cast_new(huddle);
    const struct situation now = play_situation(huddle, &cast);
    struct mind *mind = &maker->mind;
    struct rng rng = dice_stream(huddle->squad->intel->dice, huddle->view->round,
                                 STREAM_MIND + huddle->members[0]);
    network_abandon(mind->network);
    struct recall recall = mind_recall(mind, &now);
    if (recall.origin == ORIGIN_RECYCLED &&
        !play_begin(&maker->play, huddle, network_link(mind->network, recall.place)))
        recall_set_aside(&recall);
    mind_follow(mind, &now, &recall, &rng, &maker->decision, NULL);
    if (maker->decision.origin == ORIGIN_FAILED ||
        !play_begin(&maker->play, huddle, &maker->decision.link))
        return;
    maker->play.name = mind->brain->domain.methods[maker->decision.link.method].name;
    maker->play.is_habit = maker->decision.origin == ORIGIN_RECYCLED;
}

/* A play goes on into a new round while its squad keeps its task, and its `while` conditions hold.
 */
static bool goes_on(const struct playmaker *maker, const struct huddle *huddle, int task)
{
    const struct cast cast = cast_new(huddle);
    const struct situation now = play_situation(huddle, &cast);
    return maker->play.state == PLAY_RUNNING && maker->task == task &&
           !link_unmet(&maker->mind.brain->domain, &maker->decision.link,
                       maker->mind.network->steps_done, &now.world, &cast);
}

static void begin_round(struct warband *warband, int number)
{
    struct playmaker *maker = &warband->squads[number];
    const struct huddle huddle = huddle_of(&warband->army->squads[number]);
    const int task = warband->army->commander.tree.task_of[number];
    if (goes_on(maker, &huddle, task))
        return;
    maker->play.state = maker->noticed = PLAY_NONE;
    maker->task = task;
    if (huddle.count > 1)
        plan(maker, &huddle);
}

uint32_t warband_notice(struct warband *warband)
{
    const struct view *view = warband->army->intel.view;
    uint32_t changed = 0;
    for (int i = 0; warband->runs_plays && i < warband->army->squad_count; i++) {
        struct playmaker *maker = &warband->squads[i];
        if (view->event_count > 0 && view->events[0].kind == EVENT_ROUND)
            begin_round(warband, i);
        play_notice(&maker->play, view);
        if (maker->play.state != maker->noticed && maker->play.state != PLAY_DONE)
            changed |= 1U << i;
        maker->noticed = maker->play.state;
    }
    return changed;
}

struct unit_command warband_decide(struct warband *warband, const struct play **play)
{
    const struct squad *squad = army_squad_of(warband->army, warband->army->intel.view->actor);
    struct playmaker *maker = &warband->squads[squad->number];
    const struct huddle huddle = huddle_of(squad);
    struct unit_command command;
    *play = play_take_turn(&maker->play, &huddle, &command) ? &maker->play : NULL;
    if (*play)
        mind_execute(&maker->mind, &maker->decision);
    else
        member_choose(&huddle, &ACT_ALONE, &command);
    return command;
}

struct play warband_shown_play(const struct warband *warband, int squad)
{
    struct play play = warband->squads[squad].play;
    const int round = warband->army->intel.view->round - play.first_round;
    while (!play.is_habit && play.turn_count > 0 && play.turns[play.turn_count - 1].round > round)
        play.turns[--play.turn_count] = (struct play_turn){0};
    return play;
}

int warband_squad_of(const struct warband *warband, int id)
{
    const struct squad *squad = army_squad_of(warband->army, id);
    return squad ? squad->number : NOBODY;
}
