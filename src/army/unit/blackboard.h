/* Messages that the units of a squad leave for each other. They expire. */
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
    int count, next;
};

/* A message lasts through the next round, and replaces the sender's last one of its kind. */
void blackboard_post(struct blackboard *blackboard, int round, enum message_kind kind, int from,
                     int about);

/* Whether any unit but `reader` has a live message of this kind about unit `about`. */
bool blackboard_says(const struct blackboard *blackboard, int round, enum message_kind kind,
                     int about, int reader);

#endif
