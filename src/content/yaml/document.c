#include "content/yaml/document.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { MOST_ANCHORS = 256 };

/* A finished node that aliases may copy. Each copy counts towards the size and depth limits. */
struct anchor {
    const char *name;
    struct node node;
    int nodes, height;
};

struct builder {
    yaml_parser_t parser;
    yaml_event_t event; /* the current one */
    struct arena *arena;
    const char *name;
    struct bytes bytes;
    const char *cursor; /* the start of a line */
    int cursor_line;
    struct anchor *anchors;
    int anchor_count;
    int nodes, deepest;
    struct error *error;
};

static bool build_node(struct builder *builder, int depth, struct node *node);

static struct place place_of(const struct builder *builder, yaml_mark_t mark)
{
    return (struct place){builder->name, (int)mark.line + 1, (int)mark.column + 1};
}

static struct place place_of_offset(const struct builder *builder, size_t offset)
{
    struct place place = {builder->name, 1, 1};
    for (size_t i = 0; i < offset && i < builder->bytes.size; i++) {
        const bool ends_line = builder->bytes.data[i] == '\n';
        place.line += ends_line;
        place.column = ends_line ? 1 : place.column + 1;
    }
    return place;
}

/* Returns the start of a line. Calls are mostly in order, so it scans on from the last one. */
static const char *line_at(struct builder *builder, int line)
{
    if (!builder->cursor || line < builder->cursor_line) {
        builder->cursor = builder->bytes.data;
        builder->cursor_line = 1;
    }
    for (const char *end; builder->cursor_line < line && (end = strchr(builder->cursor, '\n'));
         builder->cursor_line++)
        builder->cursor = end + 1;
    return builder->cursor_line == line ? builder->cursor : "";
}

static bool explain_failure(struct builder *builder)
{
    const yaml_parser_t *parser = &builder->parser;
    if (parser->error == YAML_READER_ERROR)
        return error_at(builder->error, place_of_offset(builder, parser->problem_offset),
                        "%s; expected text saved as UTF-8", parser->problem);
    return error_at(builder->error, place_of(builder, parser->problem_mark),
                    "%s%s%s; expected valid YAML, indented with spaces",
                    parser->problem ? parser->problem : "cannot be parsed",
                    parser->context ? " " : "", parser->context ? parser->context : "");
}

static bool advance(struct builder *builder)
{
    yaml_event_delete(&builder->event);
    return yaml_parser_parse(&builder->parser, &builder->event) || explain_failure(builder);
}

static bool within_limits(struct builder *builder, struct place place, int nodes, int depth)
{
    builder->nodes += nodes;
    builder->deepest = max_int(builder->deepest, depth);
    if (depth > DOCUMENT_MOST_DEPTH)
        return error_at(builder->error, place, "nested too deep; the limit is %d levels",
                        DOCUMENT_MOST_DEPTH);
    return builder->nodes <= DOCUMENT_MOST_NODES ||
           error_at(builder->error, place, "too many values; the limit is %d", DOCUMENT_MOST_NODES);
}

static bool build_scalar(struct builder *builder, struct node *node)
{
    const char *text = (const char *)builder->event.data.scalar.value;
    if (strlen(text) != builder->event.data.scalar.length)
        return error_at(builder->error, node->place, "this holds a NUL character; expected text");

    const yaml_scalar_style_t style = builder->event.data.scalar.style;
    const bool null = style == YAML_PLAIN_SCALAR_STYLE &&
                      (text[0] == '\0' || text_same(text, "null") || text_same(text, "~"));
    char *copy = arena_copy(builder->arena, text);
    node->kind = null ? NODE_EMPTY : NODE_TEXT;
    node->text = style == YAML_LITERAL_SCALAR_STYLE ? copy : text_trim(copy);
    node->is_folded = style != YAML_LITERAL_SCALAR_STYLE &&
                      builder->event.end_mark.line > builder->event.start_mark.line;
    /* A block's text begins on the line after its bar. */
    if (style == YAML_LITERAL_SCALAR_STYLE) {
        const char *row = line_at(builder, ++node->place.line);
        node->place.column = 1 + (int)strspn(row, " ");
    }
    return true;
}

