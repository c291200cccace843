/*
 * Runs a game from start to end: replays its recording, saves each turn, and adds the result to the
 * player's progress. The curses screens, plain text and --auto are all clients. A client calls
 * flow_step() in a loop, shows what it returns, and supplies the commands.
 */
#ifndef RECORD_FLOW_H
#define RECORD_FLOW_H

#include "record/session.h"

enum flow_step {
    FLOW_REPLAYED, /* a step that was played before the game was saved; it needs no animation */
    FLOW_EVENTS,
    FLOW_NEEDS_COMMAND,
    FLOW_SAVE_FAILED, /* the game goes on unsaved; `error` says why */
    FLOW_RESULT_LOST, /* the game is over, but its result was not stored; `error` says why */
    FLOW_OVER
};

/* Starts a game that is saved from its first move. */
struct session *flow_begin(const struct matchup *matchup);
/* Starts a tutorial game, which is not saved. */
struct session *flow_begin_lesson(const struct matchup *matchup);
/* Opens and locks a saved game. Its first steps are FLOW_REPLAYED. */
struct session *flow_resume(const char *path, struct error *error);
/* Starts a second try at a recorded battle, from the start of `round`. See retake.h. */
struct session *flow_retake(struct session *recorded, int round, const atomic_bool *stop,
                            struct error *error);

enum flow_step flow_step(struct session *session, struct error *error);
/* After FLOW_OVER, starts the next duel of the bout. */
void flow_rematch(struct session *session);

/* Call this before showing a hint. Returns how many the player has left, or one of these. */
enum { HINT_REFUSED = -1, HINT_FREE = -2 };
int flow_take_hint(struct session *session);

/* Whether the game is over with a result that counts. None counts if a bot failed to start. */
bool flow_has_result(const struct session *session);
/* Whether flow_resume() could go on with the game if it were left now. */
bool flow_can_be_resumed(const struct session *session);
/* Closes the save, finished or not, and frees the session, which may be NULL. */
void flow_end(struct session *session);

/* Adds the tutorial to the player's progress, as tried or as finished. */
bool flow_end_tutorial(bool was_finished, struct error *error);

#endif
