/*
 * A shell command that is talked to in lines, and trusted with nothing. It runs in a process group
 * of its own, beside a watcher that kills the whole group when a pipe from this program closes, so
 * the group ends even if this program is killed outright.
 */
#ifndef PLAY_BOT_PROCESS_H
#define PLAY_BOT_PROCESS_H

#include <stdatomic.h>
#include <sys/types.h>

#include "base/error.h"

enum { PROCESS_LONGEST_LINE = 4096 };

enum process_result { PROCESS_OK, PROCESS_ENDED, PROCESS_LATE, PROCESS_LINE_TOO_LONG };

/* A zeroed process is not running. */
struct process {
    pid_t pid, watcher;
    int lifeline, input, output, errors;
    int input_keeper; /* the other end of `input`, held so that no write can raise SIGPIPE */
    char unread[PROCESS_LONGEST_LINE + 2];
    size_t unread_size;
    char last_words[200]; /* the end of its standard error; the rest is thrown away */
};

/* How long to wait: until it runs out, or until `stop`, which may be NULL, is set. Time for which
 * this program is stopped does not use it up. */
struct patience {
    int64_t left, looked; /* nanoseconds; and when the clock was last read */
    const atomic_bool *stop;
};

struct patience patience_new(int milliseconds, const atomic_bool *stop);

bool process_start(struct process *process, const char *command, struct error *error);

/* A line of any length. Adds its end. */
enum process_result process_send(struct process *process, const char *line,
                                 struct patience *patience);

/* `line` needs room for the longest and a NUL. */
enum process_result process_receive(struct process *process, char *line, struct patience *patience);

/* Ends its input, waits for it to finish, and kills the group. Returns its exit status, or -1. */
int process_stop(struct process *process, struct patience patience);

#endif
