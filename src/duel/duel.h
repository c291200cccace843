/*
 * The duel: two fighters, in seats 0 and 1. In a round initiative is rolled and shown, both choose
 * in secret, and the turns resolve one at a time, a block before anything else. So a stun from the
 * first fighter cancels the other's choice, and a stun from the second costs it the next round.
 * The duel ends the moment a fighter falls, be it on its own turn. It is a draw if both fall, or at
 * the round limit.
 *
 * Each fighter has its own rules. A duel is copied by assignment. It never holds a choice that is
 * still secret.
 */
#ifndef DUEL_DUEL_H
#define DUEL_DUEL_H

#include "base/rng.h"
#include "rules/build.h"

enum { SEATS = 2 };

enum verdict { VERDICT_SEAT_0, VERDICT_SEAT_1, VERDICT_DRAW, VERDICT_OPEN };

struct duel {
    struct fighter fighter[SEATS];
    enum action last[SEATS]; /* what each did in the last round; none if it lost its turn */
    bool lost_turn[SEATS];
    int round; /* the one being played, from 1 */
    int first; /* the seat that won its initiative */
    int roll[SEATS];
    enum action tell[SEATS]; /* what each shows of this round, if the other's brain asks */

    /* Both are NULL in the standard duel, and neither is in any other. */
    const struct build *build[SEATS];
    struct recent recent[SEATS];
};

/* One turn, with both fighters as it left them. */
struct duel_event {
    int seat;
    struct outcome outcome;
    struct fighter after[SEATS];

    /* The rest is only of a duel between builds. */
    const struct combo *combo; /* that the turn finished, even into a guard; or NULL */
    uint32_t traits[SEATS];    /* a bit for each that took effect, by its owner's seat */
    struct effects
        applied[SEATS]; /* what those came to; there is none for an attack's own damage */
    bool feint;
    int poison; /* the health that the actor lost to it */
};

struct duel_events {
    int count;
    struct duel_event turn[SEATS];
};

struct action_list {
    int count;
    enum action action[ACTION_COUNT];
};

/* A duel between equal fighters, with initiative not yet rolled. The rules are borrowed. */
struct duel duel_new(const struct rules *rules);
/* Gives the fighters of a new duel their builds, of which one may be NULL. `rules` is room for
 * their numbers, and is borrowed. */
void duel_equip(struct duel *duel, const struct build *const build[SEATS],
                struct rules rules[SEATS]);

void duel_roll_initiative(struct duel *duel, struct rng *rng);

enum refusal duel_refusal(const struct fighter *fighter, enum action action);

/* What its attack would deal now, if it is not blocked. */
static inline int duel_damage(const struct fighter *fighter)
{
    return fighter_damage(fighter->rules, fighter);
}

/* What a fighter may choose. A stunned one has ACTION_NONE alone. */
struct action_list duel_choices(const struct fighter *fighter);

/* Whether the one who lost the initiative goes first after all, given the two choices. */
static inline bool duel_overtakes(enum action second, enum action first)
{
    return second == ACTION_BLOCK && first != ACTION_BLOCK;
}

/* Resolves the round and moves on to the next. `events` may be NULL. */
void duel_play(struct duel *duel, const enum action choice[SEATS], struct duel_events *events);

/* Like duel_play(), but changes only the fighters, for lookahead. Returns false if the later
 * fighter had no turn or lost it, so that its choice made no difference. */
bool duel_resolve(struct fighter fighter[SEATS], int first, const enum action choice[SEATS]);

/* Whether neither has a build, as the solver and the judges require. */
static inline bool duel_is_standard(const struct duel *duel)
{
    return !duel->build[0];
}

/* The combo that a seat could finish now, and that a guard would stop; or NULL. */
const struct combo *duel_threat(const struct duel *duel, int seat);

/* Whether these choices make a feint of that seat's. See build_turn.h. */
bool duel_is_feint(const struct duel *duel, int seat, const enum action choice[SEATS]);

/* Whether a stun would do nothing to it. Between builds, nobody loses two turns running. */
bool duel_is_steady(const struct duel *duel, int seat);

enum verdict duel_verdict(const struct duel *duel);

/* The same duel with the seats changed over if need be, so that `seat` is seat 0. */
struct duel duel_seen_from(const struct duel *duel, int seat);

/* A seat's turn among the events; or NULL, if the duel ended before it. */
static inline const struct duel_event *duel_event_of(const struct duel_events *events, int seat)
{
    for (int i = 0; i < events->count; i++)
        if (events->turn[i].seat == seat)
            return &events->turn[i];
    return NULL;
}

/* Whether the turn finished a combo that no guard stopped. */
static inline bool duel_event_lands_combo(const struct duel_event *turn)
{
    return turn && turn->combo && turn->outcome.result != TURN_GUARDED;
}

#endif
