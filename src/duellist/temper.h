/* What a brain file says that only a duellist needs. It is read-only, like the brain. */
#ifndef DUELLIST_TEMPER_H
#define DUELLIST_TEMPER_H

#include "duellist/lookahead.h"

struct temper {
    double weights[FEATURE_COUNT];
};

#endif
