/* The player's six actions, and the result that each would have. */
#ifndef UI_DUEL_MOVES_PANEL_H
#define UI_DUEL_MOVES_PANEL_H

#include "ui/duel/result_words.h"
#include "ui/term/draw.h"

/* The least width of the list, and of the table that has a column for each reply. */
enum { MOVES_COLUMNS = 39, MOVES_TABLE_COLUMNS = 84 };

struct moves {
    const struct duel *duel;
    struct known_reply foe;
    enum action current;
    bool chosen; /* the current action is being animated */
};

/* Headings go on the rule above. A table takes one row more than there are actions. */
void moves_draw(struct ui *ui, struct rect area, const struct moves *moves, bool has_table);

/* Whether the result of the current action depends on a reply that is not certain. */
bool moves_need_forecast(const struct moves *moves);

/* Draws the current action's result against each reply, with a heading on the rule above. */
void moves_draw_forecast(const struct ui *ui, struct rect row, const struct moves *moves);

#endif
