/* Help that the player had in a battle. It is shown beside the result. */
#ifndef RECORD_AID_H
#define RECORD_AID_H

#include <stdbool.h>

struct aid {
    bool retaken;   /* the battle was retried from an earlier round */
    bool delegated; /* the AI commanded the player's side for part of it */
};

static inline bool aid_was_used(struct aid aid)
{
    return aid.retaken || aid.delegated;
}

/* Returns "retaken", "AI helped", both, or "". */
static inline const char *aid_words(struct aid aid)
{
    return aid.retaken && aid.delegated ? "retaken, AI helped"
           : aid.retaken                ? "retaken"
           : aid.delegated              ? "AI helped"
                                        : "";
}

#endif
