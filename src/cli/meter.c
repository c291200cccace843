#include "cli/meter.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

enum { LINE_WIDTH = 64, ECHO_NANOSECONDS = 1000000000 };

static const double QUIET_SECONDS = 0.3, REDRAW_SECONDS = 0.1;

static atomic_bool interrupted;
static atomic_llong first_signal; /* when it came, or 0 */

/* timeout(1) and batch systems signal both the process and its group, so a signal just after the
 * first is the same request. A later signal kills the program. */
static void interrupt(int number)
{
    const long long now = clock_nanoseconds();
    long long first = 0;
    interrupted = true;
    if (!atomic_compare_exchange_strong(&first_signal, &first, now) &&
        now - first > ECHO_NANOSECONDS) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

static bool show(void *context, double share_done)
{
    static const char DONE[] = "########################", TO_DO[] = "........................";
    struct meter *meter = context;
    const double seconds = clock_seconds() - meter->start;
    if (meter->wanted && seconds > QUIET_SECONDS && seconds > meter->shown + REDRAW_SECONDS) {
        meter->shown = seconds;
        const int width = (int)sizeof DONE - 1, filled = (int)(share_done * width);
        char left[32] = "";
        if (share_done > 0) {
            const long rest = (long)(seconds / share_done - seconds) + 1;
            snprintf(left, sizeof left, "%ld:%02ld left", rest / 60, rest % 60);
        }
        fprintf(stderr, "\r%s [%.*s%.*s] %3.0f%%  %-16s", meter->label, filled, DONE,
                width - filled, TO_DO, 100 * share_done, left);
        meter->showing = true;
    }
    return !interrupted;
}

struct heartbeat meter_start(struct meter *meter, const char *label, bool visible)
{
    const struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    *meter = (struct meter){label, clock_seconds(), 0, visible && isatty(STDERR_FILENO), false};
    return (struct heartbeat){show, meter};
}

void meter_finish(struct meter *meter)
{
    if (meter->showing)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    meter->showing = false;
}

const atomic_bool *meter_interruption(void)
{
    return &interrupted;
}
