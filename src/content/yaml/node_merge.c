#include "content/yaml/node_merge.h"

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
