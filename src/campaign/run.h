/*
 * One run of the campaign: its state, and the moves that advance it. The same campaign, seed and
 * moves always give the same state. It knows nothing of screens, files or how a fight is played,
 * and is copied by assignment.
 *
 *     fork -> (deployment) -> fight -> (reward) -> the next fork, or the end
 */
#ifndef CAMPAIGN_RUN_H
#define CAMPAIGN_RUN_H

#include "campaign/company.h"
#include "duellist/notes.h"

enum run_phase { RUN_AT_FORK, RUN_DEPLOYING, RUN_FIGHTING, RUN_AT_REWARD, RUN_OVER };

enum fate { FATE_OPEN, FATE_WON, FATE_FELL, FATE_SCATTERED, FATE_GAVE_UP };

enum { NO_REWARD = -1, MOST_READS_PAID = 6 };

/* A read: the foe showed its next action, and the player countered it. */
struct answered_tell {
    enum action told, answer;
    int worth; /* damage dealt, avoided or cancelled with a charge, less damage taken */
};

struct fight_result {
    bool won;
    int rounds;

    int hp, heals; /* after a duel */
    int reads, feints;
    struct answered_tell best_read;       /* if there were any reads */
    int answers[OCCASIONS][ACTION_COUNT]; /* the player's, by notes_occasion() */

    bool captain_fell; /* in a battle */
    bool fell[MOST_SOLDIERS];
    bool delegated; /* the AI commanded the company for part of the battle */
};

/* A stop that has been reached. */
struct stop_record {
    int way; /* its index in the fork */
    struct fight_result result;
    int mended;        /* the change in the captain's health after the fight */
    int saved, joined; /* soldiers who fell but lived; new ones */
    int reward;        /* an index into the campaign's rewards, or NO_REWARD */
};

struct run_start {
    uint64_t seed;
    int tier; /* from 1 */
    bool daily;
    bool is_retry; /* not the first attempt at this daily run */
};

struct run {
    const struct campaign *campaign;
    struct run_start start;
    enum run_phase phase;
    enum fate fate;
    int stop; /* from 0 */
    struct stop_record stop_records[MOST_STOPS];
    int hp, heals;
    struct company company;
};

enum move_kind { MOVE_WAY, MOVE_DEPLOY, MOVE_FOUGHT, MOVE_REWARD, MOVE_GIVE_UP };

struct move {
    enum move_kind kind;
    int choice; /* a way's index in the fork; or a reward's in the campaign, or NO_REWARD */
    enum station stations[MOST_SOLDIERS]; /* by soldier */
    struct fight_result result;
};

/* Returns today's local date, as in 20261225. */
uint64_t run_daily_seed(void);

struct run run_new(const struct campaign *campaign, struct run_start start);

/* Makes the move. Returns false, with nothing changed, if it is not legal now. */
bool run_move(struct run *run, const struct move *move);

/* Returns the deployment that leaves every soldier at its current station. */
struct move run_as_deployed(const struct run *run);

static inline const struct stop *run_stop(const struct run *run)
{
    return &run->campaign->stops[run->stop];
}

/* How many stops have had their fight. */
static inline int run_fought(const struct run *run)
{
    return run->stop + (run->stop_records[run->stop].result.rounds > 0);
}

/* Whether the AI has had command in any of its battles. */
bool run_was_aided(const struct run *run);

/* Only an unaided win of the unchanged campaign unlocks the next tier. */
static inline bool run_opens_tier(const struct run *run)
{
    return run->fate == FATE_WON && !run->campaign->sources.is_changed && !run_was_aided(run);
}

#endif
