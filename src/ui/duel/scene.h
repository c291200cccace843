/*
 * The duel's animation: where each fighter and prop is in a frame, in sprite pixels, and how long
 * the frame lasts. Redrawing a fighter takes half of the bytes that a frame may send, so the two
 * never change in the same frame.
 */
#ifndef UI_DUEL_SCENE_H
#define UI_DUEL_SCENE_H

#include "content/looks/scenery.h"
#include "content/looks/sprite.h"
#include "ui/duel/duel_anim.h"

enum { MOST_PROPS = 20 };

/* The middle of a picture's bottom edge, relative to where a seat stands. */
struct stage_pos {
    int seat;
    int forward, up;
};

struct stage_figure {
    enum stance stance;
    struct stage_pos at;
    uint8_t flash; /* replaces every colour, unless COLOUR_CLEAR */
    bool leaves_ghost;
};

struct placed_prop {
    enum prop prop;
    struct stage_pos at;
    uint8_t flash;
    bool lying; /* rotated so that its top points forward */
};

enum tone { TONE_HARM, TONE_HEALTH, TONE_ENERGY, TONE_GUARD, TONE_MAGIC };

struct caption {
    char text[16]; /* or empty */
    int shown;     /* how many letters have appeared */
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

/* `distance` is the gap between the seats, in sprite pixels. */
struct duel_scene scene_of(const struct duel_anim *anim, int distance);

int scene_milliseconds(const struct duel_anim *anim);

#endif
