/*
 * A duellist's pictures, one for each pose. A file need give only `ready`: the rest are made by
 * bending that. Each faces right, and stands on the middle of its bottom row.
 */
#ifndef CONTENT_LOOKS_SPRITE_H
#define CONTENT_LOOKS_SPRITE_H

#include "content/looks/picture.h"

enum { SPRITE_MOST_COLUMNS = 20, SPRITE_MOST_ROWS = 16 };

enum stance {
    STANCE_READY,
    STANCE_CHARGED,
    STANCE_GUARDING,
    STANCE_STUNNED,
    STANCE_WEAK,
    STANCE_FALLEN,
    STANCE_STRIKING,
    STANCE_HIT,
    STANCE_COUNT
};

struct sprite {
    struct picture pose[STANCE_COUNT];
    char backdrop[32]; /* the name of the place where it fights, or empty */
};

bool sprite_read(const struct node *root, struct sprite *sprite, struct error *error);

/* Makes all the poses from the letters of `ready`. Under a pose's name, `changes` may give rows for
 * that pose, or other colours for some letters. */
bool sprite_pose(const struct picture *ready, const struct palette *palette,
                 const struct node *changes, struct sprite *sprite, struct error *error);

#endif
