/* How long work tells its caller how far it has come, and hears whether to go on. */
#ifndef BASE_HEARTBEAT_H
#define BASE_HEARTBEAT_H

#include <stdbool.h>

struct progress {
    /* Called on the caller's thread often. False stops the work. May be NULL. */
    bool (*report)(void *context, double share_done);
    void *context;
};

static inline bool progress_report(struct progress progress, double share_done)
{
    return !progress.report || progress.report(progress.context, share_done);
}

#endif
