#include "duellist/duellist.h"

#include <assert.h>

#include "duel/estimate.h"
#include "duellist/outlook.h"
#include "htn/plan_tree.h"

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

static struct shown_plan show_link(const struct link *link, int done)
{
    struct shown_plan plan = {link->method, link->step_count, .done = (uint8_t)done};
    for (int i = 0; i < link->step_count; i++)
        plan.steps[i] = (uint8_t)link->steps[i];
    return plan;
}

static void show_plans(const struct network *network, struct tell *tell)
{
    tell->plan = tell->under_way ? show_link(&network->running, network->steps_done)
                                 : show_link(network_link(network, tell->place), 0);
    if (tell->place.chain == NO_CHAIN)
        return;
    const struct chain *chain = &network->chains[tell->place.chain];
    const int index = (tell->place.link + 1) % chain->length;
    const struct link *next = &chain->links[index];
    /* A chain's first link answered an occasion that need not come again. */
    if (chain->length > 1 && next->played > 0 &&
        (index > 0 || next->task == chain->links[tell->place.link].task))
        tell->next = show_link(next, 0);
}

/* The reply that every method of a task counts on for its first step, or ACTION_NONE. */
static enum action reply_counted_on(const struct domain *domain, int task)
{
    const struct method *methods = &domain->methods[domain->tasks[task].first_method];
    for (int i = 0; i < domain->tasks[task].method_count; i++)
        if (!methods[i].replies || methods[i].replies[0] != methods[0].replies[0])
            return ACTION_NONE;
    return methods[0].replies[0] == NO_REPLY ? ACTION_NONE : methods[0].replies[0];
}

/* Whether the tell is the last step of a combo, and the foe could guard against it. */
static bool could_feint(const struct tell *tell, const struct duel *view)
{
    const struct combo *threat = duel_threat(view, 0);
    return tell->under_way && threat && combo_last_step(threat) == tell->action &&
           duel_may(&view->fighter[1], ACTION_BLOCK);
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
    const struct brain *brain = duellist->mind->brain;
    const struct network *network = duellist->mind->network;
    tell->broken =
        (struct broken_plan){made->habit.broken, network->running.method, made->habit.unmet};
    tell->will_think = !recall_fixes_step(&made->habit);
    if (tell->will_think) {
        if (tell->expects == ACTION_NONE && made->habit.behaviour >= 0)
            tell->expects =
                reply_counted_on(&brain->domain, brain->behaviours[made->habit.behaviour].task);
        return;
    }

    tell->action = made->habit.step;
    tell->place = made->habit.place;
    tell->under_way = made->habit.origin == ORIGIN_CONTINUED;
    show_plans(network, tell);
    if (duellist->duel_profile->wariness.feint > 0) {
        tell->doubtful = tell->wary && could_feint(tell, view);
        return;
    }
    tell->doubtful = tell->wary;
    made->thinks_again = tell->wary && is_punishable(outlook, tell->action);
    if (made->thinks_again && takes_notes(duellist))
        outlook->hunch =
            (struct hunch){advice_counter(outlook_round(outlook), tell->action), notes->countered};
}

/* How many steps of the tell's link have ever been played. */
static int steps_seen(const struct network *network, const struct tell *tell)
{
    return (tell->under_way ? &network->running : network_link(network, tell->place))->steps_played;
}

