/* The state that the duel screen draws. Keys and timing are handled elsewhere. */
#ifndef UI_DUEL_DUEL_VIEW_H
#define UI_DUEL_DUEL_VIEW_H

#include "play/coach/solving.h"
#include "ui/duel/result_words.h"
#include "ui/duel/stage.h"
#include "ui/widgets/log.h"

/* A zeroed view is ready to begin. */
struct duel_view {
    const struct duel_game *game;
    struct player_names names;
    char standing[80]; /* in the heading, before the round */
    const struct hint *hints;
    int hint_count;
    enum action cursor;
    bool previewing; /* the cursor just moved, so a forecast takes priority over a lesson */
    bool chains_hidden;
    bool watched;            /* the viewer is a spectator */
    const char *lesson;      /* in place of the log, or NULL */
    struct sentence advice;  /* in place of either, until the next key */
    struct error trouble;    /* likewise: why a sprite could not be loaded */
    char notice[200];        /* above the log, until the next key */
    struct solving *solving; /* borrowed, to show the chance to win; or NULL */
    struct log log;
    int feints; /* in this duel */
    struct duel_stats stats;
    bool animates; /* the round being shown; skipping clears it */
    struct stage *stage;
    struct duel_anim anim; /* ignored in ANIM_REST */

    /* As they were when the round being shown began, so that the next is not given away. */
    struct sign sign[SEATS];
    struct chain_list chains[SEATS];
};

/* Starts on a new game, keeping the player's preferences. */
void duel_view_begin(struct duel_view *view, const struct duel_game *game);

void duel_view_free(struct duel_view *view);

/* Updates `sign` and `chains` from the game. */
void duel_view_refresh(struct duel_view *view);

/* Shows every link of every chain on a page that scrolls. */
void duel_view_show_chains(struct ui *ui, const struct duel_view *view);

/* Shows both builds. Not for the standard duel. */
void duel_view_show_fighters(struct ui *ui, const struct duel_view *view);

void duel_view_draw(struct ui *ui, const struct duel_view *view);

/* Calls log_forfeit() if a player forfeited. */
void duel_view_note_forfeit(struct ui *ui, struct duel_view *view);

#endif
