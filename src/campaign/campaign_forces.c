#include "campaign/campaign_parts.h"

enum { MOST_HP = 100, MOST_ATTACK = 20, MOST_EXTRA_MOVE = 1, MOST_SPEED = 5, MOST_ARMOUR = 10 };

static struct names class_names(const struct campaign *campaign)
{
    const struct armoury *armoury = &campaign->generator.armoury;
    return NAMES_IN(armoury->classes, armoury->class_count);
}

static bool read_bonus(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"hp", "attack", "move", "speed", "armour"};
    struct error *error = reader->error;
    struct bonus *bonus = row;
    bonus->name = node->name;
    return node_has_only(node, NAMES(keys), error) &&
           node_int(node_get(node, "hp"), 0, MOST_HP, &bonus->hp, error) &&
           node_int(node_get(node, "attack"), 0, MOST_ATTACK, &bonus->attack, error) &&
           node_int(node_get(node, "move"), 0, MOST_EXTRA_MOVE, &bonus->move, error) &&
           node_int(node_get(node, "speed"), 0, MOST_SPEED, &bonus->speed, error) &&
           node_int(node_get(node, "armour"), 0, MOST_ARMOUR, &bonus->armour, error);
}

static bool read_company(const struct campaign_reader *reader, const struct node *node)
{
    static const char *const keys[] = {"captain", "start", "recruits", "fewest",
                                       "most",    "ranks", "traits"};
    struct company_rules *rules = &reader->campaign->company;
    const struct names classes = class_names(reader->campaign);
    struct error *error = reader->error;
    rules->fewest = 1;
    rules->most = LARGEST_COMPANY;
    return node && node_has_only(node, NAMES(keys), error) && node_need(node, "captain", error) &&
           node_choice(node_get(node, "captain"), "class", classes, &rules->captain, error) &&
           campaign_read_choices(reader, node, "start", "class", classes, &rules->start) &&
           campaign_read_choices(reader, node, "recruits", "class", classes, &rules->recruits) &&
           node_int(node_get(node, "most"), 1, LARGEST_COMPANY, &rules->most, error) &&
           node_int(node_get(node, "fewest"), 1, min_int(rules->start.count, rules->most),
                    &rules->fewest, error) &&
           READ_TABLE(reader, node, "ranks", MOST_RANKS, read_bonus, rules->ranks,
                      rules->rank_count) &&
           READ_TABLE(reader, node, "traits", MOST_LISTED, read_bonus, rules->traits,
                      rules->trait_count);
}

static bool read_army(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name", "about", "units", "stations", "objective"};
    struct army_kind *kind = row;
    return node_has_only(node, NAMES(keys), reader->error) &&
           name_and_about_read(node, &kind->name, &kind->about, reader->error) &&
           campaign_read_choices(reader, node, "units", "class", class_names(reader->campaign),
                                 &kind->classes) &&
           campaign_read_choices(reader, node, "stations", "station",
                                 (struct names){station_names, STATION_CAMP, sizeof *station_names},
                                 &kind->stations) &&
           (kind->objective = node_need(node, "objective", reader->error));
}

bool campaign_read_forces(const struct campaign_reader *reader, const struct node *root)
{
    struct campaign *campaign = reader->campaign;
    return read_company(reader, node_need(root, "company", reader->error)) &&
           READ_TABLE(reader, root, "armies", MOST_LISTED, read_army, campaign->armies,
                      campaign->army_count);
}
