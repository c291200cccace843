#include "content/yaml/numbers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char SPACES[] = " \t\r\n", OPERATOR_SIGNS[] = "<>=!";

/* These keys hold text or tests, which do not affect play. */
static const char *const ignored_keys[] = {"name",     "method", "about",   "says", "teaches",
                                           "briefing", "map",    "extends", "rank", "examples"};

struct walk {
    struct arena *arena;
    struct number *found[2]; /* numbers, then maps */
    int count[2], room[2];
};

/* The walk's position. Nested lists of named items, such as behaviours, share the key of the
 * outermost list, so that an item keeps its key when it is moved into a branch. */
struct path {
    const char *key;
    const char *list_name, *list_key;
};

static char *normalise(char *key)
{
    for (char *at = key; *at; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (byte < 0x80 && byte != '.')
            *at = isalnum(byte) ? (char)tolower(byte) : '_';
    }
    return key;
}

char *numbers_spelling(struct arena *arena, const char *key)
{
    return normalise(arena_copy(arena, key));
}

bool numbers_key_is_under(const char *key, const char *head)
{
    const size_t length = strlen(head);
    return strncasecmp(key, head, length) == 0 && (key[length] == '.' || !key[length]);
}

bool numbers_any_key_under(const struct node *map, const char *head)
{
    for (int i = 0; map->kind == NODE_MAP && i < map->count; i++)
        if (numbers_key_is_under(map->items[i].name, head))
            return true;
    return false;
}

static const char *joined(struct arena *arena, const char *key, const char *piece)
{
    return normalise(arena_format(arena, "%s%s%.*s", key, key[0] ? "." : "", CLIP(piece, 100)));
}

static bool is_number(const char *text)
{
    double value;
    return text_to_real(text, &value);
}

static const char *label_of(const struct node *item)
{
    const struct node *label = node_get(item, node_get(item, "name") ? "name" : "method");
    return label && label->kind == NODE_TEXT ? label->text : NULL;
}

static void note(struct walk *walk, const char *key, const char *value, struct node *node)
{
    const int kind = value == NULL;
    GROW(walk->found[kind], walk->count[kind], walk->room[kind]);
    walk->found[kind][walk->count[kind]++] = (struct number){key, value, node};
}

/* Notes the number in `[not] FACT OPERATOR NUMBER`. Returns false for any other text. */
static bool note_condition(struct walk *walk, const char *key, struct node *node)
{
    const size_t before = strcspn(node->text, OPERATOR_SIGNS);
    const char *value = node->text + before + strspn(node->text + before, OPERATOR_SIGNS);
    value += strspn(value, SPACES);
    if (!is_number(value))
        return false;
    const char *words = text_trim(arena_format(walk->arena, "%.*s", (int)before, node->text));
    const char *space = strrchr(words, ' ');
    note(walk, joined(walk->arena, key, space ? space + 1 : words), value, node);
    return true;
}

static bool is_full(const struct walk *walk)
{
    return walk->count[0] + walk->count[1] > MOST_NUMBERS;
}

static void visit(struct walk *walk, struct node *node, struct path path);

static void visit_listed(struct walk *walk, struct node *item, int index, const char *list_name,
                         struct path path)
{
    if (item->kind == NODE_TEXT && (note_condition(walk, path.key, item) || !is_number(item->text)))
        return;
    const char *label = label_of(item);
    if (label && path.list_name && text_same(list_name, path.list_name))
        path.key = path.list_key;
    else if (label)
        path = (struct path){path.key, list_name, path.key};
    path.key =
        joined(walk->arena, path.key, label ? label : arena_format(walk->arena, "%d", index + 1));
    visit(walk, item, path);
}

