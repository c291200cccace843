/* An instant of a duel, as the screen is to show it: at rest, or at some frame of a round. */
#ifndef UI_DUEL_INSTANT_H
#define UI_DUEL_INSTANT_H

#include "duel/duel.h"

enum {
    TURN_FRAMES = 28,
    TURN_IMPACT = 12, /* the frame at which it takes effect */
    FLOURISH_FRAMES = 16
};

enum moment {
    MOMENT_REST,
    MOMENT_PAUSE, /* in a round, with nothing moving */
    MOMENT_TURN,
    MOMENT_FEINT,
    MOMENT_KNOCK_OUT
};

struct instant {
    enum moment moment;
    int frame;
    struct fighter fighter[SEATS]; /* before the turn, if there is one */
    bool guarding[SEATS];
    const struct duel_event *turn; /* of MOMENT_TURN */
    int feinter;                   /* of MOMENT_FEINT */
    const char *headline;          /* of a duel that is over, or NULL */
};

static inline const struct fighter *instant_fighter(const struct instant *instant, int seat)
{
    const bool has_landed = instant->moment == MOMENT_TURN && instant->frame >= TURN_IMPACT;
    return has_landed ? &instant->turn->after[seat] : &instant->fighter[seat];
}

#endif
