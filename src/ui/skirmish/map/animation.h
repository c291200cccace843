/*
 * What an animation lays over the map. A step has already changed the battle when it is shown, so
 * the animation says what of it the viewer has yet to see. Zeroed, it is nothing.
 */
#ifndef UI_SKIRMISH_MAP_ANIMATION_H
#define UI_SKIRMISH_MAP_ANIMATION_H

#include "skirmish/event.h"

enum { MOST_POPUPS = 24, POPUP_MILLISECONDS = 900 };

enum popup_kind { POPUP_HARM, POPUP_HEAL, POPUP_PARRY, POPUP_STUN, POPUP_WEAK, POPUP_FALL };

/* It lands on a cell, and then hangs beside it while the next turns are played. */
struct popup {
    enum popup_kind kind;
    int amount;
    struct cell at, floats_at;
    int age; /* in milliseconds of play; 0 as it lands */
};

enum motion { MOTION_NONE, MOTION_WALK, MOTION_VERB, MOTION_FLIGHT, MOTION_BURST };

struct animation {
    const struct event *coming; /* those of the step that have not landed */
    int coming_count;

    enum motion motion;
    const struct event *event; /* that is in motion */
    int part, parts;           /* how far it has got */

    struct popup popups[MOST_POPUPS];
    int count;
};

#endif
