/* A unit's duty: what its squad tells it, which is all that it knows of the layers above. */
#ifndef ARMY_UNIT_DUTY_H
#define ARMY_UNIT_DUTY_H

#include "skirmish/view.h"

/* What a squad can be told to do, and so the states of its machine. */
enum order_kind {
    ORDER_MOVE,
    ORDER_ATTACK,
    ORDER_HOLD,
    ORDER_CAPTURE,
    ORDER_MAN,
    ORDER_FOLLOW,
    ORDER_PATROL,
    ORDER_SEARCH,
    ORDER_RETREAT,
    ORDER_REGROUP,
    ORDER_FETCH
};

enum { ORDER_KINDS = ORDER_FETCH + 1, MOST_AGGRESSION = 10 };

extern const char *const order_names[ORDER_KINDS];

/* What a task can forbid. A ban only sets a fact; it is up to the brain to obey it. */
enum ban { BAN_FIGHT, BAN_PURSUE, BAN_THROW, BAN_HEAL, BAN_WITHDRAW };

enum { BANS = BAN_WITHDRAW + 1 };

extern const char *const ban_names[BANS];

struct duty {
    enum order_kind doing;
    struct cell post; /* its slot; or with `loose`, the goal of the whole squad */
    bool loose;
    struct cell goal; /* of the whole squad */
    int slack;        /* the distance from `goal` at which this unit has arrived */
    enum direction facing;
    int aggression; /* how many cells it may stray to fight */
    bool bounded;   /* it stays inside `bounds` */
    struct area bounds;
    unsigned bans; /* a set of enum ban */
    int quarry;    /* an enemy to prefer, or NOBODY */
    int vehicle;   /* to board, or NOBODY */
    bool dismount, routed;
};

static inline bool duty_bans(const struct duty *duty, enum ban ban)
{
    return duty->bans >> ban & 1;
}

#endif
