/* Making a new chain: plan the wanted task, then imagine what follows and plan that too. */
#ifndef HTN_INVENT_H
#define HTN_INVENT_H

#include "htn/mind.h"

C_LINKAGE_BEGIN

/* Fills the links of `chain`. `foresight` and `notes` tell how the first was chosen. */
enum plan_result invent_chain(const struct mind *mind, const struct situation *now, struct rng *rng,
                              int task, struct chain *chain, struct foresight *foresight,
                              struct plan_notes *notes);

C_LINKAGE_END

#endif
