/*
 * A clump is what a squad knows: who and what is in its region. One query of the spatial index
 * serves all its units, and is made again only when they near the region's edge or something is
 * thrown into it. Those who walk in meanwhile are added as they come; those who fall or slip out of
 * sight stay listed, so a reader checks.
 */
#ifndef ARMY_UNIT_CLUMP_H
#define ARMY_UNIT_CLUMP_H

#include "skirmish/skirmish.h"

enum { CLUMP_MOST_POTS = 16, BLACKBOARD_MESSAGES = 16 };

struct id_list {
    int *ids;
    int count, room;
};

/* A zeroed clump is empty, and stale. */
struct clump {
    struct area region;
    bool fresh;
    struct id_list allies, enemies;
    uint8_t *listed; /* a bit for each unit of the battle */
    int vehicles;
    struct cell pots[CLUMP_MOST_POTS];
    int pot_count;
};

void clump_free(struct clump *clump);

/* How far about itself a unit needs to know. */
static inline int clump_radius(const struct skirmish *battle)
{
    return battle->setup->sight + 1;
}

bool clump_serves(const struct clump *clump, const struct skirmish *battle, struct cell at);

/* The perception query. */
void clump_refresh(struct clump *clump, const struct skirmish *battle, int side,
                   struct area region);

void clump_notice(struct clump *clump, const struct skirmish *battle, int side,
                  const struct event *event);

/* Behaviours never call each other. They leave messages, which expire, on their squad's blackboard.
 */
enum message_kind { MESSAGE_MY_TARGET, MESSAGE_MY_PATIENT, MESSAGE_NEED_HEALING };

struct message {
    enum message_kind kind;
    int from, about;
    int last_round;
};

/* A zeroed blackboard is empty. The newest message pushes out the oldest. */
struct blackboard {
    struct message message[BLACKBOARD_MESSAGES];
    int next;
};

/* It lasts through the next round, and replaces the sender's last of its kind. */
void blackboard_post(struct blackboard *blackboard, int round, enum message_kind kind, int from,
                     int about);

/* Whether anyone but `reader` has said this. */
bool blackboard_says(const struct blackboard *blackboard, int round, enum message_kind kind,
                     int about, int reader);

#endif
