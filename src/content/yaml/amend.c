#include "content/yaml/amend.h"

#include "content/catalogue.h"
#include "content/paths.h"
#include "content/yaml/document.h"

const char *amendment_path(struct arena *arena, const struct amendable *file)
{
    return catalogue_user_file(arena, catalogue_name_of(arena, file->name));
}

/* Merges `over` into `node`. */
static bool amend(struct arena *arena, struct names lists, const struct node *over,
                  struct node *node, struct error *error)
{
    if (over->kind == NODE_EMPTY && (node->kind == NODE_MAP || node->kind == NODE_LIST))
        return true;
    const struct node base = *node;
    *node = *over;
    if (base.kind != NODE_MAP || over->kind != NODE_MAP)
        return true;

    const bool is_list = base.name && names_find(lists, base.name) >= 0;
    struct node *items = ARENA_NEW(arena, struct node, base.count + over->count);
    node->items = items;
    node->count = 0;
    for (int i = 0; i < base.count; i++) {
        const struct node *change = node_get(over, base.items[i].name);
        if (change && is_list && change->kind == NODE_EMPTY)
            continue;
        items[node->count] = base.items[i];
        if (change && !amend(arena, lists, change, &items[node->count], error))
            return false;
        node->count++;
    }
    for (const struct node *item = over->items; item < over->items + over->count; item++) {
        if (node_get(&base, item->name))
            continue;
        if (is_list && item->kind == NODE_EMPTY)
            return error_unknown(error, "entry to strike out", item->name,
                                 NAMES_IN(base.items, base.count)) ||
                   error_place(error, item->key_place);
        items[node->count++] = *item;
    }
    return true;
}

const struct node *amendable_load_with(struct arena *arena, const struct amendable *file,
                                       const struct node *own, struct error *error)
{
    const struct node *shipped = document_read(arena, paths_shipped(arena, file->name), error);
    if (!shipped || !own)
        return shipped;
    struct node *amended = ARENA_NEW(arena, struct node, 1);
    *amended = *shipped;
    return node_is_map(own, error) && amend(arena, file->lists, own, amended, error) ? amended
                                                                                     : NULL;
}

const struct node *amendable_load(struct arena *arena, const struct amendable *file,
                                  enum data_source source, struct error *error)
{
    const char *path = source == DATA_SHIPPED ? NULL : amendment_path(arena, file);
    const struct node *own = document_read_regular(arena, path, error);
    return path && !own ? NULL : amendable_load_with(arena, file, own, error);
}
