/* The state and drawing of the skirmish screen, and the keys that only change the view. */
#ifndef UI_SKIRMISH_DISPLAY_H
#define UI_SKIRMISH_DISPLAY_H

#include "skirmish/forecast.h"
#include "ui/skirmish/map/animation.h"
#include "ui/skirmish/map/tiles.h"
#include "ui/skirmish/prompts/landmarks.h"
#include "ui/skirmish/skirmish_layout.h"
#include "ui/skirmish/words/skirmish_words.h"
#include "ui/widgets/log.h"
#include "ui/widgets/pane.h"

enum { MOST_BAR_HINTS = 24 };

enum side_panel { PANEL_SQUADS, PANEL_TASKS, PANEL_MIND, PANEL_LEGEND, PANEL_LETTERS };

/* What a prompt lays over the map. Zeroed, it is nothing. */
struct map_marks {
    bool reach;                /* show where the actor can move */
    struct unit_command plan;  /* only its path is drawn */
    bool planned_move_is_made; /* the actor is drawn at the path's end */
    const struct aims *aims;   /* other targets */
    struct area area;          /* a blast, or the area of an order */
    const struct formation *slots;
};

struct bar {
    struct hint hint[MOST_BAR_HINTS];
    int count;
    int second_row; /* the first hint of the second row; 0 wraps by width */
};

struct display;

/* Returns text to show in place of the log. It is called whenever the player is prompted. */
typedef const char *teacher_fn(const struct display *display);

struct display {
    struct skirmish_game *game;
    struct viewpoint viewpoint;
    struct forecast forecast;
    struct landmarks landmarks;

    struct cell cursor, camera; /* the camera is the top left cell */
    struct cell focus;          /* kept on screen */
    bool cursor_shown, cursor_moves;
    bool shows_threat, shows_slots;
    int zoom;       /* steps out from the largest cells */
    bool has_melee; /* the sides are at close quarters, as of `melee_round` */
    int melee_round;
    enum side_panel panel;
    int picked_squad;     /* marked in the list, or NOBODY */
    struct rect map_area; /* this and `scale` are as last drawn */
    struct scale scale;

    struct map_marks marks;
    struct animation animation;
    char title[100], line[300]; /* of the prompt */
    struct bar bar;             /* the prompt's keys */
    teacher_fn *teacher;        /* or NULL */
    const char *lesson;         /* the teacher's latest text */
    const char *help;
    struct log log;
    int pages_logged; /* dossier pages that the log has announced */

    /* The animation's pace and state, and each side's losses since the last prompt. */
    int round_milliseconds;
    bool follows, skipping, has_panned;
    int harm[SIDES], falls[SIDES];
    int last_fallen[SIDES]; /* the latest unit with a name to fall, or NOBODY */
};

/* Returns the viewer's side, or NOBODY for a spectator. */
static inline int display_side(const struct display *display)
{
    return display->viewpoint.view->side;
}

void display_init(struct display *display, struct skirmish_game *game);
void display_free(struct display *display);

/* Starts a prompt: clears the marks and the line, and sets the title and keys. */
void display_prompt(struct display *display, const char *title, const struct hint *hints,
                    int count);

/* The first adds a key to the prompt; the second starts the second row of keys. */
void display_hint(struct display *display, const char *keys, const char *does, int key);
void display_break_hints(struct display *display);

void display_draw(struct ui *ui, struct display *display);

void display_reset_losses(struct display *display);
void display_set_cursor(struct display *display, struct cell cell);
void display_move_cursor(struct display *display, enum direction way, int cells);

/* display_keys.c. display_key() is display_wait(), which draws and waits, and then
 * display_handle(), which acts on keys for overlays, help and the cursor and returns INPUT_REDRAW
 * for them. A click on the cursor's cell becomes INPUT_ENTER. */
int display_key(struct ui *ui, struct display *display, int milliseconds);

int display_wait(struct ui *ui, struct display *display, int milliseconds);
int display_handle(struct ui *ui, struct display *display, int key);

/* Returns false if the key is not a direction. */
bool input_as_direction(int key, enum direction *direction);

/* display_help.c */
void display_show_help(struct ui *ui, const struct display *display);

/* display_map.c */
void display_map_draw(const struct ui *ui, const struct display *display);

/* display_token.c */
struct token display_token(const struct display *display, int id);
/* Returns the cell where a unit is drawn, allowing for a walk or a planned move. */
struct cell display_cell_of(const struct display *display, int id);
bool display_is_acting(const struct display *display, int id);
bool display_is_in_blast(const struct view *view, struct cell cell);

/* display_camera.c */
void display_review_melee(struct display *display);
/* Goes to the next smaller cells, or from the smallest back to the largest. */
void display_zoom(struct display *display);
struct area display_map_window(const struct display *display);
struct cell display_map_cell_at(const struct display *display, int x, int y);
bool display_map_shows(const struct display *display, struct cell cell);

/* Both return a cell's place on the screen, but the second is empty for a cell not shown. */
struct rect display_map_place(const struct display *display, struct cell cell);
struct rect display_map_tile(const struct display *display, struct cell cell);

/* The unit that the viewer sees on a cell, or NOBODY. */
int display_map_unit_at(const struct display *display, struct cell cell);

/* display_effects.c. The first draws under the units, and the second over them. */
void display_popups_draw(const struct ui *ui, const struct display *display);
void display_effects_draw(const struct ui *ui, const struct display *display);
/* Lists the latest popups in a row, if the cells are too small to have them on the map. */
void display_blows_draw(const struct ui *ui, struct rect row, const struct display *display);

/* display_cards.c */
struct skirmish_layout display_layout(const struct display *display, struct rect screen);
void display_cards_draw(struct ui *ui, const struct skirmish_layout *layout,
                        const struct display *display);

/* Draws a card's heading, with the key that closes it if a key opened it. */
void display_card_heading(struct ui *ui, struct pane *pane, const struct display *display,
                          enum card card, const char *title);

/* cards/card_*.c */
struct card_request card_squads_request(const struct display *display);
void card_squads_draw(struct ui *ui, struct rect area, const struct display *display);
void card_look_draw(struct ui *ui, struct rect area, const struct display *display);
void card_mind_draw(struct ui *ui, struct rect area, const struct display *display);
void card_tasks_draw(struct ui *ui, struct rect area, const struct display *display);
void card_legend_draw(struct ui *ui, struct rect area, const struct display *display);

/* display_tells.c. The first returns the rows used; the second, the pages that have drills. */
int display_tell_draw(const struct ui *ui, struct rect area, const struct display *display);
int display_dossier_pages(const struct display *display);
void display_show_dossier(struct ui *ui, const struct display *display);

/* Logs the tells of a round that has just begun, and any new page in the dossier. */
void display_log_tells(struct display *display);

/* display_step.c. Logs the game's last step, and animates it unless skipping. */
void display_show_step(struct ui *ui, struct display *display);

/* Logs an army's reports, from the one numbered `first`. */
void display_log_reports(struct display *display, int side, int first);

enum card display_panel_card(const struct display *display);

#endif
