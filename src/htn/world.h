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
#include <string.h>

typedef uint16_t step_id;
enum { NO_REPLY = UINT16_MAX };

struct plan;

/* The planner keeps a copy of the state on the stack for each method of a plan. What is larger, and
 * does not change while it plans, belongs in the context. */
enum { WORLD_MOST_STATE_BYTES = 192 };

/* How good a step is. */
struct merit {
    double score; /* overall, to compare it with other steps from the same state */
    double gain;  /* the part of that which can be compared from one state to another */
};

struct world {
    size_t state_size;
    const void *context; /* whatever does not change during a plan */
    int (*read)(const void *context, const void *state, int fact);
    /* False if the step cannot be taken; the state may then be left in any condition. */
    bool (*apply)(const void *context, void *state, step_id step);
    /* Scores a legal step. May be NULL, and then no task is scored. */
    struct merit (*rate)(const void *context, const void *state, step_id step);

    /* For a world with another side in it. Either may be NULL. */
    /* As `apply`, with the other side making that reply. False too if it could not. */
    bool (*apply_against)(const void *context, void *state, step_id step, step_id reply);
    /* The score of a whole plan, against the replies that it will meet. It replaces `rate`. */
    double (*rate_plan)(const void *context, const void *state, const struct plan *plan);
};

/* Room for the state of any world. */
struct state_buffer {
    alignas(max_align_t) unsigned char bytes[WORLD_MOST_STATE_BYTES];
};

/* False if the world's state is past the limit. */
static inline bool state_copy(struct state_buffer *copy, const struct world *world,
                              const void *state)
{
    if (world->state_size > sizeof copy->bytes)
        return false;
    memcpy(copy->bytes, state, world->state_size);
    return true;
}

#endif
