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
    int attacker; /* one of them, if there are any */
    int damage;   /* if every attack found it in the open */
};

/* The unit that this one is shown to have named, or NOBODY. */
static inline int tell_shown(const struct view *view, int id)
{
    return view->units[id].side == view->side ? NOBODY : view_tell(view, id);
}

int tells_count(const struct view *view);
struct incoming incoming_to(const struct view *view, int target);

/* The peril whose `attacker` is this unit, if there is one; so a loop over units meets each once.
 */
bool incoming_led_by(const struct view *view, int id, struct incoming *incoming);

/* The one that would take most of its target's health. Its count is 0 if there are no tells. */
struct incoming incoming_worst(const struct view *view);

/* "Their soldier will attack your archer"; and ": up to 22 of its 30 hp" */
struct sentence words_for_incoming(const struct viewpoint *viewpoint,
                                   const struct incoming *incoming);
struct sentence words_for_damage(const struct view *view, const struct incoming *incoming);

/* "TELL: aims at Edda, 31/50."; empty if the unit is at neither end of one. */
struct sentence words_for_unit_tell(const struct viewpoint *viewpoint, int id);

/* One line of at most so many columns for all of a side's tells; empty if it shows none. */
struct sentence words_for_tells(const struct viewpoint *viewpoint, int side, int columns);

#endif
