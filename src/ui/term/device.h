/*
 * The terminal as a device: taking it over, reading its bytes, and restoring it when the program
 * ends, is suspended or is killed. A process has one terminal, so the state is static. Any other
 * thread that runs while it is open must block signals.
 */
#ifndef UI_TERM_DEVICE_H
#define UI_TERM_DEVICE_H

#include <stdatomic.h>
#include <stdint.h>

#include "base/error.h"
#include "base/memory.h"
#include "ui/term/keys.h"

#define DEVICE_NO_DEADLINE INT64_MAX

enum device_status {
    DEVICE_TIMEOUT = -1,
    DEVICE_REDRAW = -2, /* resized, or back from the shell */
    DEVICE_CLOSED = -3  /* a hang-up, or a signal to stop */
};

bool device_open(struct error *error);
void device_close(void);

struct keyboard device_keyboard(struct arena *arena);

/* Set by a signal to stop. */
const atomic_bool *device_stop_flag(void);

/* Returns a byte, or an enum device_status. The deadline is a time of clock_nanoseconds(). */
int device_read(int64_t deadline);

#endif
