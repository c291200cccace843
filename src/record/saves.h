/*
 * Where a human's games are kept. One that is under way is in saves/, locked by whoever is playing
 * it; one that is over moves to replays/.
 */
#ifndef RECORD_SAVES_H
#define RECORD_SAVES_H

#include "record/session.h"
#include "record/store.h"

/* The newest first, leaving out any that is being played. None is read, so any may be broken. */
struct saves saves_list(struct arena *arena, enum saves_kind kind);

/* What a list says of a game. */
struct save_summary {
    const char *opponent_name;
    struct standing standing; /* as it began */
};

bool saves_summarise(struct arena *arena, const char *path, struct save_summary *summary,
                     struct error *error);

/* Reads a game that was listed, and checks that it plays. */
struct session *saves_verify(const char *path, struct error *error);

/* Starts to record the session's game, which is at its start. */
void saves_record(struct session *session);
void saves_record_at(struct session *session, const char *path);

/* Whether it is a human's game, against a player that a recording can bring back. */
bool saves_can_resume(const struct matchup *matchup);

/* Locks and reads a save, and checks that it plays. The session, at its start, owns the recording.
 */
struct session *saves_open(const char *path, struct error *error);

/* Once its recording has been played back: goes on writing to it. */
void saves_resume(struct session *session);

/* Stops recording. A game that is over, or cannot be gone on with, moves to the replays. */
void saves_close(struct session *session);

/* Records the next duel of a bout, so that there is no moment at which the bout has no save. */
void saves_rematch(struct session *session);

/* Moves a save to the replays as it is, unless it is being played. */
void saves_archive(const char *path);

/* True once, as soon as the session's recorder has failed. */
bool saves_take_failure(struct session *session, struct error *error);

#endif
