/* A run in plain words. Each string is constant or allocated in the arena. */
#ifndef UI_CAMPAIGN_RUN_WORDS_H
#define UI_CAMPAIGN_RUN_WORDS_H

#include "campaign/foe.h"

/* "Osric the brawler", or "Osric's army". */
const char *words_for_site(struct arena *arena, const struct site *site);

/* How a foe thinks, in a sentence or two. */
const char *words_for_mind(struct arena *arena, const struct road_foe *foe);

/* A way's spoils, and the kinds of reward that it offers. */
const char *words_for_prizes(struct arena *arena, const struct way *way);

/* Why a reward would be wasted if taken now; or "". */
const char *words_for_waste(struct arena *arena, const struct run *run,
                            const struct modifier *reward);

const char *words_for_reward_kind(enum reward_kind kind);

/* What came of the fight at a stop, for the captain and the company. */
const char *words_for_aftermath(struct arena *arena, const struct run *run, int stop);

/* "Edda, Wat and Hob": those who fell at a stop, or at any stop for ANY; NULL if none. */
const char *words_for_fallen(struct arena *arena, const struct company *company, int stop);

/* "veteran archer, tough, fleet" */
const char *words_for_soldier(struct arena *arena, const struct company *company, int soldier);

/* How the run ended, or how far it has come. */
const char *words_for_fate(struct arena *arena, const struct run *run);

/* The run's labels, such as "changed, aided"; or "". */
const char *words_for_marks(const struct run *run);

/* "Seed 5, tier 2", or the date of a daily run; and then its marks. */
const char *words_for_start(struct arena *arena, const struct run *run);

#endif
