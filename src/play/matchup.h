/* The set-up of a game, which is enough to play it again. Every pointer is borrowed. */
#ifndef PLAY_MATCHUP_H
#define PLAY_MATCHUP_H

#include "content/scenario/scenario.h"
#include "duellist/notes.h"
#include "play/players/player_spec.h"

/* The score in a series of duels against one opponent. */
struct standing {
    bool gauntlet; /* the series is best of three */
    int verdicts[VERDICT_OPEN];
    int rounds;
};

static inline int standing_duels(const struct standing *standing)
{
    return standing->verdicts[VERDICT_SEAT_0] + standing->verdicts[VERDICT_SEAT_1] +
           standing->verdicts[VERDICT_DRAW];
}

static inline bool standing_is_ahead(const struct standing *standing)
{
    return standing->verdicts[VERDICT_SEAT_0] > standing->verdicts[VERDICT_SEAT_1];
}

static inline bool standing_is_decided(const struct standing *standing)
{
    return standing->gauntlet &&
           max_int(standing->verdicts[VERDICT_SEAT_0], standing->verdicts[VERDICT_SEAT_1]) >= 2;
}

struct matchup {
    const struct player_spec *spec[SEATS];
    const struct scenario *scenario; /* NULL for a duel */
    struct rules rules;
    uint64_t seed, game;                 /* the arguments of dice_for() */
    struct standing standing;            /* before this game */
    const struct network *habits[SEATS]; /* the chains that a duellist starts with, or NULL */
    struct foe_notes notes[SEATS];       /* and its notes on the foe */
    enum edition edition;
    bool in_campaign;           /* the game is part of a campaign, so is played only once */
    const struct duel *opening; /* holds the starting fighters; NULL for fresh ones */
    int retaken_from;           /* the round from which a finished battle was retried, or 0 */
};

#endif