static void visit_keyed(struct walk *walk, struct node *item, struct path path)
{
    if (names_find(NAMES(ignored_keys), item->name) >= 0 &&
        (item->kind == NODE_TEXT || !path.key[0]))
        return;
    /* A task's methods have the same keys in both of the ways to write it. */
    if (!text_same(item->name, "methods"))
        path.key = joined(walk->arena, path.key, item->name);
    if (label_of(item))
        visit_listed(walk, item, 0, item->name, path);
    else
        visit(walk, item, path);
}

/* `node` is a writable copy. Its items are copied in turn, before they are visited. */
static void visit(struct walk *walk, struct node *node, struct path path)
{
    if (node->kind == NODE_TEXT && is_number(node->text))
        note(walk, path.key, node->text, node);
    else if (node->kind == NODE_TEXT)
        note_condition(walk, path.key, node);
    else if (node->kind == NODE_MAP)
        note(walk, path.key, NULL, node);
    if (node->count == 0)
        return;

    struct node *items = ARENA_NEW(walk->arena, struct node, node->count);
    node->items = memcpy(items, node->items, (size_t)node->count * sizeof *items);
    for (int i = 0; i < node->count && !is_full(walk); i++)
        if (node->kind == NODE_MAP)
            visit_keyed(walk, &items[i], path);
        else
            visit_listed(walk, &items[i], i, node->name ? node->name : "", path);
}

static int by_key_and_place(const void *a, const void *b)
{
    const struct number *left = *(struct number *const *)a, *right = *(struct number *const *)b;
    const int order = strcmp(left->name, right->name);
    return order ? order : (left > right) - (left < right);
}

/* Frees `found`, and returns a copy. A repeated key becomes KEY.2, KEY.3 and so on. */
static struct number *move_to_arena(struct arena *arena, struct number *found, int count)
{
    struct number *kept = ARENA_NEW(arena, struct number, count);
    struct number **sorted = ARENA_NEW(arena, struct number *, count);
    for (int i = 0; i < count; i++) {
        kept[i] = found[i];
        sorted[i] = &kept[i];
    }
    free(found);
    qsort(sorted, (size_t)count, sizeof(struct number *), by_key_and_place);
    for (int i = 1, first = 0; i < count; i++)
        if (strcmp(sorted[i]->name, sorted[first]->name) == 0)
            sorted[i]->name = arena_format(arena, "%s.%d", sorted[i]->name, i - first + 1);
        else
            first = i;
    return kept;
}

bool numbers_find(struct arena *arena, const struct node *document, struct numbers *numbers,
                  struct error *error)
{
    struct walk walk = {.arena = arena};
    struct node *copy = ARENA_NEW(arena, struct node, 1);
    *copy = *document;
    visit(&walk, copy, (struct path){.key = ""});
    *numbers = (struct numbers){.document = copy, .count = walk.count[0]};
    numbers->all = move_to_arena(arena, walk.found[0], walk.count[0]);
    numbers->maps = move_to_arena(arena, walk.found[1], walk.count[1]);
    numbers->map_count = walk.count[1];
    return !is_full(&walk) ||
           error_at(error, document->place,
                    "too many numbers and mappings to give keys to; the limit is %d", MOST_NUMBERS);
}

const struct number *numbers_get(struct arena *arena, const struct numbers *numbers,
                                 const char *key)
{
    const int found =
        names_find(NAMES_IN(numbers->all, numbers->count), numbers_spelling(arena, key));
    return found < 0 ? NULL : &numbers->all[found];
}

/* Fails, and suggests the nearest key. A number left at its default is found by its mapping. */
static bool refuse_key(struct arena *arena, const struct numbers *numbers,
                       const struct node *change, const char *prefix, struct names others,
                       struct error *error)
{
    const char *key = change->name + strlen(prefix), *last = strrchr(key, '.');
    const char **known =
        ARENA_NEW(arena, const char *, others.count + numbers->count + numbers->map_count);
    struct names names = {known, 0, sizeof *known};
    for (int i = 0; i < others.count; i++)
        known[names.count++] = names_at(others, i);
    for (int i = 0; i < numbers->count; i++)
        known[names.count++] = numbers->all[i].name;
    for (int i = 0; last && i < numbers->map_count; i++)
        if (strchr(numbers->maps[i].name, '.') && !node_get(numbers->maps[i].node, last + 1))
            known[names.count++] = joined(arena, numbers->maps[i].name, last + 1);

