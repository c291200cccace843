/*
 * One side of a skirmish and its three layers of command:
 *
 *     commander   task tree       which squad does what
 *     squad       state machine   how it goes about it; formation; shared knowledge
 *     unit        mind            what I do this turn
 *
 * Orders flow down and events flow up. An army knows of the enemy only what the battle marks as
 * seen. It reads the battle and never changes it: it only gives commands when asked.
 */
#ifndef ARMY_ARMY_H
#define ARMY_ARMY_H

#include "army/squad/squad.h"
#include "army/unit/unit_mind.h"

struct layers {
    bool task_tree, formations, clumps;
};

struct soldier {
    int squad, slot; /* NOBODY until it arrives, and once it falls */
    uint8_t alarms[ALARMS];
    enum unit_state state;
    struct mind mind;
    bool has_decided;
    struct decision decision; /* its latest */
};

struct task_state {
    bool active;
    bool has_held, has_lapsed; /* its conditions, for the latches */
    bool used, spent;
    int deaths;
};

enum note_kind { NOTE_PHASE, NOTE_TASK, NOTE_STATE, NOTE_JOIN, NOTE_BREAK, NOTE_STIMULUS };

/* Something that an army decided or felt, for traces and the screen. */
struct army_note {
    enum note_kind kind;
    int squad, unit;
    const char *what;        /* a name, or NULL */
    struct state_text state; /* for NOTE_STATE */
};

/* What an army is made of. All is borrowed. A NULL brain is for a side that moves at random. */
struct army_kit {
    const struct skirmish *battle;
    struct pathfinder *pathfinder;
    int side;
    const struct doctrine *doctrine;
    struct cell enemy_home;
    struct layers layers;
    const struct brain *brain;
    struct tuning tuning;
    struct mind_tally *tally;
};

struct army {
    struct army_kit kit;
    bool under_human; /* who gives the orders, and not the commander */
    struct squad *squads;
    struct soldier *soldiers;              /* from its side's first unit on */
    struct id_list seen;                   /* enemies, as of the last survey */
    struct cell vehicle_at[MOST_VEHICLES]; /* where each was last seen, or else began */
    int last_contact;                      /* the round in which any was seen */
    int lift; /* a vehicle that the captain is to board or stay in, or NOBODY */
    int assign_credit;
    struct clump own_clump; /* for the unit at hand, when clumps are off */
    int64_t queries;

    int phase;
    struct task_state *tasks;
    bool reassign;

    struct army_note *notes; /* until the caller resets the count */
    int note_count, note_room;
};

void army_init(struct army *army, const struct army_kit *kit);
void army_free(struct army *army);

/* Takes in the battle's latest events. As a round begins, all three layers think. */
void army_notice(struct army *army);

/* The command for the battle's actor, which is one of this army's. */
struct unit_command army_decide(struct army *army, struct plan_notes *notes);

/* Says that the actor's turn is over, whoever chose it. */
void army_end_turn(struct army *army, int id);

/* For a human. Each takes effect at once. */
void army_order(struct army *army, int number, const struct order *order);
void army_reshape(struct army *army, int number, const struct shape *shape);
void army_take_over(struct army *army, bool by_human);

bool army_is_by_hand(const struct army *army, int id);

static inline struct soldier *army_soldier(const struct army *army, int id)
{
    return &army->soldiers[id - army->kit.battle->force[army->kit.side].first];
}

static inline bool squad_is_broken(const struct army *army, const struct squad *squad)
{
    return squad->broken_until >= army->kit.battle->round;
}

#endif
