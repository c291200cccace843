/* One document laid over another, at every depth. */
#ifndef CONTENT_YAML_NODE_MERGE_H
#define CONTENT_YAML_NODE_MERGE_H

#include "content/yaml/node.h"

/* Maps are merged key by key, and anything else in `over` replaces what `base` has. Either may be
 * NULL. */
const struct node *node_merge(struct arena *arena, const struct node *base,
                              const struct node *over);

#endif
