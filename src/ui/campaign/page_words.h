/* The longer texts of a run, as pages; see ui/widgets/page.h. Each lives in the arena. */
#ifndef UI_CAMPAIGN_PAGE_WORDS_H
#define UI_CAMPAIGN_PAGE_WORDS_H

#include "campaign/run.h"
#include "record/progress.h"

/* For keyed(). */
extern const char CAMPAIGN_HELP[];

/* The fighter's combos and traits, all else that is in force, the companions and the fallen. */
const char *page_of_company(struct arena *arena, const struct run *run);

/* What the rival has heard of the player's habits. */
const char *page_of_notes(struct arena *arena, const struct run *run);

/* The bestiary's entry for one kind of foe. */
const char *page_of_beast(struct arena *arena, const struct progress *progress,
                          const struct foe_kind *kind);

/* How a finished run ended, and what became of the company. */
const char *page_of_ending(struct arena *arena, const struct run *run);

/* A finished run's fighter, its best moments, and the command that gives it. */
const char *page_of_highlights(struct arena *arena, const struct run *run);

#endif