    error_format(error, "unknown %s '%.*s'", others.count ? "setting or number" : "number",
                 CLIP(change->name, 120));
    const int nearest = names_nearest(names, key);
    if (nearest >= 0)
        TEXT_APPEND(error->text, " (did you mean '%s%.*s'?)", prefix, CLIP(known[nearest], 200));
    TEXT_APPEND(error->text, "; expected a key that 'feint list keys' shows for this file");
    return error_place(error, change->key_place);
}

/* Updates the numbers that point into `map`'s items, which have been copied to `moved`. */
static void follow_items(struct number *numbers, int count, const struct node *map,
                         struct node *moved)
{
    for (int i = 0; i < count; i++) {
        const size_t index = ((uintptr_t)numbers[i].node - (uintptr_t)map->items) / sizeof *moved;
        if (index < (size_t)map->count)
            numbers[i].node = &moved[index];
    }
}

/* Adds the item, or replaces one that was added before. */
static void add_item(struct arena *arena, struct numbers *numbers, struct node *map,
                     struct node item)
{
    const struct node *earlier = node_get(map, item.name);
    struct node *items = ARENA_NEW(arena, struct node, map->count + 1);
    for (int i = 0; i < map->count; i++)
        items[i] = map->items[i];
    follow_items(numbers->all, numbers->count, map, items);
    follow_items(numbers->maps, numbers->map_count, map, items);
    items[earlier ? earlier - map->items : map->count++] = item;
    map->items = items;
}

static bool has_room(const struct node *map, const char *name)
{
    const struct node *item = node_get(map, name);
    return names_find(NAMES(ignored_keys), name) < 0 &&
           (!item || (item->kind == NODE_TEXT && is_number(item->text)));
}

bool numbers_change(struct arena *arena, struct numbers *numbers, const struct node *change,
                    const char *prefix, struct names others, struct error *error)
{
    char *key = numbers_spelling(arena, change->name + strlen(prefix));
    const int found = names_find(NAMES_IN(numbers->all, numbers->count), key);
    char *dot = strrchr(key, '.');
    int map = -1;
    if (found < 0 && dot && dot > key) {
        *dot = '\0';
        map = names_find(NAMES_IN(numbers->maps, numbers->map_count), key);
    }
    if (found < 0 && (map < 0 || !has_room(numbers->maps[map].node, dot + 1)))
        return refuse_key(arena, numbers, change, prefix, others, error);
    if (change->kind != NODE_TEXT || !is_number(change->text))
        return node_expected(change, "a number, with a point for decimals", error);

    if (found < 0) {
        struct node item = *change;
        item.name = dot + 1;
        add_item(arena, numbers, numbers->maps[map].node, item);
        return true;
    }
    struct number *number = &numbers->all[found];
    const int kept = (int)(number->value - number->node->text);
    number->node->text = arena_format(arena, "%.*s%s", kept, number->node->text, change->text);
    number->node->place = change->place;
    number->value = number->node->text + kept;
    return true;
}

const struct node *numbers_overlay(struct arena *arena, const struct node *base,
                                   const struct node *over)
{
    if (!base || base->kind != NODE_MAP)
        return over ? over : base;
    if (!over || over->kind != NODE_MAP)
        return base;
    struct node *items = ARENA_NEW(arena, struct node, over->count);
    for (int i = 0; i < over->count; i++)
        items[i] = *numbers_overlay(arena, node_get(base, over->items[i].name), &over->items[i]);
    struct node merged = *over;
    merged.items = items;
    return node_overlay(arena, base, &merged);
}