/* As much of a tell as the `tells` setting lets the foe see. */
static struct tell disclose(const struct duellist *duellist, const struct tell *tell)
{
    if (duellist->tells != TELLS_SEEN)
        return duellist->tells == TELLS_OFF ? NO_TELL : *tell;
    const int seen = tell->action == ACTION_NONE ? 0 : steps_seen(duellist->mind->network, tell);
    struct tell shown = meter_alone(duellist);
    if (seen > tell->plan.done) {
        shown = *tell;
        shown.plan.count = (uint8_t)seen;
        shown.next.count = (uint8_t)min_int(shown.next.count, 1);
    }
    shown.expects = tell->expects;
    shown.broken = tell->broken;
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

/* The best action against a guard, of those that keep a combo ready. */
static enum action choose_feint(const struct duel *view)
{
    const struct action_list choices = duel_choices(&view->fighter[0]);
    enum action best = ACTION_NONE;
    double most = 0;
    for (int i = 0; i < choices.count; i++) {
        struct duel after = *view;
        const enum action choice[SEATS] = {choices.action[i], ACTION_BLOCK};
        duel_play(&after, choice, NULL);
        if (duel_is_feint(view, 0, choice) &&
            (best == ACTION_NONE || estimate_lead(&after) > most)) {
            best = choice[0];
            most = estimate_lead(&after);
        }
    }
    return best;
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
    const double feints = made.tell.doubtful ? duellist->duel_profile->wariness.feint : 0;
    const bool holds_back = feints > 0 && rng_weighted(rng, (double[]){1 - feints, feints}, 2) == 1;
    const enum action feint = holds_back ? choose_feint(view) : ACTION_NONE;
    /* A feint is no step of the plan, which waits. */
    if (feint == ACTION_NONE)
        mind_execute(duellist->mind, decision);
    else
        decision->step = feint;
    duellist->aftermath.manner = manner_of(decision->origin);
    assert(made.tell.action == ACTION_NONE || made.tell.doubtful ||
           made.tell.action == decision->step);
    return decision->step;
}

/* Updates the wariness meter by what the tell would have cost, even if the duellist bluffed. */
static void move_meter(struct duellist *duellist, const struct outlook *outlook, enum action theirs)
{
    const enum action tell = duellist->intent.action;
    if (tell == ACTION_NONE || !is_punishable(outlook, tell))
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

/* What the round just played has done to the plan under way. */
static enum plan_break find_break(const struct duellist *duellist, const struct duel *view,
                                  const struct duel *after, const enum action choice[SEATS])
{
    const struct network *network = duellist->mind->network;
    if (!duel_is_standard(view) && (after->lost_turn[0] || after->fighter[0].stunned))
        return BREAK_LOST_STEP;
    if (duellist->aftermath.bluffed && duellist->duel_profile->wariness.feint > 0)
        return duel_threat(after, 0) ? BREAK_NONE : BREAK_SURPRISED;
    const step_id reply =
        link_reply(&duellist->mind->brain->domain, &network->running, network->steps_done - 1);
    return reply == NO_REPLY || reply == choice[1] ? BREAK_NONE : BREAK_SURPRISED;
}

/* For one that feints, the meter rises when a combo is guarded, and falls when it has feinted. */
static void count_guarded_combos(struct duellist *duellist, const struct duel *view,
                                 const enum action choice[SEATS])
{
    struct aftermath *aftermath = &duellist->aftermath;
    const struct combo *threat = duel_threat(view, 0);
    aftermath->punished =
        threat && choice[0] == combo_last_step(threat) && choice[1] == ACTION_BLOCK;
    const int meter =
        clamp_int(duellist->meter + aftermath->punished - aftermath->bluffed, 0, METER_MOST);
    aftermath->meter_change = meter - duellist->meter;
    duellist->meter = meter;
}

void duellist_observe(struct duellist *duellist, const struct duel *view, const struct duel *after,
                      enum action mine, enum action theirs)
{
    if (mine == ACTION_NONE) {
        duellist->aftermath = (struct aftermath){.tell = duellist_tell(duellist, view)};
        return;
    }
    struct aftermath *aftermath = &duellist->aftermath;
    aftermath->bluffed = aftermath->tell.doubtful && aftermath->tell.action != mine;
    const enum action choice[SEATS] = {mine, theirs};
    struct network *network = duellist->mind->network;
    if (network_busy(network))
        aftermath->broken = (struct broken_plan){find_break(duellist, view, after, choice),
                                                 .method = network->running.method};
    if (aftermath->broken.why != BREAK_NONE)
        network_skip(network);
    const struct wariness *wariness = &duellist->duel_profile->wariness;
    const bool counts_tells = wariness->on && wariness->feint == 0;
    if (wariness->feint > 0)
        count_guarded_combos(duellist, view, choice);
    if (theirs == ACTION_NONE || !(counts_tells || takes_notes(duellist)))
        return;

    struct outlook outlook;
    struct advice round;
    outlook_init(&outlook, &round, duellist->duel_profile, duellist->lookahead, view);
    if (counts_tells)
        move_meter(duellist, &outlook, theirs);
    if (!takes_notes(duellist))
        return;
    spot_feint(duellist, &outlook, mine, theirs);
    notes_add(&duellist->notes, view, theirs);
}
