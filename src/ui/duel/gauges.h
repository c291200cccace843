/* Each fighter's numbers, around the stage: seat 0's on the left, seat 1's mirrored. Each function
 * takes an area that spans both seats. */
#ifndef UI_DUEL_GAUGES_H
#define UI_DUEL_GAUGES_H

#include "duellist/tell.h"
#include "play/coach/solving.h"
#include "ui/duel/duel_anim.h"
#include "ui/term/paint.h"

/* Draws the name on a health bar that drains after a hit. An area of three rows thickens it. */
void gauges_draw_health(const struct ui *ui, struct rect area, struct shade sky,
                        const struct duel_anim *anim, int seat, const char *name);

/* Draws the charge, heals and cooldowns. */
void gauges_draw_status(const struct ui *ui, struct rect row, const struct fighter *fighter,
                        int seat);

/* Draws down the stage's edge: the initiative (`place`, unless NULL), statuses and wariness. */
void gauges_draw_badges(const struct ui *ui, struct rect area, const struct fighter *fighter,
                        int seat, const char *place, const struct tell *tell);

/* Each side's chance to win, at the right of the row. A final verdict overrides the position. */
void gauges_draw_chance(const struct ui *ui, struct rect row, const struct solving *solving,
                        const struct duel *duel, enum verdict verdict);

#endif
