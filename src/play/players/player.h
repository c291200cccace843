/* A player during games: what it remembers from turn to turn, and counts of what it has done. */
#ifndef PLAY_PLAYERS_PLAYER_H
#define PLAY_PLAYERS_PLAYER_H

#include "base/clock.h"
#include "duellist/duellist.h"
#include "play/bot/bot.h"
#include "play/players/player_spec.h"
#include "skirmish/setup.h"
#include "solve/solution.h"

/* All int64_t, so that tallies can be summed as arrays. */
struct player_tally {
    int64_t decisions;
    int64_t actions[ACTION_COUNT];
    int64_t other_verbs[VERBS - VERB_WAIT];
    int64_t queries;                  /* of perception, in a skirmish */
    int64_t near_enemy[ORIGIN_COUNT]; /* the decisions of units that had one near */
    int64_t in_plays;                 /* turns that were steps in a play of two units or more */
    int64_t illegal;                  /* steps of a script that became attacks */
    int64_t forfeits[FORFEIT_REASONS];
    int64_t timed, nanoseconds; /* a sample of the decisions, and what they took */
    struct mind_tally mind;
};

/* Holds pointers into itself, so it must not be moved after player_init(). */
struct player {
    const struct player_spec *spec;
    struct player_tally tally;
    unsigned asked;  /* decisions asked for so far; used to sample their timing */
    int64_t had_run; /* the thread's CPU time when the timed decision began */
    int script_at;
    struct bot *bot;                 /* or NULL */
    const struct solution *solution; /* set by the caller, for a player that needs one */
    struct mind mind;                /* of a brain; otherwise its network is NULL */
    struct duellist duellist;        /* that mind in a duel */
    bool has_decided;
    struct decision decision; /* a brain's latest */
    struct plan_notes *notes; /* set by the caller, to receive the planner's reasons */
};

void player_init(struct player *player, const struct player_spec *spec);
void player_free(struct player *player);

/* Clears the player's chains and notes, and restarts its script. The tally is kept. */
void player_forget(struct player *player);

/* A new duel, with the chains and notes of the last. */
void player_begin(struct player *player);

/* What it shows before it chooses; nothing, unless it is a brain. */
struct tell player_tell(const struct player *player, const struct duel *duel, int seat);

/* Whether the player uses its foe's tell. If not, the tell need not be computed. */
static inline bool player_reads(const struct player *player)
{
    const enum player_kind kind = player->spec->kind;
    return kind == PLAYER_BOT || kind == PLAYER_READER || kind == PLAYER_LEARNER ||
           kind == PLAYER_TACTICIAN;
}

/* A legal action for `seat`, which is not stunned; or ACTION_NONE from a bot that forfeits. Never
 * called for a human. `shown` is the foe's tell, if player_reads(). */
enum action player_choose(struct player *player, const struct duel *duel, int seat,
                          const struct tell *shown, struct rng *rng);

/* Tells it of a round that has been played. */
void player_observe(struct player *player, const struct duel *before, const struct duel *after,
                    int seat, const enum action choice[SEATS]);

/* Reading the clock costs more than the quickest decisions do, so only a sample is timed, and a
 * thinner one once there are plenty. A bot is always timed: its first answer includes its start-up,
 * which sampling would count many times over. */
enum {
    TIMED_ONE_IN = 64,
    TIMED_LATER_ONE_IN = 1024,
    TIMED_PLENTY = 256 * TIMED_ONE_IN,
    SWITCH_NANOSECONDS = 50000
};

static inline int64_t player_start_timing(struct player *player)
{
    const unsigned asked = player->asked++;
    if (!player->bot &&
        (asked % TIMED_ONE_IN != 0 || (asked > TIMED_PLENTY && asked % TIMED_LATER_ONE_IN != 0)))
        return 0;
    const int64_t before = clock_nanoseconds();
    player->had_run = clock_running_nanoseconds();
    const int64_t start = clock_nanoseconds();
    /* That call is where a busy system tends to switch programs, which leaves the caches cold. The
     * first sample is kept even so, since a short match may have no other. */
    return start - before < SWITCH_NANOSECONDS || player->asked == 1 ? start : 0;
}

/* Wall time includes other programs, and CPU time includes reading the slow CPU clock, so the
 * smaller is counted. A bot runs in another process, so only wall time applies to it. */
static inline void player_stop_timing(struct player *player, int64_t start)
{
    if (!start)
        return;
    const int64_t passed = clock_nanoseconds() - start;
    const int64_t ran = clock_running_nanoseconds() - player->had_run;
    player->tally.timed++;
    player->tally.nanoseconds += player->bot || passed < ran ? passed : ran;
}

#endif
