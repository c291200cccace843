/* A run in plain words. Each string is constant or allocated in the arena. */
#ifndef UI_CAMPAIGN_RUN_WORDS_H
#define UI_CAMPAIGN_RUN_WORDS_H

#include "campaign/foe.h"

/* "Osric the brawler", or "Osric's army". */
const char *words_for_site(struct arena *arena, const struct site *site);

/* "The Marches, stop 2 of 18" */
const char *words_for_place(struct arena *arena, const struct run *run);

/* "1 of 2 heals, 30 gold, 3 hints, 3 companions" */
const char *words_for_supplies(struct arena *arena, const struct run *run);

/* The names of the combos, and then of all else that is held, the newest first. */
const char *words_for_held(struct arena *arena, const struct run *run);

/* The text, which may be NULL, with the rival's name in place of $Rival. */
const char *words_naming_rival(struct arena *arena, const struct run *run, const char *text);

/* What came of the fight at a stop, for the captain and the company. */
const char *words_for_aftermath(struct arena *arena, const struct run *run, int stop);

/* "Edda, Wat and Hob": those who fell at a stop, or at any stop for ANY; NULL if none. */
const char *words_for_fallen(struct arena *arena, const struct company *company, int stop);

const char *words_for_living(struct arena *arena, const struct company *company);

/* "veteran archer, tough, fleet" */
const char *words_for_soldier(struct arena *arena, const struct company *company, int soldier);

/* How the run ended, or how far it has come. */
const char *words_for_fate(struct arena *arena, const struct run *run);

/* The run's labels, such as "changed, aided"; or "". */
const char *words_for_marks(const struct run *run);

/* "Seed 5, tier 2", or the date of a daily run; and then its marks. */
const char *words_for_start(struct arena *arena, const struct run *run);

#endif
