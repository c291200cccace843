#include "duellist/duellist.h"

#include <assert.h>

#include "duellist/outlook.h"

/* The part of a decision that needs no dice. The tell and the decision are both read from this,
 * which is why they agree. */
struct deliberation {
    struct outlook outlook;
    struct advice round;
    struct recall habit; /* what its chains say */
    bool thinks_again;
    struct tell tell; /* with nothing hidden */
};

void duellist_begin(struct duellist *duellist)
{
    network_abandon(duellist->mind->network);
    duellist->meter = 0;
    duellist->aftermath = (struct aftermath){.tell = NO_TELL};
}

void duellist_forget(struct duellist *duellist)
{
    mind_forget(duellist->mind);
    duellist->notes = (struct foe_notes){0};
}

static struct tell meter_alone(const struct duellist *duellist)
{
    const struct wariness *wariness = &duellist->duel_profile->wariness;
    struct tell tell = NO_TELL;
    tell.meter = wariness->on ? duellist->meter : NO_METER;
    tell.wary = wariness->on && duellist->meter >= wariness->at;
    return tell;
}

static bool is_punishable(const struct outlook *outlook, enum action action)
{
    return advice_exposure(outlook_round(outlook), action) > outlook->duel_profile->wariness.margin;
}

/* Notes need lookahead, since that is what finds the reply. */
static bool takes_notes(const struct duellist *duellist)
{
    return duellist->duel_profile->notes.on && duellist->lookahead > 0;
}

static void deliberate(struct deliberation *made, const struct duellist *duellist,
                       const struct duel *view)
{
    assert(!view->fighter[0].stunned);
    const struct note_taking *notes = &duellist->duel_profile->notes;
    struct outlook *outlook = &made->outlook;
    struct tell *tell = &made->tell;
    outlook_init(outlook, &made->round, duellist->duel_profile, duellist->lookahead, view);
    made->habit = mind_recall(duellist->mind, &outlook->situation);
    made->thinks_again = false;

    *tell = meter_alone(duellist);
    if (takes_notes(duellist) && made->habit.behaviour >= 0)
        tell->expects = notes_expect(&duellist->notes, view, notes->run);
    if (tell->expects != ACTION_NONE) {
        recall_set_aside(&made->habit);
        outlook->hunch = (struct hunch){tell->expects, 1};
    }
    tell->will_think = !recall_fixes_step(&made->habit);
    if (tell->will_think)
        return;

    tell->action = made->habit.step;
    tell->place = made->habit.place;
    tell->under_way = made->habit.origin == ORIGIN_CONTINUED;
    tell->doubtful = tell->wary;
    made->thinks_again = tell->wary && is_punishable(outlook, tell->action);
    if (made->thinks_again && takes_notes(duellist))
        outlook->hunch =
            (struct hunch){advice_counter(outlook_round(outlook), tell->action), notes->countered};
}

static bool has_been_seen(const struct network *network, const struct tell *tell)
{
    return tell->under_way ? network->running.steps_played > network->steps_done
                           : network_link(network, tell->place)->steps_played > 0;
}

/* As much of a tell as the `tells` setting lets the foe see. */
static struct tell disclose(const struct duellist *duellist, const struct tell *tell)
{
    if (duellist->tells == TELLS_OFF)
        return NO_TELL;
    if (duellist->tells == TELLS_ALWAYS ||
        (tell->action != ACTION_NONE && has_been_seen(duellist->mind->network, tell)))
        return *tell;
    struct tell shown = meter_alone(duellist);
    shown.expects = tell->expects;
    return shown;
}

struct tell duellist_tell(const struct duellist *duellist, const struct duel *view)
{
    struct deliberation made;
    if (view->fighter[0].stunned)
        made.tell = meter_alone(duellist);
    else
        deliberate(&made, duellist, view);
    return disclose(duellist, &made.tell);
}

