/* Watching a game that plays itself: pause, step, rewind, reload and speed, for either battle. */
#ifndef UI_WIDGETS_WATCH_H
#define UI_WIDGETS_WATCH_H

#include "record/session.h"
#include "ui/term/draw.h"

/* How a show stands, for its screen to display. */
struct watch_controls {
    bool paused;
    struct hint hints[8];
    int hint_count;
    char status[60];
};

struct watch_client {
    struct session *session;
    void *context;
    /* The session's game is at its start again. */
    void (*begin)(void *context);
    /* Plays the next turn or round. False if there is none. */
    bool (*advance)(struct ui *ui, void *context, const struct watch_controls *controls,
                    bool animate);
    /* Draws, and takes a key: `pending`, or else one that it waits for. It may act on it itself. */
    int (*key)(struct ui *ui, void *context, const struct watch_controls *controls, int pending,
               int milliseconds);
};

void watch_run(struct ui *ui, const struct watch_client *client);

/* One step of its game: from its recording if it has one, and otherwise by its players. */
bool watch_step(struct session *session);

#define WATCH_HELP                           \
    "Watching\t\n"                           \
    "Space\tpause, or play on\n"             \
    "+ -\tfaster, slower\n"                  \
    ". >\tone step; on to the next round\n"  \
    ", 0\tback a round; back to the start\n" \
    "r\tread the brain files again, and play the same seed\n"

#endif
