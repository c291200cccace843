/* Converts plain values and YAML trees to and from JSON. */
#ifndef CONTENT_YAML_JSON_VALUE_H
#define CONTENT_YAML_JSON_VALUE_H

#include <jansson.h>
#include <stdio.h>

#include "content/yaml/node.h"

/* Returns a string, or JSON null if the text is not valid UTF-8 (some file names are not). */
json_t *json_of_text(const char *text);

/* Returns a number, or null if it is not finite. */
json_t *json_of_real(double number);

/* These convert a YAML tree to JSON, and back. Every node that comes back has the same `place`. */
json_t *json_of_node(const struct node *node);
const struct node *json_to_node(struct arena *arena, json_t *value, struct place place,
                                struct error *error);

/* Returns the index of the name, or -1. `value` may be NULL. */
int json_to_choice(const json_t *value, struct names names);
/* Each reads a whole number. If it is missing or out of range, gives `low` and returns false. */
bool json_to_int(const json_t *value, int low, int high, int *number);
bool json_int_at(const json_t *object, const char *key, int low, int high, int *number);

/* Moves the keys of `more`, which may be NULL, into an object, and releases it. */
void json_absorb(json_t *object, json_t *more);

/* Writes the value on one line, and releases it. */
void json_print_line(FILE *out, json_t *value);

#endif
