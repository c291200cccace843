/*
 * A YAML document as a tree in which every node knows its place, and typed ways to read it that
 * fail with that place and what was expected. Keys match in any letter case. The readers of
 * optional values accept NULL, and then leave their result as it was.
 */
#ifndef CONTENT_YAML_NODE_H
#define CONTENT_YAML_NODE_H

#include "base/error.h"
#include "base/memory.h"

enum node_kind { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP };

struct node {
    enum node_kind kind;
    int count;
    const struct node *items; /* of a list or a map */
    const char *text;
    struct place place;
    const char *name; /* its key, if it is an item of a map */
    struct place key_place;
    bool is_folded; /* its text had several lines and no '|', so YAML has run them together */
};

/* Returns the item under `key`, or NULL. */
const struct node *node_get(const struct node *map, const char *key);

/* The same, but its absence is an error. */
const struct node *node_need(const struct node *map, const char *key, struct error *error);

/* Fails with "NAME is ...; expected WHAT". */
void node_format_expected(const struct node *node, const char *what, struct error *error);
#define node_expected(node, what, error) (node_format_expected(node, what, error), false)

/* Fails for a key that `earlier` has already, and names the lines of both. */
void node_format_repeated(const char *key, struct place place, const struct node *earlier,
                          struct error *error);
#define node_repeated(...) (node_format_repeated(__VA_ARGS__), false)

/* These check for a map with any keys, or with only `keys`. An empty node is an empty map. */
bool node_is_map(const struct node *node, struct error *error);
bool node_has_only(const struct node *node, struct names keys, struct error *error);

/* A node seen as a list: a single item is a list of one, and nothing is an empty list. */
struct node_list {
    const struct node *items;
    int count;
};
struct node_list node_as_list(const struct node *node);

bool node_text(const struct node *node, const char **text, struct error *error);
/* Reads text whose line breaks matter, such as a map or a picture. */
bool node_rows(const struct node *node, const char **text, struct error *error);
bool node_int(const struct node *node, int low, int high, int *value, struct error *error);
bool node_real(const struct node *node, double low, double high, double *value,
               struct error *error);
bool node_bool(const struct node *node, bool *value, struct error *error);
bool node_choice(const struct node *node, const char *kind, struct names names, int *index,
                 struct error *error);
/* Reads a list of names as a bit set. */
bool node_choice_set(const struct node *node, const char *kind, struct names names, unsigned *set,
                     struct error *error);

/* Adds what the tree says to a hash, whatever its layout and comments. */
uint64_t node_hash(uint64_t hash, const struct node *node);

/* Returns a map with the items of both, those of `over` winning. Either may be NULL. */
const struct node *node_overlay(struct arena *arena, const struct node *base,
                                const struct node *over);

/* The same, but maps within the two are merged too. Anything else in `over` replaces. */
const struct node *node_merge(struct arena *arena, const struct node *base,
                              const struct node *over);

/* Returns a map of the items for whose keys `test` returns `passing`. */
const struct node *node_select(struct arena *arena, const struct node *map,
                               bool (*test)(const char *key), bool passing);

/* Returns a map of one level, whose keys are dotted paths: `chain: {capacity: 1}` and
 * `chain.capacity: 1` come out alike. Returns NULL if a path is given twice. */
const struct node *node_flatten(struct arena *arena, const struct node *map, struct error *error);

/* Parses `a=1,b=2` into a map. A piece with no `=` is part of the previous value. */
const struct node *node_from_pairs(struct arena *arena, const char *text, const char *source,
                                   struct error *error);

/* Returns `map`, which may be NULL, with a copy of `value` under `key`. The key is borrowed. */
const struct node *node_with(struct arena *arena, const struct node *map, const char *key,
                             const struct node *value);

/* The same, with a whole number for the value. `map` gives it its place. */
const struct node *node_with_number(struct arena *arena, const struct node *map, const char *key,
                                    int number);

#endif
