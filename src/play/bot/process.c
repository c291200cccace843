#include "play/bot/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"

enum { READ_END, WRITE_END };
enum { WATCHER_PIPE, INPUT, OUTPUT, ERRORS, PIPES };
enum { STANDARD_FILES = 3, POLL_MILLISECONDS = 10, MILLION = 1000000, MOST_BYTES_AHEAD = 256 };

static const char WATCHER[] = "trap '' HUP INT TERM; read -r _; kill -s KILL 0";

extern char **environ; /* NOLINT(readability-redundant-declaration): only GNU declares it */

/* Held while pipes are made and handed over. Otherwise a command that another thread started just
 * then could inherit a pipe not yet marked close-on-exec, and keep it open. */
static pthread_mutex_t spawn_lock = PTHREAD_MUTEX_INITIALIZER;

/* Opens a close-on-exec pipe. Returns 0 or an errno. */
static int open_pipe(int ends[2])
{
    if (pipe(ends) != 0)
        return errno;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return 0;
}

/* A `group` of 0 makes a new process group, and a file of -1 is /dev/null. Returns an errno. */
static int spawn_shell(pid_t *pid, const char *command, pid_t group,
                       const int files[STANDARD_FILES])
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STANDARD_FILES; i++) {
        if (files[i] >= 0)
            posix_spawn_file_actions_adddup2(&actions, files[i], i);
        else
            posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setpgroup(&attributes, group);
    /* It would otherwise inherit the signals that this program ignores or this thread blocks. */
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);

    char shell[] = "sh", option[] = "-c",
         *copy = memcpy(NEW(char, strlen(command) + 1), command, strlen(command));
    const int failure = posix_spawn(pid, "/bin/sh", &actions, &attributes,
                                    (char *[]){shell, option, copy, NULL}, environ);
    free(copy);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static void close_once(int *file)
{
    if (*file >= 0)
        close(*file);
    *file = -1;
}

static void close_all(struct process *process)
{
    close_once(&process->watcher_pipe);
    close_once(&process->input);
    close_once(&process->input_read_end);
    close_once(&process->output);
    close_once(&process->errors);
}

