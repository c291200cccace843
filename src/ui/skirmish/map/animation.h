/*
 * The animation over the map. A step has already changed the battle when it is shown, so this also
 * lists the events that the viewer has yet to see. Zeroed, it shows nothing.
 */
#ifndef UI_SKIRMISH_MAP_ANIMATION_H
#define UI_SKIRMISH_MAP_ANIMATION_H

#include "skirmish/event.h"

enum { MOST_POPUPS = 24, POPUP_MILLISECONDS = 900 };

enum popup_kind { POPUP_HARM, POPUP_HEAL, POPUP_PARRY, POPUP_STUN, POPUP_WEAK, POPUP_FALL };

/* A number or word that appears on a cell, and then floats beside it during the next turns. On
 * cells of one row it would pass for a unit, so there the unit only flashes, and it is listed under
 * the map. */
struct popup {
    enum popup_kind kind;
    int unit, amount;
    struct cell at, floats_at;
    int age; /* in milliseconds of play; 0 at impact */
};

enum motion { MOTION_NONE, MOTION_WALK, MOTION_VERB, MOTION_FLIGHT, MOTION_BURST };

struct animation {
    const struct event *coming; /* the step's events that are not yet shown */
    int coming_count;

    enum motion motion;
    const struct event *event; /* the one being animated */
    int part, parts;           /* how far it has got */

    struct popup popups[MOST_POPUPS];
    int count;
};

#endif
