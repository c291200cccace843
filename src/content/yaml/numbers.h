/*
 * Gives every number in a document a key: its dotted path. An item of a list is known by its `name`
 * or `method`, a condition by its fact, and any other item by its position from 1. Examples:
 * `behaviours.mend.when.me.heals`, `zones.ford.3`.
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

/* A writable copy of a document, and its numbers in order. */
struct numbers {
    struct node *document;
    struct number *all;
    int count;
    struct number *maps; /* every mapping, where a number left at its default can be added */
    int map_count;
};

bool numbers_find(struct arena *arena, const struct node *document, struct numbers *numbers,
                  struct error *error);

/* Returns the key in lower case, with `_` for punctuation, so that it never needs quotes. */
char *numbers_spelling(struct arena *arena, const char *key);

/* Whether the key is `head`, or begins with `head` and a dot. */
bool numbers_key_is_under(const char *key, const char *head);

/* Whether any key of the map is under `head`. */
bool numbers_any_key_under(const struct node *map, const char *head);

/* Returns the number, or NULL. Letter case is ignored, and a space may stand for `_`. */
const struct number *numbers_get(struct arena *arena, const struct numbers *numbers,
                                 const char *key);

/* Sets the number whose key is `change`'s name without `prefix`. The value's range is not checked.
 * The error for an unknown key suggests the nearest, from `others` too. */
bool numbers_change(struct arena *arena, struct numbers *numbers, const struct node *change,
                    const char *prefix, struct names others, struct error *error);

/* As node_merge(), but a map in `base` is kept if `over` has only a switch such as `on`. */
const struct node *numbers_overlay(struct arena *arena, const struct node *base,
                                   const struct node *over);

#endif
