/*
 * All that the planner knows of the world it plans in. A state is plain bytes that can be copied;
 * facts are integers read from it, and steps are numbered primitives that change it.
 */
#ifndef HTN_WORLD_H
#define HTN_WORLD_H

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint16_t step_id;

struct world {
    size_t state_size;
    const void *context; /* whatever does not change during a plan */
    int (*read)(const void *context, const void *state, int fact);
    /* False if the step cannot be taken; the state may then be left in any condition. */
    bool (*apply)(const void *context, void *state, step_id step);
};

/* Room for the state of any world. */
struct state_buffer {
    alignas(max_align_t) unsigned char bytes[192];
};

#endif
