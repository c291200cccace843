/* The duel screen: all that is drawn. Others own the keys and the passing of time. */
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
    bool previewing; /* the cursor has just been moved, so a forecast comes before a lesson */
    bool chains_hidden;
    bool watched;            /* nobody at the keyboard is in it */
    const char *lesson;      /* in place of the log, or NULL */
    struct sentence advice;  /* in place of either, until the next key */
    struct error trouble;    /* likewise: why a sprite is not the one that was asked for */
    char notice[200];        /* above the log, until the next key */
    struct solving *solving; /* borrowed, to show the chance to win; or NULL */
    struct log log;
    int feints; /* in this duel */
    struct duel_stats stats;
    bool animates; /* the round being shown; skipping clears it */
    struct stage *stage;
    struct duel_anim anim; /* unless its moment is one of rest */

    /* The minds as the round on show began, so that the next is not given away. */
    struct sign sign[SEATS];
    struct chain_list chains[SEATS];
};

/* Starts on a new game, keeping the player's preferences. */
void duel_view_begin(struct duel_view *view, const struct duel_game *game);

void duel_view_free(struct duel_view *view);

/* Looks at the minds again, after a change to the game that was no round. */
void duel_view_refresh(struct duel_view *view);

/* Every link of every chain, as a page to scroll. */
void duel_view_show_chains(struct ui *ui, const struct duel_view *view);

void duel_view_draw(struct ui *ui, const struct duel_view *view);

/* Logs why a bot forfeited, if one did. One that could not start closes every screen. */
void duel_view_note_forfeit(struct ui *ui, struct duel_view *view);

#endif