static bool build_alias(struct builder *builder, int depth, struct node *node)
{
    const char *name = (const char *)builder->event.data.alias.anchor;
    for (int i = builder->anchor_count - 1; i >= 0; i--) {
        const struct anchor *anchor = &builder->anchors[i];
        if (strcmp(anchor->name, name) == 0) {
            const struct place place = node->place;
            *node = anchor->node;
            return within_limits(builder, place, anchor->nodes, depth + anchor->height);
        }
    }
    return error_at(
        builder->error, node->place,
        "the alias '*%.*s' refers to itself or to nothing; expected an anchor that ends before it",
        CLIP(name, 80));
}

static bool has_room(struct builder *builder, const struct node *map, struct place place)
{
    return map->count < DOCUMENT_MOST_KEYS ||
           error_at(builder->error, place, "too many keys in one mapping; the limit is %d",
                    DOCUMENT_MOST_KEYS);
}

/* Reads a key and its value, to follow the items that `map` has so far. */
static bool build_entry(struct builder *builder, int depth, const struct node *map,
                        struct node *item)
{
    struct node key;
    if (!build_node(builder, depth, &key))
        return false;
    if (!key.text)
        return node_expected(&key, "a plain word as a key", builder->error);
    const struct node *earlier = node_get(map, key.text);
    if (earlier)
        return node_repeated(key.text, key.place, earlier, builder->error);
    if (!has_room(builder, map, key.place) || !advance(builder) ||
        !build_node(builder, depth, item))
        return false;
    item->name = key.text;
    item->key_place = key.place;
    return true;
}

/* Whether the event is YAML's merge key, `<<`. In quotes it is an ordinary key. */
static bool is_merge_key(const yaml_event_t *event)
{
    return event->type == YAML_SCALAR_EVENT &&
           event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
           strcmp((const char *)event->data.scalar.value, "<<") == 0;
}

/* Replaces the merge key at index `at` with the items of its mappings. As in YAML, the map's own
 * keys win, and then the mapping that is listed first. */
static bool merge(struct builder *builder, struct node *map, int at)
{
    const struct node own = *map, *key = &own.items[at];
    const struct node_list sources = node_as_list(key);
    int most = own.count;
    for (int i = 0; i < sources.count; i++)
        most += sources.items[i].count;
    struct node *items = ARENA_NEW(builder->arena, struct node, most);
    map->items = items;
    map->count = 0;
    for (int i = 0; i < own.count; i++)
        if (i != at)
            items[map->count++] = own.items[i];

    for (int listed = 0; listed < sources.count; listed++) {
        const struct node *source = &sources.items[listed];
        if (source->kind != NODE_MAP)
            return error_at(builder->error, key->key_place,
                            "'<<' has no mapping to merge; expected an alias of one, or a list of "
                            "such aliases");
        for (int i = 0; i < source->count; i++) {
            if (node_get(map, source->items[i].name))
                continue;
            if (!has_room(builder, map, key->key_place))
                return false;
            memmove(&items[at + 1], &items[at], (size_t)(map->count++ - at) * sizeof *items);
            items[at++] = source->items[i];
        }
    }
    return true;
}

static bool build_collection(struct builder *builder, int depth, struct node *node)
{
    const bool is_map = builder->event.type == YAML_MAPPING_START_EVENT;
    const yaml_event_type_t end = is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    struct node *items = NULL;
    int count = 0, room = 0, merge_at = -1;

    node->kind = is_map ? NODE_MAP : NODE_LIST;
    bool ok = within_limits(builder, node->place, 0, depth) && advance(builder);
    while (ok && builder->event.type != end) {
        node->items = GROW(items, count, room);
        struct node *item = &items[count];
        if (is_map && is_merge_key(&builder->event))
            merge_at = count;
        ok =
            (is_map ? build_entry(builder, depth, node, item) : build_node(builder, depth, item)) &&
            advance(builder);
        count += ok;
        node->count = count;
    }
    struct node *kept = ARENA_NEW(builder->arena, struct node, count);
    for (int i = 0; i < count; i++)
        kept[i] = items[i];
    node->items = kept;
    free(items);
    return ok && (merge_at < 0 || merge(builder, node, merge_at));
}

