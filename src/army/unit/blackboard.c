#include "army/unit/blackboard.h"

/* An unused entry is zeroed, and must not be taken for a message from unit 0. */
static bool is_from(const struct message *message, enum message_kind kind, int from)
{
    return message->last_round > 0 && message->from == from && message->kind == kind;
}

void blackboard_post(struct blackboard *blackboard, int round, enum message_kind kind, int from,
                     int about)
{
    int place = 0;
    while (place < BLACKBOARD_MESSAGES && !is_from(&blackboard->message[place], kind, from))
        place++;
    if (place == BLACKBOARD_MESSAGES) {
        place = blackboard->next;
        blackboard->next = (blackboard->next + 1) % BLACKBOARD_MESSAGES;
    }
    blackboard->message[place] = (struct message){kind, from, about, round + 1};
}

bool blackboard_says(const struct blackboard *blackboard, int round, enum message_kind kind,
                     int about, int reader)
{
    for (int i = 0; i < BLACKBOARD_MESSAGES; i++) {
        const struct message *message = &blackboard->message[i];
        if (message->kind == kind && message->about == about && message->from != reader &&
            message->last_round >= round)
            return true;
    }
    return false;
}
