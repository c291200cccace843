/* The skirmish screen as it is drawn, and the keys that only change how it is seen. */
#ifndef UI_SKIRMISH_DISPLAY_H
#define UI_SKIRMISH_DISPLAY_H

#include "skirmish/forecast.h"
#include "ui/skirmish/landmarks.h"
#include "ui/skirmish/skirmish_words.h"
#include "ui/widgets/log.h"

enum { MOST_SPRITES = 12, MOST_BAR_HINTS = 24 };

enum side_panel { PANEL_SQUADS, PANEL_TASKS, PANEL_MIND };

/* A cell's two columns. */
struct token {
    char text[8];
    int style;
};

/* What a prompt lays over the map. Zeroed, it is nothing. */
struct map_marks {
    bool reach;                /* the actor's */
    struct unit_command plan;  /* its path is drawn */
    bool planned_move_is_made; /* the actor is drawn at the path's end */
    const struct aims *aims;   /* other targets */
    struct area area;          /* a blast, or an order's ground */
    const struct formation *slots;
};

/* What an animation lays over it. */
struct scenery {
    struct sprite {
        struct cell at;
        struct token token;
    } sprite[MOST_SPRITES];
    int count;
    bool hides;
    int hidden; /* a unit that a sprite stands for */
};

struct bar {
    struct hint hint[MOST_BAR_HINTS];
    int count;
    int second_row; /* the hint that begins it; 0 leaves that to the width */
};

struct display;

/* Gives words to show in place of the log. It is asked whenever the player is. */
typedef const char *teacher_fn(const struct display *display);

struct display {
    struct skirmish_game *game;
    struct vantage vantage;
    struct forecast forecast;
    struct landmarks landmarks;

    struct cell cursor, camera; /* the camera is the top left cell */
    struct cell focus;          /* kept on screen */
    bool cursor_shown, cursor_moves;
    bool zoomed_out, shows_threat, shows_slots;
    enum side_panel panel;
    int picked_squad; /* marked in the list, or NOBODY */
    struct rect map_area;

    struct map_marks marks;
    struct scenery scenery;
    char title[100], line[300]; /* of the prompt */
    struct bar bar;             /* its own keys */
    teacher_fn *teacher;        /* or NULL */
    const char *lesson;         /* its latest words */
    const char *help;
    struct log log;
    int squads_read; /* those of the dossier that the log has told of */

    /* The pace, and what has happened since the viewer was last asked anything. */
    int round_milliseconds;
    bool follows, skipping, has_panned;
    int harm[SIDES], falls[SIDES];
};

static inline struct rect rect_below(struct rect area, int rows)
{
    return (struct rect){area.x, area.y + rows, area.width, area.height - rows};
}

/* The side that it is shown to, or NOBODY for a spectator. */
static inline int display_side(const struct display *display)
{
    return display->vantage.view->side;
}

void display_init(struct display *display, struct skirmish_game *game);
void display_free(struct display *display);

/* Starts a prompt: no marks, no line, and these keys. */
void display_prompt(struct display *display, const char *title, const struct hint *hints,
                    int count);

/* Adds a key to the prompt's; and has those that follow start the second row. */
void display_hint(struct display *display, const char *keys, const char *does, int key);
void display_break_hints(struct display *display);

void display_draw(struct ui *ui, struct display *display);

void display_forget_news(struct display *display);
void display_point(struct display *display, struct cell cell);
void display_stride(struct display *display, enum direction way, int cells);

/* display_keys.c. Draws and waits. It deals with overlays, help and the cursor itself, and then
 * gives INPUT_REDRAW; a click on the cursor's cell is INPUT_ENTER. */
int display_key(struct ui *ui, struct display *display, int milliseconds);
int display_handle(struct ui *ui, struct display *display, int key);

/* The direction that a key stands for. */
bool input_as_direction(int key, enum direction *direction);

/* display_help.c */
void display_show_help(struct ui *ui, const struct display *display);

/* display_map.c */
void display_map_draw(const struct ui *ui, const struct display *display);
struct area display_map_window(const struct display *display);
struct token display_map_token(const struct ui *ui, const struct display *display, int id);

/* The unit that the viewer sees on a cell, or NOBODY. */
int display_map_unit_at(const struct display *display, struct cell cell);

/* display_panels.c */
void display_panel_draw(struct ui *ui, struct rect area, const struct display *display);

/* display_minds.c */
void display_tasks_draw(const struct ui *ui, struct rect area, const struct display *display);
void display_mind_draw(const struct ui *ui, struct rect area, const struct display *display);

/* display_reading.c. Each that draws returns the rows that it used. */
int display_tell_draw(const struct ui *ui, struct rect area, const struct display *display);
int display_unit_tell_draw(const struct ui *ui, struct rect area, const struct display *display,
                           int id);
void display_drills_draw(const struct ui *ui, struct rect area, const struct display *display,
                         int id);
void display_show_dossier(struct ui *ui, const struct display *display);

/* Logs the tells of a round that has just begun, and that the dossier has a new page. */
void display_log_reading(struct display *display);

/* display_step.c. Logs the game's last step, and plays it out unless skipping. */
void display_show_step(struct ui *ui, struct display *display);

#endif