/* Waits for a child, and zeroes its pid. Returns its exit status, or -1 if it was killed. */
static int reap(pid_t *pid)
{
    int status = 0;
    while (waitpid(*pid, &status, 0) < 0 && errno == EINTR)
        continue;
    *pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool process_start(struct process *process, const char *command, struct error *error)
{
    int ends[PIPES][2], failure = 0;
    memset(ends, -1, sizeof ends);
    pthread_mutex_lock(&spawn_lock);
    for (int i = 0; i < PIPES && !failure; i++)
        failure = open_pipe(ends[i]);
    *process = (struct process){.watcher_pipe = ends[WATCHER_PIPE][WRITE_END],
                                .input = ends[INPUT][WRITE_END],
                                .output = ends[OUTPUT][READ_END],
                                .errors = ends[ERRORS][READ_END],
                                .input_read_end = ends[INPUT][READ_END]};

    /* The watcher comes first, so that the command is never unwatched. */
    if (!failure)
        failure = spawn_shell(&process->watcher, WATCHER, 0,
                              (int[]){ends[WATCHER_PIPE][READ_END], -1, -1});
    if (!failure)
        failure = spawn_shell(
            &process->pid, command, process->watcher,
            (int[]){ends[INPUT][READ_END], ends[OUTPUT][WRITE_END], ends[ERRORS][WRITE_END]});
    pthread_mutex_unlock(&spawn_lock);
    close_once(&ends[WATCHER_PIPE][READ_END]);
    close_once(&ends[OUTPUT][WRITE_END]);
    close_once(&ends[ERRORS][WRITE_END]);
    if (!failure) {
        fcntl(process->input, F_SETFL, O_NONBLOCK);
        return true;
    }
    close_all(process);
    if (process->watcher)
        reap(&process->watcher);
    process->pid = 0;
    return error_set(error, "%s", strerror(failure));
}

/* Reads what is waiting on the process's stderr, and keeps only the tail. */
static void drain_errors(struct process *process)
{
    char bytes[1 << 16];
    const ssize_t size = read(process->errors, bytes, sizeof bytes);
    if (size == 0)
        close_once(&process->errors);
    if (size <= 0)
        return;
    const int room = (int)sizeof process->stderr_tail - 1;
    const int fresh = min_int((int)size, room);
    const size_t old = strlen(process->stderr_tail);
    const size_t kept = (size_t)min_int((int)old, room - fresh);
    memmove(process->stderr_tail, process->stderr_tail + old - kept, kept + 1);
    TEXT_APPEND(process->stderr_tail, "%.*s", fresh, bytes + size - fresh);
}

struct countdown countdown_new(int milliseconds, const atomic_bool *stop)
{
    return (struct countdown){(int64_t)milliseconds * MILLION, clock_nanoseconds(), stop};
}

/* Updates the countdown, and returns whether it has expired. This runs at every poll, so a long gap
 * means that we were suspended, most likely with the process; little of such a gap is counted. */
static bool countdown_tick(struct countdown *countdown)
{
    const int64_t now = clock_nanoseconds(), gap = now - countdown->last_read;
    const int64_t longest = INT64_C(2) * POLL_MILLISECONDS * MILLION;
    countdown->left -= gap < longest ? gap : longest;
    countdown->last_read = now;
    return countdown->left <= 0 || (countdown->stop && *countdown->stop);
}

/* Waits until a file is ready or the process hangs up, and meanwhile keeps its standard error from
 * filling. */
static bool await(struct process *process, int file, short events, struct countdown *countdown)
{
    for (;;) {
        const bool expired = countdown_tick(countdown);
        const int64_t left = countdown->left / MILLION + 1;
        const int wait = expired ? 0 : left < POLL_MILLISECONDS ? (int)left : POLL_MILLISECONDS;
        struct pollfd files[] = {
            {file, events, 0}, {process->errors, POLLIN, 0}, {process->output, 0, 0}};
        poll(files, COUNT_OF(files), wait);
        if (files[1].revents)
            drain_errors(process);
        const bool is_ready = files[0].revents || files[2].revents;
        if (is_ready || expired)
            return is_ready;
    }
}

static bool has_hung_up(const struct process *process)
{
    struct pollfd output = {process->output, POLLIN, 0};
    return poll(&output, 1, 0) > 0 && (output.revents & POLLHUP);
}

enum process_result process_send(struct process *process, const char *bytes, size_t size,
                                 struct countdown *countdown)
{
    while (size > 0) {
        const ssize_t sent = write(process->input, bytes, size);
        if (sent > 0) {
            bytes += sent;
            size -= (size_t)sent;
        } else if (has_hung_up(process)) {
            break;
        } else if (!await(process, process->input, POLLOUT, countdown)) {
            return PROCESS_TIMED_OUT;
        }
    }
    return PROCESS_OK;
}

static bool read_more(struct process *process)
{
    const ssize_t size = read(process->output, process->unread + process->unread_size,
                              sizeof process->unread - process->unread_size);
    process->unread_size += size > 0 ? (size_t)size : 0;
    return size > 0;
}

enum process_result process_receive(struct process *process, char *line,
                                    struct countdown *countdown)
{
    const char *end;
    while (!(end = memchr(process->unread, '\n', process->unread_size))) {
        if (process->unread_size == sizeof process->unread)
            return PROCESS_LINE_TOO_LONG;
        if (!await(process, process->output, POLLIN, countdown))
            return PROCESS_TIMED_OUT;
        if (!read_more(process))
            return PROCESS_ENDED;
    }
    const size_t taken = (size_t)(end - process->unread) + 1;
    const size_t length = taken - 1 - (taken > 1 && end[-1] == '\r');
    if (length > PROCESS_LONGEST_LINE)
        return PROCESS_LINE_TOO_LONG;
    for (size_t i = 0; i < length; i++)
        line[i] = (char)(process->unread[i] ? process->unread[i] : '?');
    line[length] = '\0';
    process->unread_size -= taken;
    memmove(process->unread, end + 1, process->unread_size);
    return PROCESS_OK;
}

bool process_is_flooding(const struct process *process)
{
    return process->unread_size > MOST_BYTES_AHEAD &&
           memchr(process->unread, '\n', process->unread_size);
}

bool process_has_exited(const struct process *process)
{
    siginfo_t child = {0};
    return process->pid &&
           waitid(P_PID, (id_t)process->pid, &child, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           child.si_pid != 0;
}

int process_stop(struct process *process, struct countdown countdown)
{
    if (!process->pid)
        return -1;
    close_once(&process->input);
    do
        process->unread_size = 0;
    while (await(process, process->output, POLLIN, &countdown) && read_more(process) &&
           !countdown_tick(&countdown));

    kill(-process->watcher, SIGKILL);
    kill(process->pid, SIGKILL); /* It may have left the group. */
    reap(&process->watcher);
    const int status = reap(&process->pid);
    close_all(process);
    return status;
}
