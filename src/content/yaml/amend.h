/*
 * Shipped data files that a user amends with a file of the same name, holding only what differs.
 * Mappings are merged key by key, and anything else replaces. In a list of named entries, an empty
 * entry is removed. Any other empty section changes nothing.
 */
#ifndef CONTENT_YAML_AMEND_H
#define CONTENT_YAML_AMEND_H

#include "content/yaml/node.h"

struct amendable {
    const char *name;
    struct names lists; /* the keys of its lists of named entries, at any depth */
};

enum data_source { DATA_WITH_USERS, DATA_SHIPPED };

/* Returns the path of the user's file that amends `file`, or NULL. */
const char *amendment_path(struct arena *arena, const struct amendable *file);

const struct node *amendable_load(struct arena *arena, const struct amendable *file,
                                  enum data_source source, struct error *error);

/* Returns the shipped document, amended by `own` (or NULL) in place of the user's file. */
const struct node *amendable_load_with(struct arena *arena, const struct amendable *file,
                                       const struct node *own, struct error *error);

#endif
