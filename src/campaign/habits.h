/* What a campaign's foe has in mind as a duel starts: its chains, and its notes on the player. */
#ifndef CAMPAIGN_HABITS_H
#define CAMPAIGN_HABITS_H

#include "campaign/road.h"
#include "htn/mind.h"
#include "play/players/player_spec.h"

/* The task whose methods are a foe's named plans. */
#define FIGHT_TASK "fight"

/* For a foe with no brain of its own, draws a chain of one link for each task. NULL on an error. */
const struct network *habits_drawn(struct arena *arena, const struct run *run,
                                   const struct site *site, const struct terms *terms,
                                   const struct player_spec *spec, struct error *error);

/* Writes the names of the plans in a mind's longest chain. Of several, it takes the latest. */
void habits_note_chain(const struct mind *mind, char names[MOST_KEPT_PLANS][PLAN_NAME_SIZE]);

/* Returns the result of the last duel with the rival before `stop`, or NULL. */
const struct fight_result *habits_last_meeting(const struct run *run, int stop);

/* Returns the chain that the rival ended that duel with, less any plan that it no longer has. */
const struct network *habits_kept(struct arena *arena, const struct fight_result *meeting,
                                  const struct player_spec *spec);

/* What the rival has heard of the player's duels so far. */
struct reputation {
    int answers[OCCASIONS][ACTION_COUNT];
    struct foe_notes notes; /* the answers that the rival expects */
};

struct reputation foe_reputation(const struct run *run);

#endif
