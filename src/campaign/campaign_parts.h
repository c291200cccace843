/* What the files that read a campaign share. */
#ifndef CAMPAIGN_CAMPAIGN_PARTS_H
#define CAMPAIGN_CAMPAIGN_PARTS_H

#include "campaign/campaign.h"

struct campaign_reader {
    struct arena *arena;
    struct campaign *campaign;
    struct error *error;
};

/* The items of the map under `key`. A run of format 2 has those that were struck out, empty. */
bool campaign_read_entries(const struct campaign_reader *reader, const struct node *map,
                           const char *key, int most, struct node_list *entries);

bool campaign_read_list(const struct campaign_reader *reader, const struct node *map,
                        const char *key, struct node_list *list);
/* The list under `key`, each item of which is one of `names`. */
bool campaign_read_choices(const struct campaign_reader *reader, const struct node *map,
                           const char *key, const char *noun, struct names names,
                           struct choices *choices);

bool campaign_read_words(const struct campaign_reader *reader, const struct node *map,
                         const char **name, const char **about);

/* campaign_road.c: ways, acts, rewards and tiers. */
bool campaign_read_road(const struct campaign_reader *reader, const struct node *root);

/* campaign_forces.c: the company, and the armies that it meets. The generator is read first. */
bool campaign_read_forces(const struct campaign_reader *reader, const struct node *root);

#endif
