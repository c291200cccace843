/*
 * The tells that a viewer is shown, summed up and worded. A player is shown the enemy's, and a
 * spectator both sides'.
 */
#ifndef UI_SKIRMISH_WORDS_TELLS_H
#define UI_SKIRMISH_WORDS_TELLS_H

#include "ui/skirmish/words/skirmish_words.h"

/* All the tells that name one unit. */
struct incoming {
    int target;
    int count;
    int attacker; /* one of the attackers, or NOBODY */
    int damage;   /* if every attack hit with no shelter */
};

/* Returns the target of this unit's tell, or NOBODY if the viewer is shown none. */
static inline int tell_shown(const struct view *view, int id)
{
    return view->units[id].side == view->side ? NOBODY : view_tell(view, id);
}

int tells_count(const struct view *view);
struct incoming incoming_to(const struct view *view, int target);

/* Gets the tells on this unit's target. Returns true only if this unit is their `attacker`, so that
 * a loop over all units visits each target once. */
bool incoming_led_by(const struct view *view, int id, struct incoming *incoming);

/* Returns the tells that would take most of a target's health; `count` is 0 if there are none. */
struct incoming incoming_worst(const struct view *view);

/* "Their soldier will attack your archer"; and ": up to 22 of its 30 hp" */
struct sentence words_for_incoming(const struct viewpoint *viewpoint,
                                   const struct incoming *incoming);
struct sentence words_for_damage(const struct view *view, const struct incoming *incoming);

/* "TELL: aims at Edda, 31/50."; empty if the unit neither gives a tell nor is named by one. */
struct sentence words_for_unit_tell(const struct viewpoint *viewpoint, int id);

/* One line of at most so many columns for all of a side's tells; empty if it shows none. */
struct sentence words_for_tells(const struct viewpoint *viewpoint, int side, int columns);

#endif
