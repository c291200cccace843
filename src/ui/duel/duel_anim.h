/* How far the duel screen's animation has got: at rest, or at some frame of a round. */
#ifndef UI_DUEL_DUEL_ANIM_H
#define UI_DUEL_DUEL_ANIM_H

#include "duel/duel.h"

enum {
    TURN_FRAMES = 28,
    TURN_IMPACT = 12, /* the frame at which the action takes effect */
    FLOURISH_FRAMES = 16
};

enum anim_phase {
    ANIM_REST,
    ANIM_PAUSE, /* in a round, with nothing moving */
    ANIM_TURN,
    ANIM_FEINT,
    ANIM_SHOUT, /* of a combo, or of a broken plan */
    ANIM_KNOCK_OUT
};

struct duel_anim {
    enum anim_phase phase;
    int frame;
    struct fighter fighter[SEATS]; /* before the turn, if there is one */
    bool guarding[SEATS];
    const struct duel_event *turn; /* in ANIM_TURN */
    /* In ANIM_FEINT and ANIM_SHOUT: the seat that has the better of it, and what is said. */
    int hero;
    const char *shout, *cause;
    const char *headline; /* "VICTORY" and so on, or NULL */
};

static inline const struct fighter *anim_fighter(const struct duel_anim *anim, int seat)
{
    const bool has_landed = anim->phase == ANIM_TURN && anim->frame >= TURN_IMPACT;
    return has_landed ? &anim->turn->after[seat] : &anim->fighter[seat];
}

#endif
