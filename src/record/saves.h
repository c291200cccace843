/*
 * Where a human's games are kept. An unfinished game is in saves/, and is locked while it is being
 * played. A finished game moves to replays/.
 */
#ifndef RECORD_SAVES_H
#define RECORD_SAVES_H

#include "record/session.h"
#include "record/store.h"

/* Lists games, newest first, except those being played. None is read, so any may be broken. */
struct saves saves_list(struct arena *arena, enum saves_kind kind);

struct save_summary {
    const char *opponent_name;
    struct standing standing; /* of the bout, when this game began */
};

bool saves_summarise(struct arena *arena, const char *path, struct save_summary *summary,
                     struct error *error);

/* Reads a game and plays it to its end. Returns NULL if either fails. */
struct session *saves_verify(const char *path, struct error *error);

/* Starts recording the session's game, which must not have begun. */
void saves_record(struct session *session);
void saves_record_at(struct session *session, const char *path);

/* Whether it is a human's game, against a player that a recording can bring back. */
bool saves_can_resume(const struct matchup *matchup);

/* Locks and reads a save, and checks that it plays. Returns a session at the game's start. */
struct session *saves_open(const char *path, struct error *error);

/* Goes on writing to the session's recording, once that has been played back. */
void saves_resume(struct session *session);

/* Stops recording. A game that is over, or cannot be resumed, moves to the replays. */
void saves_close(struct session *session);

/* Starts the next duel of a bout. Its save is made before the old one is archived. */
void saves_rematch(struct session *session);

/* Moves a save to the replays as it is, unless it is being played. One with no move is deleted. */
void saves_archive(const char *path);

/* If the session's recorder has failed, returns true with its error; but only once. */
bool saves_take_failure(struct session *session, struct error *error);

#endif
