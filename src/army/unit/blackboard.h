/* Behaviours never call each other. They leave messages, which expire, for their squad. */
#ifndef ARMY_UNIT_BLACKBOARD_H
#define ARMY_UNIT_BLACKBOARD_H

#include <stdbool.h>

enum { BLACKBOARD_MESSAGES = 16 };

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
