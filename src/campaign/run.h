/*
 * One run of the campaign: its state, and the moves that advance it. The same campaign, seed and
 * moves always give the same state. It knows nothing of screens, files or how a fight is played,
 * and is copied by assignment.
 *
 *     (fighter) -> fork -> (deployment) -> fight -> what is owed -> the next fork, or the end
 *                       -> event or trader       ->
 *
 * What is owed is settled in the order of `struct owed`. Each phase in which the player picks one
 * of a few things is a question; see question.h.
 */
#ifndef CAMPAIGN_RUN_H
#define CAMPAIGN_RUN_H

#include "campaign/company.h"
#include "duellist/notes.h"

enum run_phase {
    RUN_AT_FORK,
    RUN_DEPLOYING,
    RUN_FIGHTING,
    /* The questions. */
    RUN_AT_REWARD,
    RUN_AT_START,
    RUN_AT_EVENT,
    RUN_TRADING,
    RUN_MAKING_ROOM,
    RUN_PROMOTING,
    RUN_IMPROVING,
    RUN_OVER
};

enum fate { FATE_OPEN, FATE_WON, FATE_FELL, FATE_SCATTERED, FATE_GAVE_UP };

enum {
    DECLINED = NO_REWARD,
    BEFORE_THE_ROAD = -1,
    MOST_READS_PAID = 6,
    MOST_GAINS = 96,
    MOST_KEPT_PLANS = 3,
    PLAN_NAME_SIZE = 32
};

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
    struct answered_tell best_read;              /* if there were any reads */
    int answers[OCCASIONS][ACTION_COUNT];        /* the player's, by notes_occasion() */
    int combos[MOST_HELD_COMBOS];                /* how often each of the player's was played */
    char chain[MOST_KEPT_PLANS][PLAN_NAME_SIZE]; /* the plans of the foe's longest chain; or "" */

    bool captain_fell; /* in a battle */
    bool fell[MOST_SOLDIERS];
    bool delegated; /* the AI commanded the company for part of the battle */
};

/* A stop that has been reached. */
struct stop_record {
    int way;                 /* its index in the fork */
    int hp, max_hp;          /* the captain's, on coming to it */
    const struct deed *deed; /* what was done at its event, or NULL */
    struct fight_result result;
    int mended;        /* the change in the captain's health after the fight */
    int saved, joined; /* soldiers who fell but lived; new ones */
    int reward;        /* the prize that was taken, or NO_REWARD */
};

/* A reward that the run has had. */
struct gain {
    int reward;
    int stop; /* or BEFORE_THE_ROAD */
    int uses; /* of a combo */
    bool is_improved, is_given_up;
};

struct offers {
    int reward[MOST_OFFERS]; /* indices into the campaign's rewards */
    int count;
};

/* What must be settled before the run leaves a stop. */
struct owed {
    int combo; /* a reward for which there is no room yet, or NO_REWARD */
    int promotions, improvements;
    struct choices prize; /* the kinds of reward that it offers */
    bool trade;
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
    const struct hero *hero; /* NULL until one is chosen, or if the campaign has none */
    int hp, max_hp, heals, most_heals, gold, hints;
    int hinted_round; /* of the duel under way, the last for which a hint was spent; or 0 */
    struct gain gains[MOST_GAINS];
    int gain_count;
    struct offers offers; /* of a prize, or a trader's stock */
    struct owed owed;
    struct company company;
};

enum move_kind {
    MOVE_WAY,
    MOVE_DEPLOY,
    MOVE_FOUGHT,
    MOVE_REWARD,
    MOVE_GIVE_UP,
    MOVE_ANSWER,
    MOVE_HINT
};

struct move {
    enum move_kind kind;
    /* A way's index in the fork, a reward's in the campaign, an answer's in the question, or the
     * round of a hint. A reward or an answer may be DECLINED. */
    int choice;
    enum station stations[MOST_SOLDIERS]; /* by soldier */
    struct fight_result result;
};

/* Returns today's local date, as in 20261225. */
uint64_t run_daily_seed(void);

struct run run_new(const struct campaign *campaign, struct run_start start);

/* Makes the move. Returns false, with nothing changed, if it is not legal now. */
bool run_move(struct run *run, const struct move *move);

/* At a fork, gives the run a reward as if it came from the stop before; unless it has that already,
 * or a combo that clashes. */
void run_grant(struct run *run, int reward);

/* Returns the deployment that leaves every soldier at its current station. */
struct move run_as_deployed(const struct run *run);

static inline const struct stop *run_stop(const struct run *run)
{
    return &run->campaign->stops[run->stop];
}

/* How many stops are passed, or have had their fight. */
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
