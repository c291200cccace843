/*
 * A run as it is stored; see feint-campaign(6). Its file is written as a recording is, with a
 * checksummed line for each move. The fight under way is an ordinary recording beside it.
 */
#ifndef CAMPAIGN_RUN_FILE_H
#define CAMPAIGN_RUN_FILE_H

#include "campaign/fight.h"
#include "record/saves.h"

struct run_session {
    struct arena arena; /* holds the campaign, if it was read from the file */
    const char *path;   /* NULL for a run that is not saved */
    struct run run;
    struct logfile_end end;
    struct recorder *recorder; /* NULL if it was only read */
    struct own_players own_players;
    struct session *fight; /* the fight being played, or NULL */
    struct arena fight_arena;
    bool has_moves;
    bool failure_reported;
};

/* Reads a run without locking it, for display. To play on, see run_flow.h. */
struct run_session *run_file_read(const char *path, struct error *error);
struct run_session *run_file_read_stream(const char *path, FILE *stream, struct error *error);
/* Creates and locks a run's file. Returns NULL if another process has just created it. If the file
 * cannot be written, the session's recorder is marked as failed. */
struct run_session *run_file_create(const char *path, const struct campaign *campaign,
                                    struct run_start start);
/* `session` may be NULL. */
void run_file_free(struct run_session *session);

/* Returns the path for a run, named by its seed and tier. The campaign's fingerprint is added for a
 * changed campaign or a daily run, or if another run has the plain name. */
const char *run_file_path(struct arena *arena, const struct campaign *campaign,
                          struct run_start start);
const char *run_file_fight_path(struct run_session *session, int stop);
/* Moves a file that the caller has locked to the finished runs. */
void run_file_archive(const char *path);
struct saves run_files_list(struct arena *arena, enum saves_kind kind);

#endif
