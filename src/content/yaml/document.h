/*
 * Parses YAML into a tree of nodes. It builds the tree from libyaml's events, in order to refuse
 * repeated keys, tags, cycles, and documents that are too deep or too large.
 */
#ifndef CONTENT_YAML_DOCUMENT_H
#define CONTENT_YAML_DOCUMENT_H

#include "content/file.h"
#include "content/yaml/node.h"

enum { DOCUMENT_MOST_DEPTH = 32, DOCUMENT_MOST_KEYS = 1024, DOCUMENT_MOST_NODES = 500000 };

/* Returns the tree, in the arena, or NULL. `name` is the file name for messages. */
const struct node *document_parse(struct arena *arena, const char *name, struct bytes bytes,
                                  struct error *error);

const struct node *document_read(struct arena *arena, const char *path, struct error *error);

/* The same, but it refuses anything but a regular file. Given a NULL path, it returns NULL. */
const struct node *document_read_regular(struct arena *arena, const char *path,
                                         struct error *error);

#endif
