#include "duellist/outlook.h"

#include <assert.h>

#include "duel/estimate.h"
#include "duel/facts.h"
#include "duellist/predict.h"

enum { ME, FOE };

_Static_assert(sizeof(struct duel) <= WORLD_MOST_STATE_BYTES, "the planner copies duels");

static int read_fact(const void *context, const void *state, int fact)
{
    (void)context;
    return duel_fact(state, 0, fact);
}

static bool apply_against(const void *context, void *state, step_id step, step_id reply)
{
    (void)context;
    struct duel *duel = state;
    if (!duel_may(&duel->fighter[ME], step) ||
        (reply != ACTION_NONE && !duel_may(&duel->fighter[FOE], reply)))
        return false;
    duel_play(duel, (enum action[]){step, reply}, NULL);
    return true;
}

/* While a task is broken down, a step that counts on no reply meets none, and initiative stays as
 * it is. It is the finished plan that is played against the foe. */
static bool apply_step(const void *context, void *state, step_id step)
{
    return apply_against(context, state, step, ACTION_NONE);
}

static double rate_plan(const void *context, const void *state, const struct plan *plan)
{
    (void)context;
    return predict_gain(state, plan);
}

/* Lookahead knows nothing of combos and traits, so between builds it gives way to this. */
static void estimate_round(const struct duel *duel, struct advice *advice)
{
    advice->game.rows = advice->mine.count;
    advice->game.columns = advice->theirs.count;
    for (int row = 0; row < advice->mine.count; row++) {
        for (int column = 0; column < advice->theirs.count; column++) {
            struct duel after = *duel;
            duel_play(&after,
                      (enum action[]){advice->mine.action[row], advice->theirs.action[column]},
                      NULL);
            advice->game.cell[row][column] = estimate_chance(estimate_lead(&after));
        }
    }
}

/* Fills in the rest of `advice`, whose own actions are given. */
static void advise(const struct outlook *outlook, const struct duel *duel, int depth,
                   struct advice *advice)
{
    advice->theirs = duel_choices(&duel->fighter[FOE]);
    if (duel_is_standard(duel))
        lookahead_game(&outlook->lookahead, duel->fighter, duel->first, &advice->mine, depth,
                       &advice->game);
    else
        estimate_round(duel, advice);
    matrix_solve(&advice->game, &advice->best);
}

static enum action imagine_reply(const struct outlook *outlook, const struct duel *duel,
                                 struct rng *rng)
{
    if (outlook->depth == 0 || duel->fighter[FOE].stunned) {
        const struct action_list theirs = duel_choices(&duel->fighter[FOE]);
        return theirs.action[rng_below(rng, theirs.count)];
    }
    struct advice round;
    round.mine = duel_choices(&duel->fighter[ME]);
    advise(outlook, duel, 1, &round);
    return round.theirs.action[rng_weighted(rng, round.best.column, round.theirs.count)];
}

/* Plays on to my next decision after the link, through any round that I lose to a stun. */
static bool imagine(const void *context, void *state, const struct link *link, struct rng *rng)
{
    const struct outlook *outlook = context;
    struct duel *duel = state;
    for (int done = 0;;) {
        enum action mine = ACTION_NONE;
        if (!duel->fighter[ME].stunned) {
            if (done == link->step_count || !duel_may(&duel->fighter[ME], link->steps[done]))
                return true;
            mine = link->steps[done++];
        }
        duel_play(duel, (enum action[]){mine, imagine_reply(outlook, duel, rng)}, NULL);
        if (duel_verdict(duel) != VERDICT_OPEN)
            return false;
        duel_roll_initiative(duel, rng);
    }
}

static void follow_hunch(const struct outlook *outlook, const struct advice *advice,
                         struct foresight *foresight)
{
    const struct belief belief = advice_belief(advice, outlook->hunch.action, outlook->hunch.share);
    const enum action reply = advice_reply(advice, &belief, outlook->duel_profile->notes.risk);
    for (int row = 0; row < advice->mine.count; row++) {
        foresight->score[row] = advice_score(advice, advice->mine.action[row], &belief);
        foresight->share[row] = advice->mine.action[row] == reply;
    }
}

static void foresee(const void *context, const void *state, struct foresight *foresight)
{
    const struct outlook *outlook = context;
    assert(foresight->count <= ACTION_COUNT);
    struct advice advice;
    advice.best = (struct equilibrium){0};
    advice.mine.count = foresight->count;
    for (int row = 0; row < foresight->count; row++)
        advice.mine.action[row] = foresight->step[row];
    advise(outlook, state, outlook->depth, &advice);

    foresight->horizon = outlook->depth;
    for (int row = 0; row < foresight->count; row++) {
        foresight->score[row] = matrix_row_value(&advice.game, &advice.best, row);
        foresight->share[row] = advice.best.row[row];
    }
    /* A hunch is about this round, not those that are imagined for the later links of a chain. */
    if (state == outlook->view && outlook->hunch.share > 0)
        follow_hunch(outlook, &advice, foresight);
}

const struct advice *outlook_round(const struct outlook *outlook)
{
    if (outlook->round->mine.count == 0) {
        outlook->round->mine = duel_choices(&outlook->view->fighter[ME]);
        advise(outlook, outlook->view, 1, outlook->round);
    }
    return outlook->round;
}

static bool approves(const void *context, const void *state, step_id step)
{
    const struct outlook *outlook = context;
    const struct check *check = &outlook->duel_profile->check;
    assert(state == outlook->view);
    const struct advice *round = outlook_round(outlook);
    return advice_loss(round, step) <= check->mix + ADVICE_ROUNDING &&
           advice_exposure(round, step) <= check->counter + ADVICE_ROUNDING;
}

static const struct judge *judge_for(const struct duel_profile *duel_profile,
                                     const struct fighter fighter[SEATS])
{
    const struct judge *judge = duel_profile_judge(duel_profile, fighter[ME].rules);
    assert(!judge || judge_covers(judge, fighter));
    return judge;
}

void outlook_init(struct outlook *outlook, struct advice *room,
                  const struct duel_profile *duel_profile, int depth, const struct duel *view)
{
    const struct judge *judge =
        duel_is_standard(view) ? judge_for(duel_profile, view->fighter) : NULL;
    room->mine.count = 0;
    *outlook = (struct outlook){
        .situation = {.world = {sizeof *view, outlook, read_fact, apply_step, NULL, apply_against,
                                rate_plan},
                      .state = view,
                      .imagine = imagine,
                      .foresee = depth > 0 ? foresee : NULL,
                      .approves = duel_profile->check.on ? approves : NULL,
                      .last_resort = ACTION_ATTACK},
        .view = view,
        .duel_profile = duel_profile,
        .lookahead = {duel_profile->weights, judge},
        .depth = depth,
        .round = room,
    };
}
