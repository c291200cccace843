/* All that is fixed before a skirmish begins. It is read-only, and belongs to its loader. */
#ifndef SKIRMISH_SETUP_H
#define SKIRMISH_SETUP_H

#include "duel/duel.h"
#include "grid/map.h"

enum {
    SIDES = SEATS,
    MOST_UNITS = 20000,
    MOST_VEHICLES = 64,
    MOST_ZONES = 32,
    MOST_SEATS = 8,
    MOST_MOVE = 12,
    MOST_CHARGE = 9,
    ENCOUNTER_WIDTH = 9, /* these three are limits */
    ENCOUNTER_HEIGHT = 6,
    ENCOUNTER_UNITS = 24,
    AS_THE_RULES = -1
};

/* What a unit does after it moves. The values up to VERB_WAIT match enum action. */
#define VERB_ID(id, name, title, target) VERB_##id,
enum verb { ACTION_TABLE(VERB_ID) VERB_WAIT, VERB_FIREPOT, VERB_SMOKE, VERB_BOARD, VERB_LEAVE };

enum { VERBS = VERB_LEAVE + 1 };

extern const char *const verb_names[VERBS];

/* Where in a formation a unit belongs. */
enum role { ROLE_FRONT, ROLE_MIDDLE, ROLE_REAR };

extern const char *const role_names[ROLE_REAR + 1];

/* The cells that an aimed attack covers. An attack with no pattern lands at once. */
enum pattern {
    PATTERN_NONE,
    PATTERN_CELL,
    PATTERN_LINE, /* straight out from the attacker, as far as its range */
    PATTERN_ARC,  /* three of the cells beside the attacker */
    PATTERN_CROSS,
    PATTERN_BURST /* three by three */
};

extern const char *const pattern_names[PATTERN_BURST + 1];

/* The part that a class takes in its squad's plays. */
enum play_part {
    PART_NONE,
    PART_NET,
    PART_SPEAR,
    PART_HEAVY,
    PART_BOW,
    PART_BOMB,
    PART_SHIELD,
    PART_HEALER,
    /* In a play, these stand for any member that has no other part. */
    PART_FIRST,
    PART_SECOND,
    PART_THIRD
};

extern const char *const part_names[PART_THIRD + 1];

/* A kind of unit or, if it has seats, of vehicle. A crew moves and attacks as its vehicle does. */
struct unit_class {
    const char *name, *about;
    char sign;
    int hp, attack, charge_damage, charge_max, heals, heal_percent; /* or AS_THE_RULES */
    int speed, move;
    int armour; /* the percentage of an attack's damage that it stops */
    int range[VERBS];
    int firepots, smokes, burn;
    unsigned unable; /* the actions that it cannot take, as a set of enum verb */
    enum pattern aims;
    int least_range;
    int push, pin;   /* 1 if its attack pushes, or pins */
    int rank_armour; /* taken off each hit, while an ally that has some too is beside it */
    enum role role;
    enum play_part part;
    const char *figure; /* the name of its picture on an encounter's board */
    bool leads;
    bool vital; /* its side loses if it falls */
    int seats;
    /* A unit with its own numbers has a class of its own, based on `stock`. Else these are NULL. */
    const struct unit_class *stock;
    const char *given_name, *title; /* "Edda" and "veteran", if it has them */
};

/* Returns the stock class, which is what tasks, brains and the dossier go by. */
static inline const struct unit_class *class_stock(const struct unit_class *class)
{
    return class->stock ? class->stock : class;
}

/* An object, such as a wagon, can neither move nor act. It takes no turns, and cannot be pushed. */
static inline bool class_is_object(const struct unit_class *class)
{
    return class->move == 0 && class->unable == (1U << VERB_WAIT) - 1;
}

/* Returns the general rules, overridden by the numbers that a class has of its own. */
struct rules class_rules(const struct unit_class *class, struct rules rules);

struct placement {
    int class, side;
    struct cell at;
    enum direction facing;
    int arrives;        /* in this round */
    int own_class;      /* if it has a class of its own; or 0 */
    int charge, wounds; /* at the start; capped, so that it is alive */
};

struct zone {
    const char *name;
    struct area area;
    bool scores; /* in a battle for points */
};

enum mode { MODE_ROUT, MODE_CAPTURE, MODE_SURVIVE, MODE_CAPTAIN };

extern const char *const mode_names[MODE_CAPTAIN + 1];

/* In every mode a side that is down to `breaks_at` percent of its units has lost. */
struct objective {
    enum mode mode;
    int breaks_at;
    int points; /* capture: how many win */
    int rounds; /* survive: how long side 0 must last. captain: how long it has; or 0 */
    int zone;   /* survive: what side 0 must not lose. captain: where its captain wins; or -1 */
};

enum battle_kind { BATTLE_SKIRMISH, BATTLE_DUEL, BATTLE_ENCOUNTER };

/* Which rules a battle is fought by. A recording keeps those of its format. */
enum edition {
    EDITION_CURRENT,
    /* Only units that a brain played ran when their leader fell. */
    EDITION_FORMAT_2,
    /* Also, a parry's charge was capped by the attacker's class, unseen allies gave shelter, a
     * command could count on where a vehicle truly was, no guard stepped in, ranks gave nothing,
     * and a unit whose cell was taken arrived to the north or west of it, whatever its side. */
    EDITION_FORMAT_1
};

struct setup {
    struct map map;
    int sight;
    bool rolls_once; /* initiative is rolled in the first round, and kept */
    /* A small battle in which a human moves every unit. It has no fog, and facing does not count.
     */
    bool is_encounter;
    bool has_vital;                   /* some unit is */
    const struct unit_class *classes; /* the stock classes, then those of individual units */
    const struct placement *units, *vehicles; /* side 0's units come first */
    const struct zone *zones;
    int class_count, individual_count, unit_count, vehicle_count, zone_count;
    struct objective objective;
    struct orientation orientation[SIDES]; /* by which each side breaks its ties */
};

static inline const struct unit_class *setup_class_of(const struct setup *setup,
                                                      const struct placement *placed)
{
    return &setup->classes[placed->own_class ? placed->own_class : placed->class];
}

/* Whether a zone is part of the objective, and not only a name for tasks to use. */
static inline bool setup_zone_matters(const struct setup *setup, int zone)
{
    return setup->zones[zone].scores || zone == setup->objective.zone;
}

#endif
