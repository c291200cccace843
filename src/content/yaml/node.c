#include "content/yaml/node.h"

#include <string.h>

#include "base/hash.h"

enum { MOST_PATHS = 2048 };

const struct node *node_get(const struct node *map, const char *key)
{
    if (!map || map->kind != NODE_MAP || map->count == 0)
        return NULL;
    const int found = names_find(NAMES_IN(map->items, map->count), key);
    return found < 0 ? NULL : &map->items[found];
}

const struct node *node_need(const struct node *map, const char *key, struct error *error)
{
    const struct node *item = node_get(map, key);
    if (!item) {
        error_format(error, "something is missing here; expected the key '%s'", key);
        error_prefix(error, map->place);
    }
    return item;
}

void node_format_expected(const struct node *node, const char *what, struct error *error)
{
    static const char *const kinds[] = {
        [NODE_EMPTY] = "empty", [NODE_LIST] = "a list", [NODE_MAP] = "a mapping"};
    const char *name = node->name ? node->name : "this";
    if (node->kind == NODE_TEXT)
        error_format(error, "%.*s is '%.*s'; expected %s", CLIP(name, 80), CLIP(node->text, 80),
                     what);
    else
        error_format(error, "%.*s is %s; expected %s", CLIP(name, 80), kinds[node->kind], what);
    error_prefix(error, node->place);
}

void node_format_repeated(const char *key, struct place place, const struct node *earlier,
                          struct error *error)
{
    error_format(error, "repeated key '%.*s'", CLIP(key, 80));
    if (earlier->key_place.line > 0)
        TEXT_APPEND(error->text, " (it is on line %d too)", earlier->key_place.line);
    TEXT_APPEND(error->text, "; expected each key once");
    error_prefix(error, place);
}

bool node_is_map(const struct node *node, struct error *error)
{
    return !node || node->kind == NODE_MAP || node->kind == NODE_EMPTY ||
           node_expected(node, "a mapping, written 'key: value'", error);
}

bool node_has_only(const struct node *node, struct names keys, struct error *error)
{
    if (!node_is_map(node, error)) {
        for (int i = 0; i < min_int(keys.count, 8); i++)
            TEXT_APPEND(error->text, "%s%s", i ? ", " : ", with keys such as ", names_at(keys, i));
        return false;
    }
    for (int i = 0; node && i < node->count; i++) {
        const struct node *item = &node->items[i];
        if (names_find(keys, item->name) < 0)
            return error_unknown(error, "key", item->name, keys) ||
                   error_place(error, item->key_place);
    }
    return true;
}

struct node_list node_as_list(const struct node *node)
{
    if (!node || node->kind == NODE_EMPTY)
        return (struct node_list){NULL, 0};
    return node->kind == NODE_LIST ? (struct node_list){node->items, node->count}
                                   : (struct node_list){node, 1};
}

bool node_text(const struct node *node, const char **text, struct error *error)
{
    if (!node)
        return true;
    if (node->kind != NODE_TEXT)
        return node_expected(node, "some text", error);
    *text = node->text;
    return true;
}

bool node_rows(const struct node *node, const char **text, struct error *error)
{
    if (node->is_folded)
        return error_at(error, node->place,
                        "these rows are run together; expected a '|', and then the rows on the "
                        "lines below");
    if (node->kind != NODE_TEXT || !node->text[strspn(node->text, " \t\n")])
        return node_expected(node, "a '|', and then rows on the lines below", error);
    *text = node->text;
    return true;
}

bool node_int(const struct node *node, int low, int high, int *value, struct error *error)
{
    if (!node)
        return true;
    int64_t number;
    if (node->kind != NODE_TEXT || !text_to_integer(node->text, &number) || number < low ||
        number > high) {
        char what[80];
        TEXT_FORMAT(what, "a whole number from %d to %d", low, high);
        return node_expected(node, what, error);
    }
    *value = (int)number;
    return true;
}

bool node_real(const struct node *node, double low, double high, double *value, struct error *error)
{
    if (!node || (node->kind == NODE_TEXT && text_to_real(node->text, value) && *value >= low &&
                  *value <= high))
        return true;
    char what[80];
    TEXT_FORMAT(what, "a number from %g to %g, with a point for decimals", low, high);
    return node_expected(node, what, error);
}

bool node_bool(const struct node *node, bool *value, struct error *error)
{
    static const char *const words[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};
    if (!node)
        return true;
    const int found = node->kind == NODE_TEXT ? names_find(NAMES(words), node->text) : -1;
    *value = found % 2 == 1;
    return found >= 0 || node_expected(node, "true or false (or on or off)", error);
}

bool node_choice(const struct node *node, const char *kind, struct names names, int *index,
                 struct error *error)
{
    if (!node)
        return true;
    if (node->kind != NODE_TEXT) {
        char what[160];
        TEXT_FORMAT(what, "the name of one %s", kind);
        if (names.count > 0)
            TEXT_APPEND(what, ", such as %s", names_at(names, 0));
        return node_expected(node, what, error);
    }
    const int found = names_find(names, node->text);
    *index = found >= 0 ? found : *index;
    return found >= 0 || error_unknown(error, kind, node->text, names) ||
           error_place(error, node->place);
}

bool node_choice_set(const struct node *node, const char *kind, struct names names, unsigned *set,
                     struct error *error)
{
    const struct node_list list = node_as_list(node);
    *set = node ? 0 : *set;
    for (int i = 0, index = 0; i < list.count; i++) {
        if (!node_choice(&list.items[i], kind, names, &index, error))
            return false;
        *set |= 1U << index;
    }
    return true;
}

