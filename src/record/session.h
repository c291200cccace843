/* One game with all that it needs, for a caller that plays, watches or replays one at a time. */
#ifndef RECORD_SESSION_H
#define RECORD_SESSION_H

#include "play/battle/skirmish_game.h"
#include "play/coach/review.h"
#include "play/matchup.h"
#include "record/aid.h"
#include "record/recorder.h"
#include "record/recording.h"

/* How far flow.c has taken a game. A session that flow.c did not begin is STAGE_PLAYING. */
enum session_stage { STAGE_NEW, STAGE_CATCHING_UP, STAGE_PLAYING, STAGE_CONCLUDED };

/* Who pays for hints, if they are not free. `pay` returns what flow_take_hint() does. */
struct hint_purse {
    int (*pay)(void *context);
    void *context;
};

/* Only one of `duel` and `skirmish` is used: `skirmish` if the matchup has a scenario. */
struct session {
    struct matchup matchup;
    struct player player[SEATS];
    struct duel_game duel;
    struct skirmish_game *skirmish;
    struct pathfinder *pathfinder;
    struct arena reloaded; /* holds the player specs after session_reload() */

    struct recording *recording; /* that the session was read from, or NULL */
    int played;                  /* entries of the recording played so far */
    bool is_continued; /* play goes on after the recording ends; it is not just a replay */
    int lock;          /* the recording's file, locked; or -1 */
    struct recorder *recorder;
    bool failure_reported;

    enum session_stage stage;
    struct hint_purse purse;
    struct history history;    /* of the duel under way */
    struct session *read_back; /* once a saved battle is over, its recording, for a retake */
};

/* Each of these returns a session at the start of its game. */
struct session *session_new(const struct matchup *matchup);
struct session *session_open(const char *recording_path, struct error *error);

/* Takes ownership of a recording that came from NEW(). */
struct session *session_of(struct recording *recording);

void session_free(struct session *session);

void session_restart(struct session *session);

/* Restarts the game with each player read again from its files. If that fails, nothing has changed.
 * Not for a recording or a human. */
bool session_reload(struct session *session, const struct config *config, struct error *error);

/* Returns the aid that the player has had so far. */
struct aid session_aid(const struct session *session);

/* Returns the bout's standing, including the duel that has just ended. */
struct standing session_standing(const struct session *session);

/* Starts the next duel. The minds keep their chains. */
void session_rematch(struct session *session);

#endif
