#include "content/yaml/json_value.h"

#include <math.h>

#include "content/yaml/document.h"

json_t *json_of_text(const char *text)
{
    json_t *string = json_string(text);
    return string ? string : json_null();
}

json_t *json_of_real(double number)
{
    /* Adding zero turns -0 into 0. */
    return isfinite(number) ? json_real(number + 0.0) : json_null();
}

int json_to_choice(const json_t *value, struct names names)
{
    return json_is_string(value) ? names_find(names, json_string_value(value)) : -1;
}

bool json_to_int(const json_t *value, int low, int high, int *number)
{
    const json_int_t whole = json_integer_value(value);
    const bool ok = json_is_integer(value) && whole >= low && whole <= high;
    *number = ok ? (int)whole : low;
    return ok;
}

bool json_int_at(const json_t *object, const char *key, int low, int high, int *number)
{
    return json_to_int(json_object_get(object, key), low, high, number);
}

void json_absorb(json_t *object, json_t *more)
{
    json_object_update(object, more);
    json_decref(more);
}

void json_print_line(FILE *out, json_t *value)
{
    json_dumpf(value, out, JSON_REAL_PRECISION(10));
    fputc('\n', out);
    json_decref(value);
}

json_t *json_of_node(const struct node *node)
{
    if (node->kind == NODE_EMPTY || node->kind == NODE_TEXT)
        return node->kind == NODE_TEXT ? json_of_text(node->text) : json_null();
    json_t *value = node->kind == NODE_MAP ? json_object() : json_array();
    for (int i = 0; i < node->count; i++) {
        if (node->kind == NODE_MAP)
            json_object_set_new(value, node->items[i].name, json_of_node(&node->items[i]));
        else
            json_array_append_new(value, json_of_node(&node->items[i]));
    }
    return value;
}

/* Fills a node whose place and name are set already. Returns false past a document's limits. */
static bool fill(struct arena *arena, json_t *value, int depth, struct node *node)
{
    const bool is_map = json_is_object(value);
    if (!is_map && !json_is_array(value)) {
        node->kind = json_is_null(value) ? NODE_EMPTY : NODE_TEXT;
        node->text = json_is_string(value) ? arena_copy(arena, json_string_value(value))
                     : json_is_integer(value)
                         ? arena_format(arena, "%lld", json_integer_value(value))
                     : json_is_boolean(value) ? (json_is_true(value) ? "on" : "off")
                                              : "";
        return true;
    }
    node->kind = is_map ? NODE_MAP : NODE_LIST;
    node->count = (int)(is_map ? json_object_size(value) : json_array_size(value));
    if (depth > DOCUMENT_MOST_DEPTH ||
        node->count > (is_map ? DOCUMENT_MOST_KEYS : DOCUMENT_MOST_NODES))
        return false;
    struct node *items = ARENA_NEW(arena, struct node, node->count);
    node->items = items;
    void *member = json_object_iter(value);
    for (int i = 0; i < node->count; i++, member = json_object_iter_next(value, member)) {
        items[i] =
            (struct node){.place = node->place,
                          .name = is_map ? arena_copy(arena, json_object_iter_key(member)) : NULL,
                          .key_place = node->place};
        if (!fill(arena, is_map ? json_object_iter_value(member) : json_array_get(value, (size_t)i),
                  depth + 1, &items[i]))
            return false;
    }
    return true;
}

const struct node *json_to_node(struct arena *arena, json_t *value, struct place place,
                                struct error *error)
{
    struct node *root = ARENA_NEW(arena, struct node, 1);
    root->place = place;
    if (json_is_object(value) && fill(arena, value, 0, root))
        return root;
    error_format(error, "a part of the set-up is missing, or past the limits for a data file");
    return NULL;
}
