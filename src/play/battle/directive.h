/* A human's commands to a side, other than the turn of a single unit. */
#ifndef PLAY_BATTLE_DIRECTIVE_H
#define PLAY_BATTLE_DIRECTIVE_H

#include "army/squad/order.h"

enum directive_kind {
    DIRECT_ORDER,
    DIRECT_SHAPE,    /* changes only the formation */
    DIRECT_BY_HAND,  /* starts or stops moving a squad's units by hand */
    DIRECT_DELEGATE, /* hands the side to the AI, or takes it back */
    DIRECT_PROCEED   /* goes on with a round in which the human has no unit to move */
};

struct directive {
    enum directive_kind kind;
    int side, squad;
    bool on;
    struct order order;
};

#endif