struct properties {
    const yaml_char_t *anchor, *tag;
};

static struct properties properties_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (struct properties){event->data.scalar.anchor, event->data.scalar.tag};
    if (event->type == YAML_MAPPING_START_EVENT)
        return (struct properties){event->data.mapping_start.anchor, event->data.mapping_start.tag};
    return (struct properties){event->data.sequence_start.anchor, event->data.sequence_start.tag};
}

/* Builds the node that starts at the current event, inside `depth` collections. */
static bool build_node(struct builder *builder, int depth, struct node *node)
{
    *node = (struct node){.place = place_of(builder, builder->event.start_mark)};
    if (builder->event.type == YAML_ALIAS_EVENT)
        return build_alias(builder, depth, node);

    const struct properties properties = properties_of(&builder->event);
    if (properties.tag)
        return error_at(builder->error, node->place,
                        "'!' starts a YAML tag, which would be lost; expected 'not' to negate a "
                        "condition, or quotes round text");
    const char *anchor =
        properties.anchor ? arena_copy(builder->arena, (const char *)properties.anchor) : NULL;

    const int nodes_before = builder->nodes, deepest_before = builder->deepest;
    builder->deepest = depth;
    if (!within_limits(builder, node->place, 1, depth) ||
        !(builder->event.type == YAML_SCALAR_EVENT ? build_scalar(builder, node)
                                                   : build_collection(builder, depth + 1, node)))
        return false;
    if (anchor && builder->anchor_count == MOST_ANCHORS)
        return error_at(builder->error, node->place, "too many anchors; the limit is %d",
                        MOST_ANCHORS);
    if (anchor)
        builder->anchors[builder->anchor_count++] =
            (struct anchor){anchor, *node, builder->nodes - nodes_before, builder->deepest - depth};
    builder->deepest = max_int(builder->deepest, deepest_before);
    return true;
}

static bool build_document(struct builder *builder, struct node *root)
{
    *root = (struct node){.place = {builder->name, 1, 1}};
    while (advance(builder)) {
        if (builder->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (builder->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        struct node document;
        if (!advance(builder) || !build_node(builder, 0, &document))
            return false;
        if (document.kind != NODE_EMPTY && root->kind != NODE_EMPTY)
            return error_at(builder->error, document.place,
                            "a second document begins here, after '---'; expected one");
        if (document.kind != NODE_EMPTY)
            *root = document;
    }
    return false;
}

const struct node *document_parse(struct arena *arena, const char *name, struct bytes bytes,
                                  struct error *error)
{
    struct builder builder = {
        .arena = arena, .name = arena_copy(arena, name), .bytes = bytes, .error = error};
    if (!yaml_parser_initialize(&builder.parser))
        abort();
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)bytes.data, bytes.size);
    builder.anchors = NEW(struct anchor, MOST_ANCHORS);

    struct node *root = ARENA_NEW(arena, struct node, 1);
    const bool ok = build_document(&builder, root);
    free(builder.anchors);
    yaml_event_delete(&builder.event);
    yaml_parser_delete(&builder.parser);
    return ok ? root : NULL;
}

const struct node *document_read(struct arena *arena, const char *path, struct error *error)
{
    struct bytes bytes;
    return file_read(arena, path, &bytes, error) ? document_parse(arena, path, bytes, error) : NULL;
}

const struct node *document_read_regular(struct arena *arena, const char *path, struct error *error)
{
    return path && file_is_regular(path, error) ? document_read(arena, path, error) : NULL;
}
