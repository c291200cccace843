#include "duellist/lookahead.h"

const char *const feature_names[] = {
    "hp",        "heals",      "one_charge", "two_charges", "weak",
    "stun_wait", "block_wait", "stunned",    "can_kill",    "open_damage",
};

const double default_weights[] = {0.168, 0.30, 0.51, 0.86, -0.13, -0.11, 0.03, -0.76, 0.58, 0.038};

static const double UNKNOWN = -1;

struct features {
    int of[FEATURE_COUNT];
};

static inline struct features features_of(const struct fighter *me, const struct fighter *foe)
{
    const int damage = duel_damage(me);
    const bool open = !me->stunned && (foe->stunned || foe->block_wait > 0);
    return (struct features){{
        [FEATURE_HP] = me->hp,
        [FEATURE_HEALS] = me->heals,
        [FEATURE_ONE_CHARGE] = me->charge == 1,
        [FEATURE_TWO_CHARGES] = me->charge >= 2,
        [FEATURE_WEAK] = me->weak,
        [FEATURE_STUN_WAIT] = me->stun_wait,
        [FEATURE_BLOCK_WAIT] = me->block_wait,
        [FEATURE_STUNNED] = me->stunned,
        [FEATURE_CAN_KILL] = damage >= foe->hp,
        [FEATURE_OPEN_DAMAGE] = open * damage,
    }};
}

/* 1 / (1 + exp(-lead)), near enough, from arithmetic alone: exp() differs between C libraries, and
 * one seed must give one game. A huge lead stays short of certainty, so that winning is still
 * better.
 */
double lookahead_chance(double lead)
{
    const double bounded = lead > 24 ? 24 : lead < -24 ? -24 : lead;
    double up = 64 + bounded, down = 64 - bounded;
#pragma GCC unroll 5
    for (int squarings = 0; squarings < 5; squarings++) {
        up *= up;
        down *= down;
    }
    return up / (up + down);
}

static double weighted_lead(const struct lookahead *lookahead, const struct fighter fighter[SEATS])
{
    const struct features mine = features_of(&fighter[0], &fighter[1]);
    const struct features theirs = features_of(&fighter[1], &fighter[0]);
    double lead = 0;
#pragma GCC unroll 16
    for (int i = 0; i < FEATURE_COUNT; i++)
        lead += lookahead->weights[i] * (mine.of[i] - theirs.of[i]);
    return lead;
}

double lookahead_score(const struct lookahead *lookahead, const struct fighter fighter[SEATS])
{
    return lookahead_chance(lookahead->judge ? judge_lead(lookahead->judge, fighter)
                                             : weighted_lead(lookahead, fighter));
}

static double value(const struct lookahead *lookahead, const struct fighter fighter[SEATS],
                    int depth)
{
    if (fighter[0].hp == 0 || fighter[1].hp == 0)
        return (1 + (fighter[0].hp > 0) - (fighter[1].hp > 0)) / 2.0;
    if (depth == 0)
        return lookahead_score(lookahead, fighter);

    const struct action_list mine = duel_choices(&fighter[0]);
    double sum = 0;
    for (int first = 0; first < SEATS; first++) {
        struct matrix game;
        struct equilibrium best;
        lookahead_game(lookahead, fighter, first, &mine, depth, &game);
        matrix_solve(&game, &best);
        sum += best.value;
    }
    return sum / SEATS;
}

void lookahead_game(const struct lookahead *lookahead, const struct fighter fighter[SEATS],
                    int first, const struct action_list *mine, int depth, struct matrix *game)
{
    const struct action_list theirs = duel_choices(&fighter[1]);
    game->rows = mine->count;
    game->columns = theirs.count;
    const struct action_list *early = first == 0 ? mine : &theirs;
    const struct action_list *late = first == 0 ? &theirs : mine;
    for (int i = 0; i < early->count; i++) {
        /* If the early action cancels the late one (a stun or a kill), all such cells are equal. */
        double if_cancelled = UNKNOWN;
        for (int j = 0; j < late->count; j++) {
            const int row = first == 0 ? i : j, column = first == 0 ? j : i;
            const bool in_order = !duel_overtakes(late->action[j], early->action[i]);
            if (in_order && if_cancelled != UNKNOWN) {
                game->cell[row][column] = if_cancelled;
                continue;
            }
            const enum action choice[SEATS] = {mine->action[row], theirs.action[column]};
            struct fighter after[SEATS] = {fighter[0], fighter[1]};
            const bool both_acted = duel_resolve(after, first, choice);
            game->cell[row][column] = value(lookahead, after, depth - 1);
            if (in_order && !both_acted)
                if_cancelled = game->cell[row][column];
        }
    }
}
