#include "campaign/campaign_parts.h"

const char *const reward_kind_names[] = {"mind",  "edge",  "keepsake", "company",
                                         "combo", "trait", "lesson"};
const char *const station_names[] = {"north", "centre", "south", "camp"};

bool campaign_read_entries(const struct campaign_reader *reader, const struct node *map,
                           const char *key, int most, struct node_list *entries)
{
    const struct node *node = node_need(map, key, reader->error);
    if (!node || !node_is_map(node, reader->error))
        return false;
    struct node *kept = ARENA_NEW(reader->arena, struct node, node->count);
    *entries = (struct node_list){kept, 0};
    for (int i = 0; i < node->count; i++)
        if (node->items[i].kind != NODE_EMPTY)
            kept[entries->count++] = node->items[i];
    return (entries->count > 0 && entries->count <= most) ||
           error_at(reader->error, node->place, "'%s' has %d entries; expected from 1 to %d", key,
                    entries->count, most);
}

const void *campaign_read_table(const struct campaign_reader *reader, const struct node *map,
                                const char *key, int most, size_t size, row_reader *read_row,
                                int *count)
{
    struct node_list list;
    if (!campaign_read_entries(reader, map, key, most, &list))
        return NULL;
    char *rows = arena_new(reader->arena, (size_t)list.count, size);
    for (*count = 0; *count < list.count; ++*count)
        if (!read_row(reader, &list.items[*count], rows + (size_t)*count * size))
            return NULL;
    return rows;
}

bool campaign_read_list(const struct campaign_reader *reader, const struct node *map,
                        const char *key, struct node_list *list)
{
    const struct node *node = node_need(map, key, reader->error);
    *list = node_as_list(node);
    return node && ((list->count >= 1 && list->count <= MOST_LISTED) ||
                    node_expected(node, "a list of 1 to 256 names", reader->error));
}

bool campaign_read_choices(const struct campaign_reader *reader, const struct node *map,
                           const char *key, const char *noun, struct names names,
                           struct choices *choices)
{
    struct node_list list;
    if (!campaign_read_list(reader, map, key, &list))
        return false;
    int *of = ARENA_NEW(reader->arena, int, list.count);
    *choices = (struct choices){of, list.count};
    for (int i = 0; i < list.count; i++)
        if (!node_choice(&list.items[i], noun, names, &of[i], reader->error))
            return false;
    return true;
}

bool campaign_lacks(const struct node *map, const char *key)
{
    const struct node *node = node_get(map, key);
    return !node || (node->kind != NODE_TEXT && node->count == 0);
}

bool campaign_read_any_choices(const struct campaign_reader *reader, const struct node *map,
                               const char *key, const char *noun, struct names names,
                               struct choices *choices)
{
    return campaign_lacks(map, key) ||
           campaign_read_choices(reader, map, key, noun, names, choices);
}

int campaign_next_with(const struct campaign *campaign, int stop, enum fight fight)
{
    for (; stop < campaign->stop_count; stop++)
        for (int i = 0; i < campaign->stops[stop].ways.count; i++)
            if (way_fight(&campaign->ways[campaign->stops[stop].ways.of[i]],
                          &campaign->stops[stop]) == fight)
                return stop;
    return stop;
}

const struct unit_class *campaign_battle_class(const struct campaign *campaign, int class)
{
    const struct armoury *armoury = &campaign->generator.armoury;
    const int found = names_find(NAMES_IN(armoury->classes, armoury->class_count),
                                 campaign->company.classes[class].name);
    return found >= 0 ? &armoury->classes[found] : NULL;
}
