/* The duel screen: all that is drawn, and the showing of a round. Others own the keys. */
#ifndef UI_DUEL_DUEL_VIEW_H
#define UI_DUEL_DUEL_VIEW_H

#include "play/duel_game.h"
#include "ui/duel/duel_words.h"
#include "ui/duel/stage.h"
#include "ui/widgets/log.h"

struct duel_view {
    const struct duel_game *game;
    struct cast cast;
    char standing[80]; /* in the heading, before the round */
    const struct hint *hints;
    int hint_count;
    enum action cursor;
    bool chains_hidden;
    bool watched;       /* nobody at the keyboard is in it */
    const char *lesson; /* in place of the log, or NULL */
    char notice[200];   /* in place of the forecast, until the next key */
    struct log log;
    bool animating;
    struct stage stage; /* while it is */
};

/* Starts on a new game, keeping the player's preferences. */
void duel_view_begin(struct duel_view *view, const struct duel_game *game);

void duel_view_draw(struct ui *ui, const struct duel_view *view);

/* Logs the round that was just played, and shows its turns one at a time if `animate`. */
void duel_view_show_round(struct ui *ui, struct duel_view *view, bool animate);

/* Logs why a bot forfeited, if one did. One that could not start closes every screen. */
void duel_view_note_forfeit(struct ui *ui, struct duel_view *view);

#endif
