/*
 * Who and what is where at an instant, in a sprite's pixels, and for how long. To redraw a figure
 * takes half of the bytes that a frame may send, so no two figures change in one frame.
 */
#ifndef UI_DUEL_SCENE_H
#define UI_DUEL_SCENE_H

#include "content/looks/scenery.h"
#include "content/looks/sprite.h"
#include "ui/duel/duel_anim.h"

enum { MOST_PROPS = 20 };

/* Of the middle of a thing's bottom edge, from where a seat stands. */
struct stage_pos {
    int seat;
    int forward, up;
};

struct stage_figure {
    enum stance stance;
    struct stage_pos at;
    uint8_t flash; /* a colour for all of it, or COLOUR_CLEAR */
    bool leaves_ghost;
};

struct placed_prop {
    enum prop prop;
    struct stage_pos at;
    uint8_t flash;
    bool lying; /* with its top forward */
};

enum tone { TONE_HARM, TONE_HEALTH, TONE_ENERGY, TONE_GUARD, TONE_MAGIC };

struct caption {
    char text[16]; /* or empty */
    int shown;     /* letters of it, so far */
    int size;
    enum tone tone;
    struct stage_pos at;
};

struct duel_scene {
    struct stage_figure figure[SEATS];
    struct placed_prop glove[SEATS];
    struct placed_prop props[MOST_PROPS]; /* behind the gloves */
    int prop_count;
    struct caption caption;
};

/* The seats are `distance` apart. */
struct duel_scene scene_of(const struct duel_anim *anim, int distance);

int scene_milliseconds(const struct duel_anim *anim);

#endif
