/* The skirmish screen as it is drawn, and the keys that only change how it is seen. */
#ifndef UI_SKIRMISH_DISPLAY_H
#define UI_SKIRMISH_DISPLAY_H

#include "skirmish/forecast.h"
#include "ui/skirmish/skirmish_words.h"
#include "ui/widgets/log.h"

enum { MOST_SPRITES = 12, MOST_BAR_HINTS = 16 };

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
};

struct battle_view {
    struct skirmish_game *game;
    int viewer; /* a side, or NOBODY for a spectator */
    struct forecast forecast;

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
    const char *(*teacher)(
        const struct skirmish_game *game); /* for words in place of the log, or NULL */
    const char *help;
    struct log log;

    /* The pace, and what has happened since the viewer was last asked anything. */
    int round_milliseconds;
    bool follows, skipping, has_panned;
    int harm[SIDES], falls[SIDES];
};

void battle_view_init(struct battle_view *view, struct skirmish_game *game, int viewer);
void battle_view_free(struct battle_view *view);

/* Starts a prompt: no marks, no line, and these keys. */
void battle_view_prompt(struct battle_view *view, const char *title, const struct hint *hints,
                        int count);

void battle_view_draw(struct ui *ui, struct battle_view *view);

/* Draws and waits. It deals with overlays, help and the cursor itself, and then gives INPUT_REDRAW;
 * a click on the cursor's cell is INPUT_ENTER. */
int battle_view_key(struct ui *ui, struct battle_view *view, int milliseconds);
int battle_view_handle(struct ui *ui, struct battle_view *view, int key);

void battle_view_forget_news(struct battle_view *view);
void battle_view_point(struct battle_view *view, struct cell cell);

/* The direction that a key stands for. */
bool input_as_direction(int key, enum direction *direction);

/* battle_map.c */
void battle_map_draw(const struct ui *ui, const struct battle_view *view);
struct area battle_map_window(const struct battle_view *view);
struct token battle_map_token(const struct ui *ui, const struct battle_view *view, int id);
bool battle_map_in_sight(const struct battle_view *view, struct cell cell);

/* Where the viewer knows a vehicle to be. */
struct cell battle_map_vehicle_place(const struct battle_view *view, int vehicle);

/* The unit that the viewer sees on a cell, or NOBODY. */
int battle_map_unit_at(const struct battle_view *view, struct cell cell);

/* battle_panels.c */
void battle_panel_draw(struct ui *ui, struct rect area, const struct battle_view *view);

/* battle_minds.c */
void battle_tasks_draw(const struct ui *ui, struct rect area, const struct battle_view *view);
void battle_mind_draw(const struct ui *ui, struct rect area, const struct battle_view *view);

/* battle_show.c. Logs the game's last step, and plays it out unless skipping. */
void battle_view_show_step(struct ui *ui, struct battle_view *view);

#endif
