/* A human's duel, in pieces that a bout or the tutorial puts together. */
#ifndef UI_DUEL_DUEL_SCREEN_H
#define UI_DUEL_DUEL_SCREEN_H

#include "record/flow.h"
#include "ui/duel/duel_view.h"

struct duel_screen {
    struct session *session; /* borrowed */
    struct duel_view view;
    enum action required; /* the only choice allowed, in a lesson; or ACTION_NONE */
};

struct duel_screen *duel_screen_new(struct session *session);
void duel_screen_free(struct duel_screen *screen);

/* Starts the session's next duel. */
void duel_screen_rematch(struct duel_screen *screen);

/* These play one round (for the tutorial) and a whole duel. False if the player leaves. */
bool duel_screen_play_round(struct ui *ui, struct duel_screen *screen);
bool duel_screen_play(struct ui *ui, struct duel_screen *screen);

/* Shows the result. Returns true if the player presses the key of `next`, and false on leaving. */
bool duel_screen_result(struct ui *ui, struct duel_screen *screen, const char *notice,
                        const struct hint *next);

#endif
