/*
 * A run as it is kept; see feint-campaign(6). Its file is written as a recording is, a sealed line
 * for each move, and the fight under way is an ordinary recording beside it. That is made before
 * the move that begins the fight is written, and put away after the one that ends it, so wherever
 * the program is killed, the two agree.
 */
#ifndef CAMPAIGN_RUN_FILE_H
#define CAMPAIGN_RUN_FILE_H

#include "campaign/fight.h"
#include "record/saves.h"

struct run_file {
    struct arena arena; /* holds the book, if it was read from the file */
    const char *path;
    struct run run;
    struct ledger_end end;
    struct recorder *recorder; /* NULL if it was only read */
    struct session *fight;     /* while an open run is fighting */
    struct arena fight_arena;
    bool has_moves;
    bool failure_was_told;
};

/* To be looked at. */
struct run_file *run_file_read(const char *path, struct error *error);
struct run_file *run_file_read_stream(const char *path, FILE *stream, struct error *error);

/* To be played on. It is locked, and a file that is refused is left as it was. */
struct run_file *run_file_open(const char *path, struct error *error);

/* The unfinished run that has that start and is made from the same book, if there is one; or else a
 * new one, which is locked from now on. The book is borrowed. */
struct run_file *run_file_begin(const struct book *book, struct run_start start,
                                struct error *error);

/* Makes a move and keeps it. If a write fails, the run goes on unsaved. */
bool run_file_move(struct run_file *file, const struct move *move, struct error *error);

/* True once, as soon as a write has failed. */
bool run_file_take_failure(struct run_file *file, struct error *error);

/* An open run that is over moves among the finished, and one with no move is not kept. It accepts
 * NULL. */
void run_file_close(struct run_file *file);

/* Ends a run wherever it stands. One that is damaged joins the finished as it is. */
bool run_file_give_up(const char *path, struct error *error);

struct saves run_files_list(struct arena *arena, enum saves_kind kind);

#endif
