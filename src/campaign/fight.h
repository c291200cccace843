/* The fight at a run's current stop: setting up the game, and reading its result. */
#ifndef CAMPAIGN_FIGHT_H
#define CAMPAIGN_FIGHT_H

#include "campaign/battlefield.h"
#include "play/coach/review.h"
#include "record/session.h"

/* Who fights for the player. With no `commander`, a human leads the campaign's army brain. */
struct own_players {
    const struct player_spec *duellist, *commander;
};

/* Sets up the fight. Everything that the matchup points to lives in the arena. */
bool fight_matchup(struct arena *arena, const struct run *run, struct own_players own_players,
                   struct matchup *matchup, struct error *error);

/* The same for any site ahead, as if the run came to it as it now stands. */
bool fight_matchup_at(struct arena *arena, const struct run *run, const struct site *site,
                      struct own_players own_players, struct matchup *matchup, struct error *error);

/* Returns a player with the enemy's brain for that fight, changed by `keys`, which may be NULL. */
struct player_spec *fight_army(struct arena *arena, const struct campaign *campaign,
                               enum fight fight, const struct node *keys, struct error *error);

/* Each returns the result of a finished game. `history` is the player's, from round 1. Counting
 * reads takes a search of every round, which is slow. */
struct fight_result fight_duel_result(const struct duel_game *game, const struct history *history,
                                      bool counts_reads);
struct fight_result fight_battle_result(const struct run *run, const struct skirmish_game *game);

#endif
