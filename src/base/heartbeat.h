/* A progress callback for long work, through which the caller can also cancel it. */
#ifndef BASE_HEARTBEAT_H
#define BASE_HEARTBEAT_H

#include <stdbool.h>

struct heartbeat {
    /* Called often, on the caller's thread. Returning false stops the work. May be NULL. */
    bool (*report)(void *context, double share_done);
    void *context;
};

static inline bool heartbeat_report(struct heartbeat heartbeat, double share_done)
{
    return !heartbeat.report || heartbeat.report(heartbeat.context, share_done);
}

#endif
