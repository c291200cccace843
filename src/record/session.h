/* One game with all that it needs, for a caller that plays, watches or replays one at a time. */
#ifndef RECORD_SESSION_H
#define RECORD_SESSION_H

#include "play/battle/skirmish_game.h"
#include "play/coach/review.h"
#include "play/matchup.h"
#include "record/aid.h"
#include "record/recorder.h"
#include "record/recording.h"

/* How far flow.h has taken a game. A session that it did not begin is STAGE_PLAYING. */
enum session_stage { STAGE_NEW, STAGE_CATCHING_UP, STAGE_PLAYING, STAGE_CONCLUDED };

/* Of the two games, the one that the matchup is for is in use. */
struct session {
    struct matchup matchup;
    struct player player[SEATS];
    struct duel_game duel;
    struct skirmish_game *skirmish;
    struct pathfinder *pathfinder;
    struct arena reloaded; /* holds the players, once they have been read again */

    struct recording *recording; /* that it came from, or NULL */
    int played;                  /* of the recording's entries */
    bool is_continued; /* it will be played on from the end of the recording, and not just shown */
    int lock;          /* the recording's file, locked; or -1 */
    struct recorder *recorder;
    bool failure_reported;

    enum session_stage stage;
    struct history history;    /* of the duel under way */
    struct session *read_back; /* once a saved battle is over, its recording, for a retake */
};

/* The game is at its start. */
struct session *session_new(const struct matchup *matchup);
struct session *session_open(const char *recording_path, struct error *error);

/* Takes over a recording that came from NEW(). */
struct session *session_of(struct recording *recording);

void session_free(struct session *session);

/* The same game from its start again. */
void session_restart(struct session *session);

/* The same, with each player read again from its name, and so from its files. If that fails,
 * nothing has changed. Not for a recording or a human. */
bool session_reload(struct session *session, const struct config *config, struct error *error);

/* As far as the game has been played. */
struct aid session_aid(const struct session *session);

/* With the duel that has just ended. */
struct standing session_standing(const struct session *session);

/* On to the next duel, in which minds keep their chains. */
void session_rematch(struct session *session);

#endif
