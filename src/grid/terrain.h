/* A kind of ground. All kinds are defined in data files; see feint-scenario(5). */
#ifndef GRID_TERRAIN_H
#define GRID_TERRAIN_H

#include <stdbool.h>
#include <stdint.h>

/* Without 256 colours, ground is drawn in one of these. */
enum tint { TINT_GREY, TINT_GREEN, TINT_BLUE };

/* Each colour is a pair: for the dark theme, and for the light. */
struct terrain_look {
    const char *texture; /* characters scattered on it, with '.' for a gap; may be empty */
    enum tint tint;
    uint8_t ink[2], paper[2], fog_ink[2], fog_paper[2];
    uint8_t miniature[2]; /* on a map too small for any texture */
};

struct terrain {
    const char *name, *about;
    char sign;
    bool passable, blocks_sight;
    bool slow;       /* it takes twice as long to cross */
    int cover;       /* the percentage of a shot's damage that it stops */
    int collision;   /* if it is impassable, the damage to a unit that is pushed against it */
    bool spoils_aim; /* of such a unit */
    struct terrain_look look;
};

/* The first terrain is the default for a map's cells. */
struct terrains {
    const struct terrain *kinds;
    int count;
};

static inline bool terrain_is_wall(const struct terrain *terrain)
{
    return !terrain->passable && terrain->blocks_sight;
}

/* Returns the index of the terrain that has this sign, or -1. */
static inline int terrain_with_sign(struct terrains terrains, char sign)
{
    int number = terrains.count - 1;
    while (number >= 0 && terrains.kinds[number].sign != sign)
        number--;
    return number;
}

#endif
