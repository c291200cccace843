/* Long work as a user at a terminal meets it: a bar with the time left, and Ctrl-C. */
#ifndef CLI_METER_H
#define CLI_METER_H

#include <stdatomic.h>

#include "base/heartbeat.h"

struct meter {
    const char *label;
    double start, shown; /* when it began, and was last drawn */
    bool wanted, showing;
};

/* From now on SIGINT and SIGTERM stop the work and not the program; another, a second or more
 * later, stops both. The bar shows only if `visible`, on a terminal, and once the work has taken a
 * moment. */
struct heartbeat meter_start(struct meter *meter, const char *label, bool visible);

/* Wipes the bar. */
void meter_finish(struct meter *meter);

/* Set by the first of those signals. */
const atomic_bool *meter_interruption(void);

#endif
