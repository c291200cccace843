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
    struct session *fight; /* while a run that is being played is fighting */
    struct arena fight_arena;
    bool has_moves;
    bool failure_reported;
};

/* To be looked at; run_flow.h plays on. */
struct run_session *run_file_read(const char *path, struct error *error);
struct run_session *run_file_read_stream(const char *path, FILE *stream, struct error *error);
/* A new run, locked. NULL if another window has just made it. If it cannot be written, its recorder
 * has failed. */
struct run_session *run_file_create(const char *path, const struct campaign *campaign,
                                    struct run_start start);
/* It accepts NULL. */
void run_file_free(struct run_session *session);

/* A run of the shipped campaign is named for its seed and tier. Any other has the fingerprint of
 * its campaign in its name too, and so has one whose plain name is taken by another run. */
const char *run_file_path(struct arena *arena, const struct campaign *campaign,
                          struct run_start start);
const char *run_file_fight_path(struct run_session *session, int stop);
/* Moves a file that the caller has locked among the finished runs. */
void run_file_archive(const char *path);
struct saves run_files_list(struct arena *arena, enum saves_kind kind);

#endif
