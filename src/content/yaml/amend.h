/*
 * Shipped data files that a user amends with a file of the same name, which has only what differs.
 * Mappings are merged key by key, and anything else replaces. In a list of named entries, one that
 * is left empty is struck out. Any other section that is left empty changes nothing.
 */
#ifndef CONTENT_YAML_AMEND_H
#define CONTENT_YAML_AMEND_H

#include "content/yaml/node.h"

struct amendable {
    const char *name;
    struct names lists; /* the keys of its lists of named entries, at any depth */
};

enum data_source { DATA_WITH_USERS, DATA_SHIPPED };

/* The path of the file that amends it, or NULL. */
const char *amendment_path(struct arena *arena, const struct amendable *file);

const struct node *amendable_load(struct arena *arena, const struct amendable *file,
                                  enum data_source source, struct error *error);

/* The shipped document, amended by `own` in place of the user's file. `own` may be NULL. */
const struct node *amendable_load_with(struct arena *arena, const struct amendable *file,
                                       const struct node *own, struct error *error);

#endif
