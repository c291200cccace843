/* What keeps a result from being all the player's own doing. The records show it. */
#ifndef RECORD_AID_H
#define RECORD_AID_H

#include <stdbool.h>

struct aid {
    bool retaken;   /* the battle was taken up again from an earlier round */
    bool delegated; /* the AI had command of the side, for any part of it */
};

static inline bool aid_was_used(struct aid aid)
{
    return aid.retaken || aid.delegated;
}

/* "retaken", "AI helped", both, or "". */
static inline const char *aid_words(struct aid aid)
{
    return aid.retaken && aid.delegated ? "retaken, AI helped"
           : aid.retaken                ? "retaken"
           : aid.delegated              ? "AI helped"
                                        : "";
}

#endif
