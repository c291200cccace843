/* What a player waits for, and what it costs: the real program on a pseudo-terminal. */
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "bench/bench.h"

enum { ESCAPES = 100, STARTS = 100 };

struct terminal {
    pid_t pid;
    int master;
};

static struct terminal start(const char *words)
{
    struct terminal terminal;
    char command[1024];
    TEXT_FORMAT(command, "exec '%s/feint' --no-config --seed 1 %s", BUILD_DIR, words);
    terminal.pid =
        forkpty(&terminal.master, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (terminal.pid == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return terminal;
}

/* Types, and reads until the program has written the text. */
static void press(struct terminal terminal, const char *keys, const char *text)
{
    enum { KEPT = 64 };
    char bytes[KEPT + 8192] = "";
    ssize_t size = write(terminal.master, keys, strlen(keys));
    while (size >= 0 && !memmem(bytes, KEPT + (size_t)size, text, strlen(text))) {
        memmove(bytes, bytes + size, KEPT);
        size = read(terminal.master, bytes + KEPT, sizeof bytes - KEPT);
    }
    if (size < 0)
        exit(EXIT_FAILURE);
}

/* Returns its greatest size in megabytes. */
static double stop(struct terminal terminal)
{
    struct rusage usage;
    kill(terminal.pid, SIGKILL);
    wait4(terminal.pid, NULL, 0, &usage);
    close(terminal.master);
    return (double)usage.ru_maxrss / 1024;
}

static double longest_round(const char *scenario)
{
    char words[80];
    TEXT_FORMAT(words, "skirmish %s", scenario);
    const struct terminal terminal = start(words);
    double longest = 0;
    press(terminal, "", "formation");
    for (int round = 0; round < 6; round++) {
        const double begun = clock_seconds();
        press(terminal, round ? " " : "o2a\ro3a\r ", "skips");
        press(terminal, "", "formation");
        longest = clock_seconds() - begun > longest ? clock_seconds() - begun : longest;
    }
    stop(terminal);
    return longest;
}

/* Milliseconds from Esc, on a page of help, until the duel is back. */
static void time_escape(double *times, int count)
{
    const struct terminal terminal = start("duel");
    press(terminal, "", "quit");
    for (int i = 0; i < count; i++) {
        press(terminal, "?", "back");
        const double begun = clock_seconds();
        press(terminal, "\033", "quit");
        times[i] = 1000 * (clock_seconds() - begun);
    }
    stop(terminal);
}

/* The most bytes sent without a pause, until the program has been silent for longer than any frame
 * lasts. At the slow speed even the briefest frame ends in such a pause. */
static int largest_burst(struct terminal terminal)
{
    enum { PAUSE_MILLISECONDS = 8, SILENCE_MILLISECONDS = 1000 };
    struct pollfd output = {terminal.master, POLLIN, 0};
    char bytes[8192];
    int largest = 0;
    while (poll(&output, 1, SILENCE_MILLISECONDS) > 0) {
        int size = 0;
        for (ssize_t more; poll(&output, 1, PAUSE_MILLISECONDS) > 0; size += (int)more)
            if ((more = read(terminal.master, bytes, sizeof bytes)) <= 0)
                exit(EXIT_FAILURE);
        largest = max_int(largest, size);
    }
    return largest;
}

/* Each key begins an animation. */
static double largest_frame(const char *game, const char *keys)
{
    char words[200];
    TEXT_FORMAT(words, "%s --set ui.speed=slow", game);
    const struct terminal terminal = start(words);
    int largest = 0;
    for (largest_burst(terminal); *keys && write(terminal.master, keys, 1) == 1; keys++)
        largest = max_int(largest, largest_burst(terminal));
    stop(terminal);
    return largest / 1024.0;
}

static double processor_seconds(pid_t pid)
{
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0)
        exit(EXIT_FAILURE);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Milliseconds of the processor in two seconds with no key. */
static double cost_of_waiting(const char *words)
{
    const struct terminal terminal = start(words);
    largest_burst(terminal);
    const double before = processor_seconds(terminal.pid);
    sleep(2);
    const double after = processor_seconds(terminal.pid);
    stop(terminal);
    return 1000 * (after - before);
}

int main(void)
{
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    const char *scratch = bench_scratch();
    setenv("XDG_STATE_HOME", scratch, 1);
    setenv("XDG_CACHE_HOME", scratch, 1);
    /* The very first duel would also have the solver at work, which is measured by itself. */
    const struct terminal solver = start("solve");
    press(solver, "", "wins");
    stop(solver);

    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        const double begun = clock_seconds();
        const struct terminal terminal = start("");
        press(terminal, "", "Quit");
        times[i] = 1000 * (clock_seconds() - begun);
        stop(terminal);
    }
    const struct terminal duel = start("--set ui.speed=off");
    press(duel, "", "Quit");
    press(duel,
          "31"
          "6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 "
          "6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 ",
          "rematch");

    double escapes[ESCAPES];
    time_escape(escapes, ESCAPES);

    bench_heading("At a terminal");
    bench_row("the first screen", bench_median(times, STARTS), "ms", "Brogue CE 95");
    bench_row("an answer to Esc", bench_median(escapes, ESCAPES), "ms", "");
    bench_row("the slowest such answer", escapes[ESCAPES - 1], "ms", "of 100; the aim is 50");
    bench_row("a duel, from the title", stop(duel), "MB", "Brogue CE 6");
    bench_row("the longest round shown", longest_round("regicide"), "s",
              "of six in regicide, 32 units");
    bench_row("the processor, waiting for a key",
              cost_of_waiting("") + cost_of_waiting("duel") + cost_of_waiting("skirmish patrol"),
              "ms", "in 6 s");
    bench_row("the largest frame of a duel", largest_frame("duel --vs champion", "2153622141111"),
              "KB", "the aim is 4");
    bench_row("the same, outlined in the light theme",
              largest_frame("duel --vs turtle --set ui.theme=light", "21536221412121212"), "KB",
              "");
    bench_row("the largest frame of a skirmish", largest_frame("skirmish regicide", "      "), "KB",
              "the aim is 4");
    return 0;
}
