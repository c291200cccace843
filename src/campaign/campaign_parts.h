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

bool campaign_read_list(const struct campaign_reader *reader, const struct node *map,
                        const char *key, struct node_list *list);
/* Reads the list under `key`, each item of which must be one of `names`. */
bool campaign_read_choices(const struct campaign_reader *reader, const struct node *map,
                           const char *key, const char *noun, struct names names,
                           struct choices *choices);

/* campaign_road.c: ways, acts, rewards and tiers. */
bool campaign_read_road(const struct campaign_reader *reader, const struct node *root);

/* campaign_forces.c: the company and the enemy armies. The generator must be read first. */
bool campaign_read_forces(const struct campaign_reader *reader, const struct node *root);

#endif
