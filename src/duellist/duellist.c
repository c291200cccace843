#include "duellist/duellist.h"

enum { ME, FOE };

struct outlook {
    struct lookahead lookahead;
    int depth;
};

static int read_fact(const void *context, const void *state, int fact)
{
    return duellist_fact(((const struct outlook *)context)->lookahead.rules, state, fact);
}

/* A plan supposes that the foe stands still and initiative stays as it is. */
static bool apply_step(const void *context, void *state, step_id step)
{
    const struct rules *rules = ((const struct outlook *)context)->lookahead.rules;
    struct duel *duel = state;
    if (!duellist_may(rules, &duel->fighter[ME], step))
        return false;
    duel_play(rules, duel, (enum action[]){step, ACTION_NONE}, NULL);
    return true;
}

static enum action imagine_reply(const struct outlook *outlook, const struct duel *duel,
                                 struct rng *rng)
{
    const struct rules *rules = outlook->lookahead.rules;
    const struct action_list theirs = duel_choices(rules, &duel->fighter[FOE]);
    if (outlook->depth == 0 || theirs.count == 1)
        return theirs.action[rng_below(rng, theirs.count)];

    const struct action_list mine = duel_choices(rules, &duel->fighter[ME]);
    struct matrix game;
    struct equilibrium best;
    lookahead_game(&outlook->lookahead, duel->fighter, duel->first, &mine, 1, &game);
    matrix_solve(&game, &best);
    return theirs.action[rng_weighted(rng, best.column, theirs.count)];
}

/* Plays on to my next decision after the link, through any round that I lose to a stun. */
static bool imagine(const void *context, void *state, const struct link *link, struct rng *rng)
{
    const struct outlook *outlook = context;
    const struct rules *rules = outlook->lookahead.rules;
    struct duel *duel = state;
    for (int done = 0;;) {
        enum action mine = ACTION_NONE;
        if (!duel->fighter[ME].stunned) {
            if (done == link->step_count ||
                !duellist_may(rules, &duel->fighter[ME], link->steps[done]))
                return true;
            mine = link->steps[done++];
        }
        duel_play(rules, duel, (enum action[]){mine, imagine_reply(outlook, duel, rng)}, NULL);
        if (duel_verdict(rules, duel) != VERDICT_OPEN)
            return false;
        duel_roll_initiative(duel, rng);
    }
}

static void foresee(const void *context, const void *state, struct foresight *foresight)
{
    const struct outlook *outlook = context;
    const struct duel *duel = state;
    struct action_list mine = {.count = foresight->count};
    for (int row = 0; row < mine.count; row++)
        mine.action[row] = foresight->step[row];

    struct matrix game;
    struct equilibrium best;
    lookahead_game(&outlook->lookahead, duel->fighter, duel->first, &mine, outlook->depth, &game);
    matrix_solve(&game, &best);
    foresight->horizon = outlook->depth;
    for (int row = 0; row < game.rows; row++) {
        foresight->share[row] = best.row[row];
        foresight->score[row] = matrix_row_value(&game, &best, row);
    }
}

enum action duellist_decide(struct duellist *duellist, const struct rules *rules,
                            const struct duel *view, struct rng *rng, struct decision *decision,
                            struct plan_notes *notes)
{
    _Static_assert(sizeof *view <= sizeof(struct state_buffer), "the planner copies duels");
    const struct outlook outlook = {{rules, duellist->temper->weights}, duellist->lookahead};
    const struct situation now = {
        .world = {sizeof *view, &outlook, read_fact, apply_step},
        .state = view,
        .imagine = imagine,
        .foresee = outlook.depth > 0 ? foresee : NULL,
        .last_resort = ACTION_ATTACK,
    };
    mind_decide(duellist->mind, &now, rng, decision, notes);
    mind_execute(duellist->mind, decision);
    return decision->step;
}
