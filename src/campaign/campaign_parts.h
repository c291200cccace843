/* What the files that read a campaign share. */
#ifndef CAMPAIGN_CAMPAIGN_PARTS_H
#define CAMPAIGN_CAMPAIGN_PARTS_H

#include "campaign/campaign.h"

struct campaign_reader {
    struct arena *arena;
    struct campaign *campaign;
    struct error *error;
};

/* Reads the items of the map under `key`. Skips empty ones, which a format 2 run has stored. */
bool campaign_read_entries(const struct campaign_reader *reader, const struct node *map,
                           const char *key, int most, struct node_list *entries);

/* Reads those entries into a new array, with `size` bytes for each. Returns NULL on an error. */
typedef bool row_reader(const struct campaign_reader *reader, const struct node *node, void *row);
const void *campaign_read_table(const struct campaign_reader *reader, const struct node *map,
                                const char *key, int most, size_t size, row_reader *read_row,
                                int *count);
#define READ_TABLE(reader, map, key, most, read_row, rows, count) \
    ((rows) = campaign_read_table(reader, map, key, most, sizeof *(rows), read_row, &(count)))

/* The same, for a table that may be missing or empty. */
#define READ_ANY_TABLE(reader, map, key, most, read_row, rows, count) \
    (campaign_lacks(map, key) || READ_TABLE(reader, map, key, most, read_row, rows, count))
bool campaign_lacks(const struct node *map, const char *key);

bool campaign_read_list(const struct campaign_reader *reader, const struct node *map,
                        const char *key, struct node_list *list);
/* Reads the list under `key`, each item of which must be one of `names`. */
bool campaign_read_choices(const struct campaign_reader *reader, const struct node *map,
                           const char *key, const char *noun, struct names names,
                           struct choices *choices);

/* The same, for a list that may be missing or empty. */
bool campaign_read_any_choices(const struct campaign_reader *reader, const struct node *map,
                               const char *key, const char *noun, struct names names,
                               struct choices *choices);

/* campaign_rewards.c: rewards, and the fighters and events that name them. */
bool campaign_read_rewards(const struct campaign_reader *reader, const struct node *root);

/* campaign_road.c: ways, acts and tiers. The rewards must be read first. */
bool campaign_read_road(const struct campaign_reader *reader, const struct node *root);

/* campaign_forces.c: the company and the enemy armies. The road must be read first. */
bool campaign_read_forces(const struct campaign_reader *reader, const struct node *root);

#endif
