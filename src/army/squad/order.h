/* What a squad is told to do. A human's order and a task's are the same thing. */
#ifndef ARMY_SQUAD_ORDER_H
#define ARMY_SQUAD_ORDER_H

#include "army/squad/shape.h"
#include "army/unit/duty.h"

enum { DEFAULT_AGGRESSION = -1, ANY = -1 };

struct order {
    enum order_kind kind;
    struct area place; /* empty if it has none */
    int zone;          /* if the place is a zone, or else -1 */
    int quarry;        /* the enemy to attack, or NOBODY */
    int quarry_class;  /* or ANY */
    int vehicle;       /* or NOBODY */
    int aggression;
    unsigned bans;
    const struct shape *shape; /* NULL keeps the present shape */
};

static inline struct order order_of(enum order_kind kind, struct area place)
{
    return (struct order){kind, place, -1, NOBODY, ANY, NOBODY, DEFAULT_AGGRESSION, 0, NULL};
}

#endif
