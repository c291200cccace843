/* The screen that ends a battle: its statistics as a chart, a turning point and a table. */
#ifndef UI_SKIRMISH_DEBRIEF_DEBRIEF_H
#define UI_SKIRMISH_DEBRIEF_DEBRIEF_H

#include "play/battle/battle_stats.h"
#include "record/aid.h"
#include "ui/skirmish/display.h"

enum { DEBRIEF_RETAKE_KEY = 'b' };

struct debrief {
    struct display *display; /* so that the field can still be viewed */
    const struct battle_stats *stats;
    struct aid aid;
    bool offers_retake;
    int turning_point;

    int round;        /* marked on the chart */
    bool lists_all;   /* every unit, and not only those with names */
    int first_row;    /* of the table */
    bool shows_field; /* the map is shown instead of the debrief */
    struct rect plot; /* as last drawn */
};

/* The display's game must be over. A large window starts with every unit listed. */
struct debrief debrief_new(struct ui *ui, struct display *display, struct aid aid,
                           bool offers_retake);

/* Draws the debrief, adding `hints` to its own keys, and returns a key. Keys that it handles give
 * INPUT_REDRAW. DEBRIEF_RETAKE_KEY means that the player wants to go back to `round`. */
int debrief_key(struct ui *ui, struct debrief *debrief, const struct hint *hints, int count);

/* debrief_chart.c. The first returns the plot's area; the second, the round at a column. */
struct rect debrief_chart_draw(const struct ui *ui, struct rect area,
                               const struct debrief *debrief);
int debrief_round_at(const struct debrief *debrief, int x);

/* debrief_table.c. The sides are beside each other if the area is wide enough. */
int debrief_table_rows(const struct debrief *debrief, int columns);
void debrief_table_draw(const struct ui *ui, struct rect area, struct debrief *debrief);
bool debrief_table_is_double(int columns);

#endif
