/*
 * Playing a recording into its session. The minds are shown the same game again, which gives them
 * the same habits; where one would now decide otherwise, the recorded command stands.
 */
#ifndef RECORD_PLAYBACK_H
#define RECORD_PLAYBACK_H

#include "record/session.h"

enum playback_step {
    PLAYBACK_EVENTS,
    PLAYBACK_END, /* the game is over, or needs a command that is not recorded */
    PLAYBACK_MISMATCH
};

/* One step of the game. `error` is set if the recording does not fit it. */
enum playback_step playback_step(struct session *session, struct error *error);

/* A signal is the whole program's, and so is this: once `stop` is set, playback_verify() gives up
 * and fails, as a long battle takes it seconds. NULL undoes it. */
void playback_set_stop_flag(const atomic_bool *stop);

/* Plays all that is left of it. */
bool playback_verify(struct session *session, struct error *error);

#endif
