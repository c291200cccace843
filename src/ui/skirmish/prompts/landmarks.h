/* The things that the cursor can jump to. The viewer knows of them all. */
#ifndef UI_SKIRMISH_PROMPTS_LANDMARKS_H
#define UI_SKIRMISH_PROMPTS_LANDMARKS_H

#include "grid/crossings.h"
#include "play/battle/skirmish_game.h"
#include "ui/widgets/sentence.h"

/* Bit flags. */
enum landmark_kind {
    LANDMARK_ENEMY = 1, /* to a spectator, any unit */
    LANDMARK_ZONE = 2,
    LANDMARK_VEHICLE = 4,
    LANDMARK_SQUAD = 8,
    LANDMARK_CROSSING = 16,
    LANDMARK_CAMP = 32, /* where the enemy comes from */
    LANDMARK_PLACES = LANDMARK_ZONE | LANDMARK_VEHICLE | LANDMARK_CROSSING | LANDMARK_CAMP
};

struct landmarks {
    struct viewpoint viewpoint;
    struct crossings crossings;
    struct cell origin; /* landmarks are ordered by distance from here */
};

struct landmarks landmarks_new(struct viewpoint viewpoint);
void landmarks_free(struct landmarks *landmarks);

/* Moves `cell` to the next landmark of these kinds (the previous, if `step` is -1), wrapping round.
 * From a cell with no landmark it goes to the first or last. Returns false if there are none. */
bool landmarks_step(const struct landmarks *landmarks, unsigned kinds, int step, struct cell *cell);

/* Lists the nearest landmarks, up to `room`. Returns how many. */
int landmarks_list(const struct landmarks *landmarks, unsigned kinds, struct cell *cells, int room);

bool landmarks_exist(const struct landmarks *landmarks, unsigned kinds);

/* "the crossing", "their archer"; or `otherwise`, if there is none on the cell. */
struct sentence landmarks_name(const struct landmarks *landmarks, struct cell cell,
                               const char *otherwise);

#endif