uint64_t node_hash(uint64_t hash, const struct node *node)
{
    hash = hash_number(hash_number(hash, node->kind), node->count);
    hash = hash_text(hash_text(hash, node->name ? node->name : ""), node->text ? node->text : "");
    for (int i = 0; i < node->count; i++)
        hash = node_hash(hash, &node->items[i]);
    return hash;
}

const struct node *node_overlay(struct arena *arena, const struct node *base,
                                const struct node *over)
{
    if (!base || !over)
        return over ? over : base;
    struct node *items = ARENA_NEW(arena, struct node, base->count + over->count);
    struct node *merged = ARENA_NEW(arena, struct node, 1);
    *merged = *over;
    merged->kind = NODE_MAP;
    merged->items = items;
    merged->count = 0;
    const struct names newer_keys = NAMES_IN(over->items, over->count);
    for (int i = 0; i < base->count; i++) {
        const int newer = names_find(newer_keys, base->items[i].name);
        items[merged->count++] = newer >= 0 ? over->items[newer] : base->items[i];
    }
    for (int i = 0; i < over->count; i++)
        if (names_find(NAMES_IN(base->items, base->count), names_at(newer_keys, i)) < 0)
            items[merged->count++] = over->items[i];
    return merged;
}

const struct node *node_merge(struct arena *arena, const struct node *base, const struct node *over)
{
    if (!base || !over || base->kind != NODE_MAP || over->kind != NODE_MAP)
        return over ? over : base;
    struct node *items = ARENA_NEW(arena, struct node, over->count);
    for (int i = 0; i < over->count; i++)
        items[i] = *node_merge(arena, node_get(base, over->items[i].name), &over->items[i]);
    struct node merged = *over;
    merged.items = items;
    return node_overlay(arena, base, &merged);
}

const struct node *node_with(struct arena *arena, const struct node *map, const char *key,
                             const struct node *value)
{
    struct node *one = ARENA_NEW(arena, struct node, 2), *item = one + 1;
    *one = (struct node){NODE_MAP, 1, item, .place = map ? map->place : value->place};
    *item = *value;
    item->name = key;
    item->key_place = value->name ? value->key_place : value->place;
    return node_overlay(arena, map, one);
}

const struct node *node_with_number(struct arena *arena, const struct node *map, const char *key,
                                    int number)
{
    return node_with(
        arena, map, key,
        &(struct node){NODE_TEXT, .text = arena_format(arena, "%d", number), .place = map->place});
}

const struct node *node_select(struct arena *arena, const struct node *map,
                               bool (*test)(const char *key), bool passing)
{
    struct node *some = ARENA_NEW(arena, struct node, 1 + map->count), *items = some + 1;
    *some = (struct node){NODE_MAP, .items = items, .place = map->place};
    for (int i = 0; i < map->count; i++)
        if (test(map->items[i].name) == passing)
            items[some->count++] = map->items[i];
    return some;
}

static int count_leaves(const struct node *node)
{
    int count = node->kind != NODE_MAP;
    for (int i = 0; node->kind == NODE_MAP && i < node->count; i++)
        count += count_leaves(&node->items[i]);
    return count;
}

/* `items` is the writable form of flat->items. */
static bool add_item(struct node *flat, struct node *items, struct node item, struct error *error)
{
    const struct node *earlier = node_get(flat, item.name);
    if (earlier)
        return node_repeated(item.name, item.key_place, earlier, error);
    items[flat->count++] = item;
    return true;
}

static bool add_leaves(struct arena *arena, const struct node *map, const char *prefix,
                       struct node *flat, struct node *items, struct error *error)
{
    for (int i = 0; i < map->count; i++) {
        struct node item = map->items[i];
        item.name =
            arena_format(arena, "%s%s%.*s", prefix, prefix[0] ? "." : "", CLIP(item.name, 200));
        if (!(item.kind == NODE_MAP ? add_leaves(arena, &item, item.name, flat, items, error)
                                    : add_item(flat, items, item, error)))
            return false;
    }
    return true;
}

const struct node *node_flatten(struct arena *arena, const struct node *map, struct error *error)
{
    if (!node_is_map(map, error))
        return NULL;
    const int count = count_leaves(map);
    if (count > MOST_PATHS) {
        error_format(error, "too many keys; the limit is %d", MOST_PATHS);
        error_prefix(error, map->place);
        return NULL;
    }
    struct node *items = ARENA_NEW(arena, struct node, count);
    struct node *flat = ARENA_NEW(arena, struct node, 1);
    *flat = (struct node){.kind = NODE_MAP, .place = map->place, .items = items};
    return add_leaves(arena, map, "", flat, items, error) ? flat : NULL;
}

const struct node *node_from_pairs(struct arena *arena, const char *text, const char *source,
                                   struct error *error)
{
    const struct place place = {arena_copy(arena, source), 0, 0};
    struct node *items = ARENA_NEW(arena, struct node, strlen(text) / 2 + 1);
    struct node *map = ARENA_NEW(arena, struct node, 1);
    *map = (struct node){.kind = NODE_MAP, .place = place, .items = items};

    char *rest = arena_copy(arena, text);
    for (char *piece; (piece = strtok_r(rest, ",", &rest));) {
        char *equals = strchr(piece, '=');
        if (!equals && map->count > 0) {
            struct node *last = &items[map->count - 1];
            last->text = arena_format(arena, "%.*s,%s", CLIP(last->text, 200), piece);
            continue;
        }
        if (!equals) {
            error_format(error, "%s: cannot read '%.*s'; expected KEY=VALUE", source,
                         CLIP(piece, 80));
            return NULL;
        }
        *equals = '\0';
        const struct node item = {NODE_TEXT, .place = place, .text = text_trim(equals + 1),
                                  .name = text_trim(piece), .key_place = place};
        if (!add_item(map, items, item, error))
            return NULL;
    }
    return map;
}
