/* An entrant at play: what it remembers from turn to turn, and the counts of what it has done. */
#ifndef GAME_PLAYER_H
#define GAME_PLAYER_H

#include "battle/duel.h"
#include "game/entrant.h"
#include "mind/mind.h"

/* All int64_t, so that tallies can be summed as arrays. */
struct player_tally {
    int64_t decisions;
    int64_t actions[ACTION_COUNT];
    int64_t illegal; /* steps of a script that became attacks */
    struct mind_tally mind;
};

/* It points into itself, so it stays where it was initialised. */
struct player {
    const struct entrant *entrant;
    struct player_tally tally;
    int script_at;
    struct mind mind; /* of a brain; otherwise its network is NULL */
    bool has_decided;
    struct decision decision; /* a brain's latest */
    struct plan_notes *notes; /* set by whoever wants the reasons for it too */
};

void player_init(struct player *player, const struct entrant *entrant);
void player_free(struct player *player);

/* Back to an empty network, and the first action of a script. The tally goes on. */
void player_forget(struct player *player);

/* A new duel, with the habits of the last. */
void player_begin(struct player *player);

/* A legal action for `seat`, which is not stunned. Never called for a human. */
enum action player_choose(struct player *player, const struct rules *rules, const struct duel *duel,
                          int seat, struct rng *rng);

void player_tally_add(struct player_tally *sum, const struct player_tally *part);

#endif
