/*
 * Lookahead for duels. A round is a small matrix game: my choices are the rows, the foe's the
 * columns, and each cell is played with the real rules. Deeper rounds are averaged over initiative,
 * and the last position is scored by a learned judge or else by weighted features.
 * "I" am always seat 0.
 */
#ifndef DUELLIST_LOOKAHEAD_H
#define DUELLIST_LOOKAHEAD_H

#include "base/matrix.h"
#include "duellist/judge.h"

enum { MOST_LOOKAHEAD = 3 };

/* What lookahead counts when it scores a position. */
enum feature {
    FEATURE_HP,
    FEATURE_HEALS,
    FEATURE_ONE_CHARGE,
    FEATURE_TWO_CHARGES,
    FEATURE_WEAK,
    FEATURE_STUN_WAIT,
    FEATURE_BLOCK_WAIT,
    FEATURE_STUNNED,
    FEATURE_CAN_KILL,
    FEATURE_OPEN_DAMAGE,
    FEATURE_COUNT
};

extern const char *const feature_names[FEATURE_COUNT];

/* Fitted to solved values; for a brain that gives none of its own. */
extern const double default_weights[FEATURE_COUNT];

struct lookahead {
    const double *weights;     /* by enum feature */
    const struct judge *judge; /* one that knows the rules, in place of the weights; or NULL */
};

/* From a lead, which is the logarithm of the odds, to the chance of winning. */
double lookahead_chance(double lead);

/* My chance of winning, judged without looking further. */
double lookahead_score(const struct lookahead *lookahead, const struct fighter fighter[SEATS]);

/* The game of this round, seen `depth` rounds deep. Its columns are the foe's duel_choices(). */
void lookahead_game(const struct lookahead *lookahead, const struct fighter fighter[SEATS],
                    int first, const struct action_list *mine, int depth, struct matrix *game);

#endif
