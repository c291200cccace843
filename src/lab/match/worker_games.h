/* The kinds of game that a worker plays, each with its trace and its explanations. */
#ifndef LAB_MATCH_WORKER_GAMES_H
#define LAB_MATCH_WORKER_GAMES_H

#include "lab/match/worker.h"
#include "play/journal.h"

/* One game of a match. */
struct game_info {
    int64_t number;
    struct dice dice;
    int a_seat;
    struct journal journal;
};

bool worker_play_duel(struct worker *worker, struct game_info info, enum verdict *verdict,
                      struct error *error);

bool worker_play_skirmish(struct worker *worker, struct game_info info, enum verdict *verdict,
                          struct error *error);

/* Keeps the reason for a player's first forfeit. Fails if the bot could not start. */
static inline bool worker_note_forfeit(struct worker *worker, const struct player *player,
                                       int64_t game, struct error *error)
{
    struct complaint *complaint = &worker->complaint[player - worker->player];
    if (!bot_could_start(player->bot, error))
        return false;
    worker->tally.unplayed[player - worker->player] += player->bot->sits_out;
    if (!complaint->why.text[0] && !player->bot->sits_out)
        *complaint = (struct complaint){game, player->bot->complaint};
    return true;
}

#endif
