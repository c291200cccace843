/*
 * Plays a recording into its session. The minds see the same game again, and so form the same
 * habits. Where a mind would now decide differently, the recorded command wins.
 */
#ifndef RECORD_PLAYBACK_H
#define RECORD_PLAYBACK_H

#include "record/session.h"

enum playback_step {
    PLAYBACK_EVENTS,
    PLAYBACK_END, /* the game is over, or needs a command that is not recorded */
    PLAYBACK_MISMATCH
};

/* Plays one step. Sets `error` and returns PLAYBACK_MISMATCH if the recording does not fit. */
enum playback_step playback_step(struct session *session, struct error *error);

/* Once `*stop` is set, playback_verify() gives up and fails, since a long battle takes seconds. The
 * flag is global, as a signal is. NULL removes it. */
void playback_set_stop_flag(const atomic_bool *stop);

/* Plays the rest of the recording. Fails if it does not fit the rules. */
bool playback_verify(struct session *session, struct error *error);

#endif
