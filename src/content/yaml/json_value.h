/* Plain values and YAML trees as JSON, and back. */
#ifndef CONTENT_YAML_JSON_VALUE_H
#define CONTENT_YAML_JSON_VALUE_H

#include <jansson.h>
#include <stdio.h>

#include "content/yaml/node.h"

/* A string, or null if it is not UTF-8, as the name of a file may not be. */
json_t *json_of_text(const char *text);

/* A number, or null if it is not finite. */
json_t *json_of_real(double number);

/* A YAML tree as JSON, and back. Every node that comes back has the one place. */
json_t *json_of_node(const struct node *node);
const struct node *json_to_node(struct arena *arena, json_t *value, struct place place,
                                struct error *error);

/* The index of a name, or -1; and a whole number within bounds. Either may be given NULL. */
int json_to_choice(const json_t *value, struct names names);
bool json_to_int(const json_t *value, int low, int high, int *number);
bool json_int_at(const json_t *object, const char *key, int low, int high, int *number);

/* Moves the keys of `more`, which may be NULL, into an object, and releases it. */
void json_absorb(json_t *object, json_t *more);

/* Writes the value on one line, and releases it. */
void json_print_line(FILE *out, json_t *value);

#endif
