#include "army/unit/blackboard.h"

#include "base/number.h"

void blackboard_post(struct blackboard *blackboard, int round, enum message_kind kind, int from,
                     int about)
{
    int place = 0;
    while (place < blackboard->count &&
           (blackboard->message[place].from != from || blackboard->message[place].kind != kind))
        place++;
    if (place == blackboard->count) {
        blackboard->count = min_int(blackboard->count + 1, BLACKBOARD_MESSAGES);
        place = blackboard->next;
        blackboard->next = (blackboard->next + 1) % BLACKBOARD_MESSAGES;
    }
    blackboard->message[place] = (struct message){kind, from, about, round + 1};
}

bool blackboard_says(const struct blackboard *blackboard, int round, enum message_kind kind,
                     int about, int reader)
{
    for (int i = 0; i < blackboard->count; i++) {
        const struct message *message = &blackboard->message[i];
        if (message->about == about && message->kind == kind && message->from != reader &&
            message->last_round >= round)
            return true;
    }
    return false;
}
