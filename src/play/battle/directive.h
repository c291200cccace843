/* What a human can tell its side, beside the turns of the units in its hand. */
#ifndef PLAY_BATTLE_DIRECTIVE_H
#define PLAY_BATTLE_DIRECTIVE_H

#include "army/squad/order.h"

enum directive_kind {
    DIRECT_ORDER,
    DIRECT_SHAPE,    /* the order's shape alone */
    DIRECT_BY_HAND,  /* takes a squad, or gives it back */
    DIRECT_DELEGATE, /* hands the side to its commander, or takes it back */
    DIRECT_PROCEED   /* goes on, when it has no unit in hand */
};

struct directive {
    enum directive_kind kind;
    int side, squad;
    bool on;
    struct order order;
};

#endif
