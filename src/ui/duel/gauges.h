/* A fighter's numbers, about the stage. Seat 0's are on the left, and seat 1's mirror them. */
#ifndef UI_DUEL_GAUGES_H
#define UI_DUEL_GAUGES_H

#include "duellist/tell.h"
#include "play/coach/solving.h"
#include "ui/duel/duel_anim.h"
#include "ui/term/paint.h"

/* Each is given the width of both seats. */

/* Its name, in a bar that drains after a blow. In three rows the bar is thicker. */
void gauges_draw_health(const struct ui *ui, struct rect area, struct shade sky,
                        const struct duel_anim *anim, int seat, const char *name);

/* Its charge, its heals and its rests. */
void gauges_draw_status(const struct ui *ui, struct rect row, const struct fighter *fighter,
                        int seat);

/* Down the edge of the stage: its place in the round unless that is NULL, what ails it, and its
 * wariness. */
void gauges_draw_badges(const struct ui *ui, struct rect area, const struct fighter *fighter,
                        int seat, const char *place, const struct tell *tell);

/* Each side's chance to win, at the right of the row. A final verdict overrides the position. */
void gauges_draw_chance(const struct ui *ui, struct rect row, const struct solving *solving,
                        const struct duel *duel, enum verdict verdict);

#endif
