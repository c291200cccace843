/* Reads conditions, tasks and behaviours in any `struct language`, independently of the game. */
#ifndef CONTENT_BRAIN_HTN_FILE_H
#define CONTENT_BRAIN_HTN_FILE_H

#include "content/yaml/node.h"
#include "htn/brain.h"

/* Reads a `when:`, which is one condition, a list of them, or absent. */
bool conditions_read(struct arena *arena, const struct node *node,
                     const struct vocabulary *vocabulary, struct conditions *conditions,
                     struct error *error);

/* A language that the author may have meant, and what to say of a step that belongs to it. */
struct other_language {
    const struct language *language;
    const char *advice;
};

/* Reads `tasks:` into brain->domain, using brain->language. */
bool brain_read_tasks(struct arena *arena, const struct node *tasks, struct brain *brain,
                      struct other_language other, struct error *error);

/* Reads `behaviours:`. The tasks must be read first. */
bool brain_read_behaviours(struct arena *arena, struct node_list list, struct brain *brain,
                           struct error *error);

#endif
