/*
 * A game from its beginning to its end: catching up with its recording, saving each turn, and
 * adding its result to the player's progress. The curses screens, plain text and --auto are all
 * clients. A client calls flow_step() in a loop, shows what it returns, and gives the commands.
 */
#ifndef RECORD_FLOW_H
#define RECORD_FLOW_H

#include "record/session.h"

enum flow_step {
    FLOW_REPLAYED, /* a step that was played before the game was saved; it needs no animation */
    FLOW_EVENTS,
    FLOW_NEEDS_COMMAND,
    FLOW_SAVE_FAILED, /* the game goes on unsaved; `error` says why */
    FLOW_RESULT_LOST, /* it is over, but could not be added to the progress; `error` says why */
    FLOW_OVER
};

/* A game that is saved from its first move. */
struct session *flow_begin(const struct matchup *matchup);
/* A game of the tutorial, which is not saved. */
struct session *flow_begin_lesson(const struct matchup *matchup);
/* A saved game, locked. Its first steps are FLOW_REPLAYED. */
struct session *flow_resume(const char *path, struct error *error);
/* A second try at a recorded battle, from the start of a round. See retake.h. */
struct session *flow_retake(struct session *recorded, int round, const atomic_bool *stop,
                            struct error *error);

enum flow_step flow_step(struct session *session, struct error *error);
/* After FLOW_OVER: on to the next duel of the bout. */
void flow_rematch(struct session *session);

/* Whether the game is over with a verdict that counts, as it does not if a bot could not start. */
bool flow_has_result(const struct session *session);
/* Whether flow_resume() could go on with the game if it were left now. */
bool flow_can_be_resumed(const struct session *session);
/* Closes the save, wherever the game stands, and frees the session. It accepts NULL. */
void flow_end(struct session *session);

/* Notes that the tutorial has been tried, and whether to its end. */
bool flow_end_tutorial(bool was_finished, struct error *error);

#endif
