/*
 * An untrusted shell command that is sent lines and answers in lines. It runs in a process group of
 * its own, beside a watcher that kills the whole group when a pipe from this program closes, so the
 * group ends even if this program is killed outright.
 */
#ifndef PLAY_BOT_PROCESS_H
#define PLAY_BOT_PROCESS_H

#include <stdatomic.h>
#include <sys/types.h>

#include "base/error.h"

enum { PROCESS_LONGEST_LINE = 4096 };

enum process_result { PROCESS_OK, PROCESS_ENDED, PROCESS_TIMED_OUT, PROCESS_LINE_TOO_LONG };

/* A zeroed process is not running. */
struct process {
    pid_t pid, watcher;
    int watcher_pipe, input, output, errors;
    int input_read_end; /* the other end of `input`, held so that no write can raise SIGPIPE */
    char unread[PROCESS_LONGEST_LINE + 2];
    size_t unread_size;
    char stderr_tail[200]; /* the end of its standard error; the rest is thrown away */
};

/* A time limit, which ends early if `stop` (which may be NULL) is set. Time for which this program
 * is suspended does not count. */
struct countdown {
    int64_t left, last_read; /* nanoseconds left; when the clock was last read */
    const atomic_bool *stop;
};

struct countdown countdown_new(int milliseconds, const atomic_bool *stop);

bool process_start(struct process *process, const char *command, struct error *error);

/* Sends any number of bytes. It does not wait for a process that has closed its output, whose input
 * may stay full for ever; process_receive() reports the end, after any lines still unread. */
enum process_result process_send(struct process *process, const char *bytes, size_t size,
                                 struct countdown *countdown);

/* Reads a line, without its newline. `line` needs PROCESS_LONGEST_LINE + 1 bytes. */
enum process_result process_receive(struct process *process, char *line,
                                    struct countdown *countdown);

/* Whether it has written lines faster than they were asked for, and is far ahead. */
bool process_is_flooding(const struct process *process);

/* Whether the command itself has ended, although a child of it may live on. */
bool process_has_exited(const struct process *process);

/* Closes stdin, waits for the process, and kills its group. Returns the exit status, or -1. */
int process_stop(struct process *process, struct countdown countdown);

#endif
