/* Watching a duel or a skirmish: pause, step, rewind, reload and speed. */
#ifndef UI_WIDGETS_WATCH_H
#define UI_WIDGETS_WATCH_H

#include "record/session.h"
#include "ui/term/draw.h"

/* The state of playback and its keys, for the screen to display. */
struct watch_controls {
    bool paused;
    struct hint hints[8];
    int hint_count;
    char status[60];
};

struct watch_client {
    struct session *session;
    void *context;
    /* Called when the session's game is back at its start. */
    void (*begin)(void *context);
    /* Plays the next turn or round. Returns false once the game is over. */
    bool (*advance)(struct ui *ui, void *context, const struct watch_controls *controls,
                    bool animate);
    /* Draws, and returns `pending` or else a key that it waits for. It may also act on it. */
    int (*key)(struct ui *ui, void *context, const struct watch_controls *controls, int pending,
               int milliseconds);
};

void watch_run(struct ui *ui, const struct watch_client *client);

/* Plays a step, from the recording if there is one. Returns false if there was no step to play. */
bool watch_step(struct session *session);

/* For keyed(). */
#define WATCH_HELP                             \
    "Watching\t\n"                             \
    "{Space}\tpause, or play on\n"             \
    "{+ -}\tfaster, slower\n"                  \
    "{. >}\tone step; on to the next round\n"  \
    "{, 0}\tback a round; back to the start\n" \
    "{r}\tread the brain files again, and play the same seed\n"

#endif
