/* A progress bar with the time left, and Ctrl-C handling, for long work. */
#ifndef CLI_METER_H
#define CLI_METER_H

#include <stdatomic.h>

#include "base/heartbeat.h"

struct meter {
    const char *label;
    double start, shown; /* when it began, and was last drawn */
    bool wanted, showing;
};

/* From now on SIGINT and SIGTERM stop the work, not the program; a second signal, at least a second
 * later, kills it. The bar shows only if `visible`, on a terminal, after a short delay. */
struct heartbeat meter_start(struct meter *meter, const char *label, bool visible);

/* Wipes the bar. */
void meter_finish(struct meter *meter);

/* Returns the flag that the first of those signals sets. */
const atomic_bool *meter_interruption(void);

#endif
