/*
 * The skirmish: the duel's fighters and six actions, on a grid, with many units a side. Choices are
 * open. Initiative is rolled each round, and on its turn a unit moves and then does one deed.
 *
 *   moving    allies can be passed, but not stood on; one step onto an ally trades places
 *   guards    last until the unit's next turn, and cover only its front three directions
 *   shelter   armour, an ally on either hand, and cover against shots each keep off some damage
 *   stuns     cannot land on a unit that is stunned, or has just lost a turn
 *   firepots  burst as the thrower's next turn begins, on friend and foe alike
 *   smoke     blocks sight, and cuts the range of anyone in it to 1
 *   vehicles  the first aboard is the crew, and holds the cell; passengers cannot be harmed
 *   sight     a unit that is seen stays so until it moves or the round ends
 *
 * A skirmish owns arrays, and is never copied. Commands go in and events come out.
 */
#ifndef SKIRMISH_SKIRMISH_H
#define SKIRMISH_SKIRMISH_H

#include "grid/index.h"
#include "grid/pathfinder.h"
#include "skirmish/setup.h"

enum {
    NOBODY = -1,
    BLAST_RADIUS = 1,
    SMOKE_RADIUS = 1,
    SMOKE_ROUNDS = 3,
    SHELTER_OF_ALLY = 20,
    SHELTER_OF_COVER = 40,
    MOST_SHELTER = 75
};

enum presence { UNIT_AWAITED, UNIT_ON_FIELD, UNIT_RIDING, UNIT_FALLEN };

struct unit {
    struct cell at;
    enum presence presence;
    bool seen; /* by the other side; only ever while it is on the field */
    bool guarding, lost_turn;
    int side;
    enum direction facing;
    struct fighter fighter;
    const struct unit_class *class;
    int vehicle; /* that it is in, or NOBODY */
    int firepots, smokes;
    int roll;
    int watcher; /* who saw it last */
    struct cell last_seen;
    int last_seen_round; /* 0 if it never was */
};

struct vehicle {
    const struct unit_class *class;
    struct cell at;
    int rider[MOST_SEATS], riders; /* the crew first */
};

/* A firepot that has yet to burst, or a cloud of smoke. */
struct hazard {
    enum deed kind;
    struct cell at;
    int thrower;
    int last_round;
};

/* A unit's turn. */
struct unit_command {
    struct path path;
    enum deed deed;
    struct cell aim; /* the target's cell, the way to face a guard, or where to step off */
    bool moves_only; /* the deed follows in a second command */
};

enum event_kind {
    EVENT_ROUND,
    EVENT_ARRIVAL,
    EVENT_MOVE,
    EVENT_AMBUSH, /* a move ran into an unseen enemy, and the deed is lost */
    EVENT_SIGHTING,
    EVENT_DEED,
    EVENT_LOST_TURN,
    EVENT_BURST,
    EVENT_BURN,
    EVENT_FALL,
    EVENT_CAPTURE /* `target` is the zone */
};

struct event {
    enum event_kind kind;
    int unit, target;
    struct cell from, to;
    enum deed deed;
    struct outcome outcome;
    struct path path;
};

enum ending {
    ENDING_BROKEN,
    ENDING_POINTS,
    ENDING_HELD_OUT,
    ENDING_ZONE_LOST,
    ENDING_CAPTAIN_FELL,
    ENDING_ESCORTED,
    ENDING_TOO_LATE,
    ENDING_ROUND_LIMIT
};

extern const char *const ending_names[ENDING_ROUND_LIMIT + 1];

/* The bits of a cell's mark. */
enum mark { MARK_SEEN_UNIT = 1 /* shifted left by its side */, MARK_SMOKE = 4 };

/* How a side stands. */
struct force {
    int first, count; /* its units */
    int standing;     /* those not fallen, awaited ones too */
    int captain;      /* its first leader, or NOBODY */
    int points;
};

struct skirmish {
    const struct setup *setup;
    const struct map *map;
    struct rules *rules; /* by class */
    int round_limit;
    struct dice dice;

    struct unit *units;
    struct vehicle *vehicles;
    struct force force[SIDES];
    int holder[MOST_ZONES]; /* a side, or NOBODY */
    struct hazard *hazards;
    int hazard_count, hazard_room;

    int *occupant;      /* by cell, or NOBODY */
    uint8_t *marks;     /* by cell */
    struct index index; /* of units on the field, by skirmish_layer() */

    int round;
    int *queue, queue_length, queue_at; /* this round's order of turns, and the next of them */
    int actor;                          /* who is to be given a command, or NOBODY */
    bool has_moved;
    enum verdict verdict;
    enum ending ending;

    struct event *events; /* of the last call to advance or command */
    int event_count, event_room;
    struct arena arena;
};

void skirmish_init(struct skirmish *battle, const struct setup *setup, const struct rules *rules,
                   struct dice dice);
void skirmish_free(struct skirmish *battle);

/* While there is no actor and no verdict: opens the next turn, or ends the round, or begins one. */
void skirmish_advance(struct skirmish *battle);

bool skirmish_allows(const struct skirmish *battle, const struct unit_command *command);

/* Carries out the actor's command. False, with nothing changed, if it is not legal. */
bool skirmish_command(struct skirmish *battle, const struct unit_command *command);

static inline bool unit_is_present(const struct unit *unit)
{
    return unit->presence == UNIT_ON_FIELD || unit->presence == UNIT_RIDING;
}

static inline int skirmish_layer(int side, bool seen)
{
    return 2 * side + seen;
}

static inline int skirmish_occupant(const struct skirmish *battle, struct cell cell)
{
    return area_holds(map_area(battle->map), cell) ? battle->occupant[map_index(battle->map, cell)]
                                                   : NOBODY;
}

/* The occupant, as far as one side knows. */
static inline int skirmish_known_occupant(const struct skirmish *battle, int side, struct cell cell)
{
    const int id = skirmish_occupant(battle, cell);
    return id != NOBODY && (battle->units[id].side == side || battle->units[id].seen) ? id : NOBODY;
}

/* The enemies that a side knows it must walk round. */
static inline struct overlay skirmish_barred(const struct skirmish *battle, int side)
{
    return (struct overlay){battle->marks, (uint8_t)(MARK_SEEN_UNIT << !side)};
}

static inline bool skirmish_line_is_clear(const struct skirmish *battle, struct cell a,
                                          struct cell b)
{
    return map_in_sight(battle->map, (struct overlay){battle->marks, MARK_SMOKE}, a, b);
}

static inline bool skirmish_sees(const struct skirmish *battle, struct cell a, struct cell b)
{
    return cell_within(a, b, battle->setup->sight) && skirmish_line_is_clear(battle, a, b);
}

/* The class by which a unit moves and attacks: its own, or that of the vehicle it crews. */
static inline const struct unit_class *skirmish_mount(const struct skirmish *battle,
                                                      const struct unit *unit)
{
    return unit->vehicle == NOBODY ? unit->class : battle->vehicles[unit->vehicle].class;
}

/* The vehicle on a cell, or NOBODY. */
int skirmish_vehicle_at(const struct skirmish *battle, struct cell cell);

/* Whether any of a side's units has a cell in sight. */
bool skirmish_side_sees(const struct skirmish *battle, int side, struct cell cell);

/* How many of a side's units stand in an area; with `only_seen`, as the other side knows it. */
int skirmish_count_in(const struct skirmish *battle, int side, struct area area, bool only_seen);

static inline int skirmish_standing_percent(const struct skirmish *battle, int side)
{
    return 100 * battle->force[side].standing / battle->force[side].count;
}

#endif
