/* How long work tells its caller how far it has come, and hears whether to go on. */
#ifndef BASE_HEARTBEAT_H
#define BASE_HEARTBEAT_H

#include <stdbool.h>

struct heartbeat {
    /* Called on the caller's thread often. False stops the work. May be NULL. */
    bool (*report)(void *context, double share_done);
    void *context;
};

static inline bool heartbeat_report(struct heartbeat heartbeat, double share_done)
{
    return !heartbeat.report || heartbeat.report(heartbeat.context, share_done);
}

#endif
