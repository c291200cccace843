/*
 * YAML bytes to a tree of nodes. libyaml does the parsing; this builds from its events, so as to
 * refuse what would mislead or exhaust: repeated keys, tags, cycles, and too much depth or bulk.
 */
#ifndef CONTENT_YAML_DOCUMENT_H
#define CONTENT_YAML_DOCUMENT_H

#include "content/file.h"
#include "content/yaml/node.h"

enum { DOCUMENT_MOST_DEPTH = 32, DOCUMENT_MOST_KEYS = 1024, DOCUMENT_MOST_NODES = 500000 };

/* The tree lives in `arena`. `name` is for the places of its nodes. */
const struct node *document_parse(struct arena *arena, const char *name, struct bytes bytes,
                                  struct error *error);

const struct node *document_read(struct arena *arena, const char *path, struct error *error);

/* The same, but it refuses anything but a regular file. Given a NULL path, it returns NULL. */
const struct node *document_read_regular(struct arena *arena, const char *path,
                                         struct error *error);

#endif