bool duellist_appraise(const struct duellist *duellist, const struct duel *view,
                       struct link_place place, struct appraisal *appraisal)
{
    const struct mind *mind = duellist->mind;
    if (view->fighter[0].stunned || duellist->tells == TELLS_OFF ||
        (duellist->tells == TELLS_SEEN && network_link(mind->network, place)->steps_played == 0))
        return false;
    struct deliberation made;
    deliberate(&made, duellist, view);
    *appraisal = recall_appraise(mind->brain, &mind->tuning, mind->network, &made.outlook.situation,
                                 &made.habit, place);
    return appraisal->fit != FIT_TAKEN || disclose(duellist, &made.tell).action != ACTION_NONE;
}

static enum manner manner_of(enum origin origin)
{
    return origin == ORIGIN_FAILED    ? MANNER_NONE
           : origin == ORIGIN_CREATED ? MANNER_THOUGHT
                                      : MANNER_HABIT;
}

enum action duellist_decide(struct duellist *duellist, const struct duel *view, struct rng *rng,
                            struct decision *decision, struct plan_notes *notes)
{
    struct deliberation made;
    deliberate(&made, duellist, view);
    duellist->intent = made.tell;
    duellist->aftermath = (struct aftermath){.tell = disclose(duellist, &made.tell)};

    if (made.thinks_again)
        recall_set_aside(&made.habit);
    mind_follow(duellist->mind, &made.outlook.situation, &made.habit, rng, decision, notes);
    mind_execute(duellist->mind, decision);
    duellist->aftermath.manner = manner_of(decision->origin);
    assert(made.tell.action == ACTION_NONE || made.tell.doubtful ||
           made.tell.action == decision->step);
    return decision->step;
}

/* Updates the wariness meter by what the tell would have cost, even if the duellist bluffed. */
static void move_meter(struct duellist *duellist, const struct outlook *outlook, enum action theirs)
{
    const enum action tell = duellist->intent.action;
    if (!duellist->duel_profile->wariness.on || tell == ACTION_NONE ||
        !is_punishable(outlook, tell))
        return;
    const struct advice *round = outlook_round(outlook);
    const bool punished = round->best.value - advice_outcome(round, tell, theirs) >
                          duellist->duel_profile->wariness.margin;
    const int meter = clamp_int(duellist->meter + (punished ? 1 : -1), 0, METER_MOST);
    duellist->aftermath.punished = punished;
    duellist->aftermath.meter_change = meter - duellist->meter;
    duellist->meter = meter;
}

static void spot_feint(struct duellist *duellist, const struct outlook *outlook, enum action mine,
                       enum action theirs)
{
    const enum action expected = duellist->intent.expects;
    if (expected == ACTION_NONE || expected == theirs)
        return;
    const struct advice *round = outlook_round(outlook);
    const double outcome = advice_outcome(round, mine, theirs), gain = round->best.value - outcome;
    if (gain > duellist->duel_profile->notes.feint &&
        outcome < advice_outcome(round, mine, expected)) {
        duellist->aftermath.feinted = true;
        duellist->aftermath.gain = gain;
    }
}

void duellist_observe(struct duellist *duellist, const struct duel *view, enum action mine,
                      enum action theirs)
{
    if (mine == ACTION_NONE) {
        duellist->aftermath = (struct aftermath){.tell = duellist_tell(duellist, view)};
        return;
    }
    struct aftermath *aftermath = &duellist->aftermath;
    aftermath->bluffed = aftermath->tell.doubtful && aftermath->tell.action != mine;
    if (theirs == ACTION_NONE || !(duellist->duel_profile->wariness.on || takes_notes(duellist)))
        return;

    struct outlook outlook;
    struct advice round;
    outlook_init(&outlook, &round, duellist->duel_profile, duellist->lookahead, view);
    move_meter(duellist, &outlook, theirs);
    spot_feint(duellist, &outlook, mine, theirs);
    if (takes_notes(duellist))
        notes_add(&duellist->notes, view, theirs);
}
