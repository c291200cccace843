/* The player's six actions, and what each will come to. */
#ifndef UI_DUEL_MOVES_PANEL_H
#define UI_DUEL_MOVES_PANEL_H

#include "ui/duel/result_words.h"
#include "ui/term/draw.h"

/* The least for the list, and for the list with a column for every reply. */
enum { MOVES_COLUMNS = 39, MOVES_TABLE_COLUMNS = 84 };

struct moves {
    const struct duel *duel;
    struct known_reply foe;
    enum action current;
    bool chosen; /* and being played out */
};

/* Headings go on the rule above. A table takes one row more than there are actions. */
void moves_draw(struct ui *ui, struct rect area, const struct moves *moves, bool has_table);

/* Whether the list alone leaves something unsaid about the current action. */
bool moves_need_forecast(const struct moves *moves);

/* That action against each reply. Its heading goes on the rule above. */
void moves_draw_forecast(const struct ui *ui, struct rect row, const struct moves *moves);

#endif
