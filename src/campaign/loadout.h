/* The player's fighter in a run: the hero, with the combos and traits that it has gained. */
#ifndef CAMPAIGN_LOADOUT_H
#define CAMPAIGN_LOADOUT_H

#include "campaign/run.h"

/* The combos that are held, the oldest first. */
struct held_combos {
    int gain[MOST_HELD_COMBOS]; /* indices into the run's gains */
    int count;
};

struct held_combos loadout_combos(const struct run *run);

/* Returns the gain's skill as it now is. Its document is NULL if the reward has none. */
const struct skill *loadout_skill(const struct run *run, int gain);

/* Returns what the soldier teaches, which its first promotion improves; or NULL. */
const struct skill *loadout_lesson(const struct company *company, int soldier);

/* Whether one fighter cannot have both, since finishing one would always cut the other short. */
bool combos_clash(const struct combo *one, const struct combo *other);

/* Returns the held combos that clash with the reward. */
struct held_combos loadout_clashes(const struct run *run, int reward);

/* Whether the reward can be added, at the cost of one combo at most. */
bool loadout_admits(const struct run *run, int reward);

/* Returns the fighter, in the arena, or NULL. The run must have a hero. */
const struct fighter_file *loadout_fighter(struct arena *arena, const struct run *run,
                                           struct error *error);

/* Returns a fighter's document with one of its numbers changed, however that was written. */
const struct node *fighter_with_number(struct arena *arena, const struct node *fighter,
                                       const char *rule, int number);

#endif
