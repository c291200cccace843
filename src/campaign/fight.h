/* The fight at a run's present stop: the game to be played, and what it came to. */
#ifndef CAMPAIGN_FIGHT_H
#define CAMPAIGN_FIGHT_H

#include "campaign/battlefield.h"
#include "play/coach/review.h"
#include "record/session.h"

/* Who fights for the player. With no `commander`, a human leads the campaign's own brain. */
struct own_players {
    const struct player_spec *duellist, *commander;
};

/* All that the matchup borrows lives in the arena. */
bool fight_matchup(struct arena *arena, const struct run *run, struct own_players own_players,
                   struct matchup *matchup, struct error *error);

/* The brain that both sides of a battle have, with keys laid over it, which may be NULL. */
struct player_spec *fight_army(struct arena *arena, const struct campaign *campaign,
                               const struct node *keys, struct error *error);

/* Of a game that is over. The history is the player's, from the first round. */
struct fight_result fight_duel_result(const struct duel_game *game, const struct history *history);
struct fight_result fight_battle_result(const struct run *run, const struct skirmish_game *game);

#endif
