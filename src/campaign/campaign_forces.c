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

static bool read_lessons(const struct campaign_reader *reader, const struct node *map,
                         struct names classes)
{
    struct campaign *campaign = reader->campaign;
    struct choices *lessons = ARENA_NEW(reader->arena, struct choices, classes.count);
    campaign->company.lessons = lessons;
    bool ok = node_has_only(map, classes, reader->error);
    for (int class = 0; ok && class < classes.count; class ++) {
        ok = campaign_read_any_choices(reader, map, names_at(classes, class), "reward",
                                       IDS_IN(campaign->rewards, campaign->reward_count),
                                       &lessons[class]);
        for (int i = 0; ok && i < lessons[class].count; i++)
            ok = campaign->rewards[lessons[class].of[i]].kind == REWARD_LESSON ||
                 node_expected(node_get(map, names_at(classes, class)),
                               "rewards of the kind 'lesson'", reader->error);
    }
    return ok;
}

static bool read_company(const struct campaign_reader *reader, const struct node *node)
{
    static const char *const keys[] = {"captain", "start",  "recruits", "fewest", "most",
                                       "ranks",   "traits", "chosen",   "lessons"};
    struct company_rules *rules = &reader->campaign->company;
    const struct armoury *armoury = &reader->campaign->generator.armoury;
    const bool is_small = campaign_has(reader->campaign, FIGHT_ENCOUNTER);
    rules->classes = is_small ? armoury->encounter_classes : armoury->classes;
    rules->class_count = is_small ? armoury->encounter_class_count : armoury->class_count;
    const struct names classes = NAMES_IN(rules->classes, rules->class_count);
    struct error *error = reader->error;
    rules->fewest = 1;
    rules->most = LARGEST_COMPANY;
    return node && node_has_only(node, NAMES(keys), error) && node_need(node, "captain", error) &&
           node_choice(node_get(node, "captain"), "class", classes, &rules->captain, error) &&
           campaign_read_choices(reader, node, "start", "class", classes, &rules->start) &&
           campaign_read_choices(reader, node, "recruits", "class", classes, &rules->recruits) &&
           node_int(node_get(node, "most"), 1, LARGEST_COMPANY, &rules->most, error) &&
           node_bool(node_get(node, "chosen"), &rules->player_promotes, error) &&
           read_lessons(reader, node_get(node, "lessons"), classes) &&
           node_int(node_get(node, "fewest"), 0, min_int(rules->start.count, rules->most),
                    &rules->fewest, error) &&
           READ_TABLE(reader, node, "ranks", MOST_RANKS, read_bonus, rules->ranks,
                      rules->rank_count) &&
           READ_TABLE(reader, node, "traits", MOST_LISTED, read_bonus, rules->traits,
                      rules->trait_count);
}

/* On a road with both kinds of battle, each of the company's classes must be in both. */
static bool suits_battles(const struct campaign_reader *reader, const struct node *node)
{
    const struct campaign *campaign = reader->campaign;
    const struct company_rules *rules = &campaign->company;
    const struct choices lists[] = {{&rules->captain, 1}, rules->start, rules->recruits};
    for (int list = 0; campaign_has(campaign, FIGHT_BATTLE) && list < COUNT_OF(lists); list++)
        for (int i = 0; i < lists[list].count; i++)
            if (!campaign_battle_class(campaign, lists[list].of[i]))
                return error_at(
                    reader->error, node->place,
                    "'%s' is a class only in encounters, and the road has a large battle too",
                    rules->classes[lists[list].of[i]].name);
    return true;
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
           suits_battles(reader, node_get(root, "company")) &&
           READ_TABLE(reader, root, "armies", MOST_LISTED, read_army, campaign->armies,
                      campaign->army_count);
}
