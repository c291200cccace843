/* All that is settled before a game's first move, and enough to play it again. All is borrowed. */
#ifndef PLAY_MATCHUP_H
#define PLAY_MATCHUP_H

#include "content/scenario/scenario.h"
#include "duellist/notes.h"
#include "play/players/player_spec.h"

/* How a run of duels against one opponent stands. */
struct standing {
    bool gauntlet; /* it is the best of three */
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
    uint64_t seed, game;                 /* its dice are dice_for() these */
    struct standing standing;            /* before it */
    const struct network *habits[SEATS]; /* that a duellist starts with; or NULL */
    struct foe_notes notes[SEATS];       /* likewise */
    enum edition edition;
    bool in_campaign;           /* its result is a run's, and it is fought only once */
    const struct duel *opening; /* whose fighters a duel starts with; NULL for fresh ones */
    int retaken_from; /* the round from which a finished battle was taken up again; or 0 */
};

#endif
