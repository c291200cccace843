/*
 * The file of --state, from which long work is taken up again. It is written as a recording is: a
 * line for the set-up, and then a line for each piece of progress. So a kill can only cut the last
 * line short, and that line is then dropped.
 */
#ifndef LAB_REPORT_STATE_FILE_H
#define LAB_REPORT_STATE_FILE_H

#include "lab/report/report.h"
#include "record/recorder.h"

#define STATE_FILE_PREFIX "{\"feint\": \"state\""

struct state_file {
    const char *path;
    json_t *setup;   /* NULL if the file is new, until state_file_begin() */
    json_t *entries; /* those that were read, in order */
    int file;        /* locked, until the recorder takes it over; or -1 */
    struct logfile_end end;
    struct recorder *recorder;
    bool has_setup_line;
    double synced; /* when, by the clock */
};

/* Reads the file, if there is one, and keeps it locked. Changes nothing. Returns NULL on failure.
 */
struct state_file *state_file_open(const char *path, struct error *error);

/* Reads a state that is not to be written. */
struct state_file *state_file_read_stream(const char *path, FILE *stream, struct error *error);

/* May be given NULL. */
void state_file_free(struct state_file *state);

/* Returns all that decides the results of `command`. `match` gives everything but the players. */
json_t *state_file_setup(const char *command, const struct match *match,
                         const struct player_spec *specs, int count);

/* Makes the file ready for entries, unless it was begun with another set-up. Releases `setup`. */
bool state_file_begin(struct state_file *state, json_t *setup, struct error *error);

/* Appends an entry, and releases it. With a NULL state it does no more than that. */
bool state_file_add(struct state_file *state, json_t *entry, struct error *error);

/* Fails, for an entry that makes no sense. */
bool state_file_refuse(const struct state_file *state, struct error *error);

/* Counts as a list of those that are not 0, each after its index. Reading checks every number. */
json_t *json_of_counts(const int64_t *counts, int count);
bool json_to_counts(const json_t *list, int64_t *counts, int count);

#endif
