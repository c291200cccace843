#include "campaign/campaign.h"

#include <string.h>

#include "campaign/campaign_parts.h"

static bool read_names(const struct campaign_reader *reader, const struct node *map,
                       const char *key, struct names *names)
{
    struct node_list list;
    if (!campaign_read_list(reader, map, key, &list))
        return false;
    const char **words = ARENA_NEW(reader->arena, const char *, list.count);
    *names = (struct names){words, list.count, sizeof *words};
    for (int i = 0; i < list.count; i++) {
        if (!node_text(&list.items[i], &words[i], reader->error))
            return false;
        int letters = 0;
        for (const char *at = words[i]; *at; at += text_character_size(at))
            letters++;
        if (letters < 1 || letters > LONGEST_GIVEN_NAME || strchr(words[i], '\n'))
            return node_expected(&list.items[i], "a name of 1 to 20 letters", reader->error);
    }
    return true;
}

static bool read_all_names(const struct campaign_reader *reader, const struct node *map)
{
    static const char *const keys[] = {"foes", "rivals", "soldiers"};
    struct campaign *campaign = reader->campaign;
    return map && node_has_only(map, NAMES(keys), reader->error) &&
           read_names(reader, map, "foes", &campaign->foe_names) &&
           read_names(reader, map, "rivals", &campaign->rival_names) &&
           read_names(reader, map, "soldiers", &campaign->soldier_names);
}

/* By now campaign_file.c has put the documents of a brain and a fighter in place of their names. */
static bool read_foe(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name", "about", "habits", "brain", "fighter", "does"};
    struct foe_kind *kind = row;
    if (!node || !node_has_only(node, NAMES(keys), reader->error))
        return false;
    *kind =
        (struct foe_kind){node->name, .brain = node_as_list(node_get(node, "brain")),
                          .fighter = node_get(node, "fighter"), .habits = node_get(node, "habits")};
    return name_and_about_read(node, &kind->name, &kind->about, reader->error) &&
           (kind->brain.count < MOST_ANCESTORS ||
            node_expected(node_get(node, "brain"), "a brain that extends fewer files",
                          reader->error)) &&
           node_is_map(kind->fighter, reader->error) && node_is_map(kind->habits, reader->error) &&
           terms_read(node_get(node, "does"), &kind->does, reader->error);
}

static bool read_foes(const struct campaign_reader *reader, const struct node *root)
{
    struct campaign *campaign = reader->campaign;
    return READ_TABLE(reader, root, "foes", MOST_LISTED, read_foe, campaign->foes,
                      campaign->foe_count) &&
           read_foe(reader, node_need(root, "rival", reader->error), &campaign->rival) &&
           (campaign->duellist = node_need(root, "duellist", reader->error)) &&
           (campaign->habits = node_need(root, "habits", reader->error)) &&
           node_is_map(campaign->habits, reader->error);
}

static bool read_generator(const struct campaign_reader *reader, const struct node *own_fields)
{
    const struct campaign_sources *sources = &reader->campaign->sources;
    struct generator *generator = &reader->campaign->generator;
    if (!node_is_map(own_fields, reader->error) ||
        !generator_compile(reader->arena, "campaign", sources->armoury,
                           node_overlay(reader->arena, sources->fields, own_fields), generator,
                           reader->error))
        return false;
    generator->mode = MODE_ROUT;
    return true;
}

static bool read_story(const struct campaign_reader *reader, const struct node *map)
{
    static const char *const keys[] = {"opening", "won", "lost"};
    return node_has_only(map, NAMES(keys), reader->error) &&
           node_text(node_get(map, "opening"), &reader->campaign->opening, reader->error) &&
           node_text(node_get(map, "won"), &reader->campaign->won_ending, reader->error) &&
           node_text(node_get(map, "lost"), &reader->campaign->lost_ending, reader->error);
}

struct names campaign_keys(void)
{
    static const char *const keys[] = {"always",    "acts",   "ways",   "rewards",  "tiers",
                                       "foes",      "rival",  "habits", "duellist", "company",
                                       "armies",    "fields", "names",  "fighters", "events",
                                       "branching", "story"};
    return NAMES(keys);
}

const struct campaign *campaign_compile(struct arena *arena, const struct campaign_sources *sources,
                                        struct error *error)
{
    struct campaign *campaign = ARENA_NEW(arena, struct campaign, 1);
    const struct campaign_reader reader = {arena, campaign, error};
    const struct node *root = sources->campaign;
    campaign->sources = *sources;
    campaign->rations_hints = node_get(node_get(root, "always"), term_names[TERM_HINTS]);
    return node_has_only(root, campaign_keys(), error) &&
                   terms_read(node_get(root, "always"), &campaign->always, error) &&
                   read_generator(&reader, node_get(root, "fields")) &&
                   read_all_names(&reader, node_need(root, "names", error)) &&
                   read_story(&reader, node_get(root, "story")) && read_foes(&reader, root) &&
                   campaign_read_rewards(&reader, root) && campaign_read_road(&reader, root) &&
                   campaign_read_forces(&reader, root)
               ? campaign
               : NULL;
}
