/* The screen that ends a battle: its statistics as a chart, a turning point and a table. */
#ifndef UI_SKIRMISH_DEBRIEF_DEBRIEF_H
#define UI_SKIRMISH_DEBRIEF_DEBRIEF_H

#include "play/battle/battle_stats.h"
#include "record/aid.h"
#include "ui/skirmish/display.h"

enum { DEBRIEF_RETAKE_KEY = 'b' };

struct debrief {
    struct display *display; /* of the battle, whose field can still be looked at */
    const struct battle_stats *stats;
    struct aid aid;
    bool offers_retake;
    int turning_point;

    int round;        /* marked on the chart */
    bool lists_all;   /* every unit, and not only those with names */
    int first_row;    /* of the table */
    bool shows_field; /* in place of all this */
    struct rect plot; /* as last drawn */
};

/* It lasts as long as the display's game, which is over. A large window starts with every unit
 * listed. */
struct debrief debrief_new(struct ui *ui, struct display *display, struct aid aid,
                           bool offers_retake);

/* Draws it with these keys after its own, and waits. For its own it gives INPUT_REDRAW; but it
 * gives DEBRIEF_RETAKE_KEY if the player is to go back to `round`. */
int debrief_key(struct ui *ui, struct debrief *debrief, const struct hint *hints, int count);

/* debrief_chart.c. It returns the plot, and the round at a column of that. */
struct rect debrief_chart_draw(const struct ui *ui, struct rect area,
                               const struct debrief *debrief);
int debrief_round_at(const struct debrief *debrief, int x);

/* debrief_table.c. The sides are beside each other if the area is wide enough. */
int debrief_table_rows(const struct debrief *debrief, int columns);
void debrief_table_draw(const struct ui *ui, struct rect area, struct debrief *debrief);
bool debrief_table_is_double(int columns);

#endif
