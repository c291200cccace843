/*
 * Finds the parts of a brain, a fighter or a scenario that can never be used, without playing. Only
 * root causes are reported: a part that is dead only because another is dead is left out.
 */
#ifndef CONTENT_DEAD_DEAD_H
#define CONTENT_DEAD_DEAD_H

#include "content/brain/brain_file.h"
#include "content/scenario/scenario.h"

struct dead_part {
    struct place place;
    const char *why; /* a sentence that names it */
    struct dead_part *next;
};

/* Each returns a list in the arena, in order of file and line; or NULL. */
const struct dead_part *dead_in_brain(struct arena *arena, const struct brain_file *file);
const struct dead_part *dead_in_fighter(struct arena *arena, const struct fighter_file *file);
const struct dead_part *dead_in_scenario(struct arena *arena, const struct scenario *scenario);

/* For those functions: inserts a part into the sorted list. */
void dead_add(struct arena *arena, struct dead_part **list, struct place place, const char *format,
              ...) PRINTF_LIKE(4, 5);

/* Inserts each `when`, `while` and `expect` under `node` that was left blank. `node` may be NULL.
 */
void dead_add_blanks(struct arena *arena, struct dead_part **list, const struct node *node);

#endif
