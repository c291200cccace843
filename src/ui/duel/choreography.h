/*
 * Who and what is where at an instant, in a sprite's pixels, and for how long. To redraw a figure
 * takes half of the bytes that a frame may send, so no two figures change in one frame.
 */
#ifndef UI_DUEL_CHOREOGRAPHY_H
#define UI_DUEL_CHOREOGRAPHY_H

#include "content/looks/scenery.h"
#include "content/looks/sprite.h"
#include "ui/duel/instant.h"

enum { MOST_CUES = 20 };

/* Of the middle of a thing's bottom edge, from where a seat stands. */
struct stage_mark {
    int seat;
    int forward, up;
};

struct performer {
    enum stance stance;
    struct stage_mark at;
    uint8_t flash; /* a colour for all of it, or COLOUR_CLEAR */
    bool leaves_ghost;
};

struct cue {
    enum prop prop;
    struct stage_mark at;
    uint8_t flash;
    bool lying; /* with its top forward */
};

enum tone { TONE_HARM, TONE_HEALTH, TONE_ENERGY, TONE_GUARD, TONE_HEX };

struct caption {
    char text[16]; /* or empty */
    int shown;     /* letters of it, so far */
    int size;
    enum tone tone;
    struct stage_mark at;
};

struct shot {
    struct performer figure[SEATS];
    struct cue glove[SEATS];
    struct cue cues[MOST_CUES]; /* behind the gloves */
    int cue_count;
    struct caption caption;
};

/* The seats are `distance` apart. */
struct shot choreograph(const struct instant *instant, int distance);

int choreography_milliseconds(const struct instant *instant);

#endif
