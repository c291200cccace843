/* A human's duels against one opponent, in pieces that the kinds of bout put together. */
#ifndef UI_DUEL_SCREEN_H
#define UI_DUEL_SCREEN_H

#include "ui/duel_view.h"

struct duel_screen {
    struct player player[SEATS];
    struct duel_game game;
    struct duel_view view;
    enum action required; /* the only choice allowed, in a lesson; or ACTION_NONE */
};

struct duel_screen *duel_screen_new(const struct entrant *opponent);
void duel_screen_free(struct duel_screen *screen);

/* Each is false if the player leaves instead. */
bool duel_screen_take_command(struct ui *ui, struct duel_screen *screen);
bool duel_screen_play(struct ui *ui, struct duel_screen *screen);

/* Shows the result, until the key of `next` or a key that leaves. */
bool duel_screen_result(struct ui *ui, struct duel_screen *screen, const char *notice,
                        const struct hint *next);

#endif
