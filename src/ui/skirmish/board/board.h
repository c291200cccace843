/* The screen of an encounter: its state, and the parts that draw it. */
#ifndef UI_SKIRMISH_BOARD_BOARD_H
#define UI_SKIRMISH_BOARD_BOARD_H

#include "content/looks/picture.h"
#include "ui/skirmish/board/board_words.h"
#include "ui/skirmish/board/turn_plan.h"
#include "ui/widgets/log.h"

enum { BOARD_HINTS = 12 };

struct board;

/* Returns what a tutorial has to say on the player's turn, or NULL. */
typedef const char *board_teacher_fn(const struct board *board);

struct board {
    struct skirmish_game *game;
    struct viewpoint viewpoint;
    struct log *log;                         /* borrowed */
    board_teacher_fn *teacher;               /* or NULL */
    struct picture figures[ENCOUNTER_UNITS]; /* empty for a unit that has none */
    struct picture rock;

    bool is_planning; /* the board shows `plan` as if it had been carried out */
    struct turn_plan plan;
    struct preview preview;
    struct cell cursor;

    /* The cells that are being struck, and what each unit has just lost or gained. */
    struct aim flash;
    int popup[ENCOUNTER_UNITS];
    struct aim aim_of[ENCOUNTER_UNITS]; /* each unit's latest */

    struct sentence line, note; /* under the board */
    int note_style;
    struct hint hints[BOARD_HINTS];
    int hint_count;

    struct rect area; /* of the cells, as last drawn */
};

struct board *board_new(struct skirmish_game *game, struct log *log);
void board_free(struct board *board);

/* Draws the whole screen. */
void board_draw(struct ui *ui, struct board *board);

/* Logs the game's last step and, if `animate`, shows it. */
void board_show_step(struct ui *ui, struct board *board, bool animate);

/* Moves the cursor for an arrow or a click on the board. Returns false for any other key. */
bool board_move_cursor(const struct ui *ui, struct board *board, int key);

/* board_cells.c and board_panel.c. Both draw the preview as it was last updated. */
void board_cells_draw(const struct ui *ui, const struct board *board);
void board_panel_draw(const struct ui *ui, struct rect area, const struct board *board);

/* Writes a unit's tag and then `rest` in its side's colours. Returns the columns used. */
int board_chip(const struct ui *ui, struct rect row, const struct view *view, int id,
               const char *rest);

#endif
