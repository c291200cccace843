/*
 * A key for every number in a document, found from the document's shape alone. A key is the path to
 * the number, apart by dots. An item of a list goes by its `name` or `method`, a condition by its
 * fact, and any other by its place from 1: `behaviours.mend.when.me.heals`, `zones.ford.3`.
 */
#ifndef CONTENT_YAML_NUMBERS_H
#define CONTENT_YAML_NUMBERS_H

#include "content/yaml/node.h"

enum { MOST_NUMBERS = 20000 };

struct number {
    const char *name; /* its key */
    const char *value;
    struct node *node; /* whose text ends with the value */
};

/* The numbers of a copy of a document, in the order that it has them. */
struct numbers {
    struct node *document;
    struct number *all;
    int count;
    struct number *maps; /* to which a number that was left to its default can be added */
    int map_count;
};

bool numbers_find(struct arena *arena, const struct node *document, struct numbers *numbers,
                  struct error *error);

/* A key as it is listed, which needs no quotes in a shell or in YAML. */
char *numbers_spelling(struct arena *arena, const char *key);

/* Whether the key is `head`, or that and a dot and more. */
bool numbers_key_is_under(const char *key, const char *head);

/* Whether that holds for any key of a map. */
bool numbers_any_key_under(const struct node *map, const char *head);

/* NULL if the document has no such number. Letter case is free, and a space may stand for `_`. */
const struct number *numbers_get(struct arena *arena, const struct numbers *numbers,
                                 const char *key);

/* Gives `numbers->document` the value of `change`, under its key less `prefix`. Whether the value
 * suits is for the document's reader to say. A wrong key gets the nearest, of `others` too. */
bool numbers_change(struct arena *arena, struct numbers *numbers, const struct node *change,
                    const char *prefix, struct names others, struct error *error);

/* As node_overlay(), at every depth of maps. A map of `base` outlives a switch such as `on`. */
const struct node *numbers_overlay(struct arena *arena, const struct node *base,
                                   const struct node *over);

#endif
