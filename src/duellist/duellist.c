#include "duellist/duellist.h"

enum { ME, FOE };

/* The facts about one fighter. The vocabulary has them for me, then for the foe, then the rest. */
enum fighter_fact {
    FACT_HP,
    FACT_HP_PERCENT,
    FACT_HEALS,
    FACT_CHARGE,
    FACT_DAMAGE,
    FACT_WEAK,
    FACT_STUN_WAIT,
    FACT_BLOCK_WAIT,
    FACT_STUNNED,
    FACT_LOST_TURN,
    FACT_LAST,
    FACT_CAN_CHARGE,
    FACT_CAN_BLOCK,
    FACT_CAN_HEAL,
    FACT_CAN_STUN,
    FIGHTER_FACTS
};

enum duel_fact { FACT_FIRST = SEATS * FIGHTER_FACTS, FACT_ROUND };

/* clang-format off */
#define FACTS_ABOUT(who) \
    {.name = who ".hp", .help = "hit points"}, \
    {.name = who ".hp_percent", .help = "hit points, as a percentage of the maximum"}, \
    {.name = who ".heals", .help = "heals left"}, \
    {.name = who ".charge", .help = "charges held"}, \
    {.name = who ".damage", .help = "what an attack would deal now"}, \
    {.name = who ".weak", .help = "turns of weakness left"}, \
    {.name = who ".stun_wait", .help = "turns until stun is ready"}, \
    {.name = who ".block_wait", .help = "turns until block is ready"}, \
    {.name = who ".stunned", .help = "will lose this turn"}, \
    {.name = who ".lost_turn", .help = "lost the last turn to a stun"}, \
    {who ".last", "the action taken last round", action_names, ACTION_COUNT + 1}, \
    {.name = who ".can_charge", .help = "may charge this round"}, \
    {.name = who ".can_block", .help = "may block this round"}, \
    {.name = who ".can_heal", .help = "may heal this round"}, \
    {.name = who ".can_stun", .help = "may stun this round"}
/* clang-format on */

static const struct fact facts[] = {
    FACTS_ABOUT("me"),
    FACTS_ABOUT("foe"),
    [FACT_FIRST] = {.name = "first", .help = "I won this round's initiative"},
    [FACT_ROUND] = {.name = "round", .help = "the round, from 1"},
};

struct outlook {
    struct lookahead lookahead;
    int depth;
};

static bool may(const struct rules *rules, const struct fighter *fighter, enum action action)
{
    return !fighter->stunned && duel_refusal(rules, fighter, action) == REFUSAL_NONE;
}

static int read_fact(const void *context, const void *state, int fact)
{
    const struct rules *rules = ((const struct outlook *)context)->lookahead.rules;
    const struct duel *duel = state;
    if (fact >= FACT_FIRST)
        return fact == FACT_FIRST ? duel->first == ME : duel->round;

    const int seat = fact / FIGHTER_FACTS;
    const struct fighter *fighter = &duel->fighter[seat];
    switch ((enum fighter_fact)(fact % FIGHTER_FACTS)) {
    case FACT_HP:
        return fighter->hp;
    case FACT_HP_PERCENT:
        return fighter->hp * 100 / fighter->max_hp;
    case FACT_HEALS:
        return fighter->heals;
    case FACT_CHARGE:
        return fighter->charge;
    case FACT_DAMAGE:
        return fighter_damage(rules, fighter);
    case FACT_WEAK:
        return fighter->weak;
    case FACT_STUN_WAIT:
        return fighter->stun_wait;
    case FACT_BLOCK_WAIT:
        return fighter->block_wait;
    case FACT_STUNNED:
        return fighter->stunned;
    case FACT_LOST_TURN:
        return duel->lost_turn[seat];
    case FACT_LAST:
        return (int)duel->last[seat];
    case FACT_CAN_CHARGE:
        return may(rules, fighter, ACTION_CHARGE);
    case FACT_CAN_BLOCK:
        return may(rules, fighter, ACTION_BLOCK);
    case FACT_CAN_HEAL:
        return may(rules, fighter, ACTION_HEAL);
    case FACT_CAN_STUN:
        return may(rules, fighter, ACTION_STUN);
    case FIGHTER_FACTS:
        break;
    }
    return 0;
}

/* A plan supposes that the foe stands still and initiative stays as it is. */
static bool apply_step(const void *context, void *state, step_id step)
{
    const struct rules *rules = ((const struct outlook *)context)->lookahead.rules;
    struct duel *duel = state;
    if (!may(rules, &duel->fighter[ME], step))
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
            if (done == link->step_count || !may(rules, &duel->fighter[ME], link->steps[done]))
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

static bool parse_step(const char *text, step_id *step, struct error *error)
{
    const int action = names_find(ACTION_NAMES, text);
    *step = (step_id)action;
    return action >= 0 || error_unknown(error, "action", text, ACTION_NAMES);
}

static struct step_name name_step(step_id step)
{
    struct step_name name;
    TEXT_FORMAT(name.text, "%s", action_names[step]);
    return name;
}

static const struct vocabulary vocabulary = {"duellist", facts, COUNT_OF(facts)};

const struct language duellist_language = {&vocabulary, parse_step, name_step};
