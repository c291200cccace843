#include "campaign/campaign_parts.h"

enum { HIGHEST_PRICE = 1000 };

/* Compiles it as the only thing in a fighter's file, so that there is one reader for both. */
static bool read_skill(const struct campaign_reader *reader, const struct node *document,
                       const char *name, enum reward_kind kind, struct skill *skill)
{
    struct arena *arena = reader->arena;
    const bool is_combo = kind == REWARD_COMBO;
    const struct fighter_file *file =
        fighter_file_compile(arena, name,
                             node_with(arena, NULL, is_combo ? "combos" : "traits",
                                       node_with(arena, NULL, name, document)),
                             reader->error);
    if (file)
        *skill = (struct skill){document, is_combo ? file->build.combos : NULL,
                                is_combo ? NULL : file->build.traits};
    return file;
}

static bool read_skills(const struct campaign_reader *reader, const struct node *node,
                        struct reward *reward)
{
    const char *name = reward->modifier.name;
    const struct node *skill = node_need(node, reward->kind == REWARD_COMBO ? "combo" : "trait",
                                         reader->error),
                      *improved = node_get(node, "improved");
    reward->modifier.lasts = true;
    return skill && read_skill(reader, skill, name, reward->kind, &reward->skill) &&
           node_is_map(improved, reader->error) &&
           (!improved ||
            read_skill(reader, node_overlay(reader->arena, skill, improved),
                       arena_format(reader->arena, "%s+", name), reward->kind, &reward->improved));
}

static bool read_reward(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name",  "about", "kind",  "lasts", "does",     "from",
                                       "until", "price", "combo", "trait", "improved", "offered"};
    struct error *error = reader->error;
    struct reward *reward = row;
    const bool has_skill = node_get(node, "combo") || node_get(node, "trait");
    int kind = node_get(node, "combo") ? REWARD_COMBO : REWARD_TRAIT;
    *reward = (struct reward){node->name, .from = 1, .until = MOST_STOPS, .is_offered = true};
    if (!modifier_read(node, NAMES(keys), &reward->modifier, error) ||
        !(has_skill || node_need(node, "kind", error)) ||
        !node_choice(node_get(node, "kind"), "kind of reward", NAMES(reward_kind_names), &kind,
                     error) ||
        !node_int(node_get(node, "from"), 1, MOST_STOPS, &reward->from, error) ||
        !node_int(node_get(node, "until"), reward->from, MOST_STOPS, &reward->until, error) ||
        !node_bool(node_get(node, "offered"), &reward->is_offered, error) ||
        !node_int(node_get(node, "price"), 0, HIGHEST_PRICE, &reward->price, error))
        return false;
    reward->kind = (enum reward_kind)kind;
    reward->is_offered = reward->is_offered && kind != REWARD_LESSON;
    return has_skill || kind >= REWARD_COMBO ? read_skills(reader, node, reward)
                                             : node_need(node, "does", error) != NULL;
}

static bool is_holds(const char *key)
{
    return text_same(key, "holds");
}

static bool read_hero(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name", "about", "rules", "holds"};
    const struct campaign *campaign = reader->campaign;
    struct hero *hero = row;
    if (!node_has_only(node, NAMES(keys), reader->error))
        return false;
    const struct node *document = node_select(reader->arena, node, is_holds, false);
    const struct fighter_file *file =
        fighter_file_compile(reader->arena, node->name, document, reader->error);
    if (!file)
        return false;
    *hero = (struct hero){node->name, file->build.name, file->build.about, document,
                          .build = &file->build};
    return campaign_read_any_choices(reader, node, "holds", "reward",
                                     IDS_IN(campaign->rewards, campaign->reward_count),
                                     &hero->holds);
}

static bool read_deed(const struct campaign_reader *reader, const struct node *node,
                      struct deed *deed)
{
    static const char *const keys[] = {"name", "about", "lasts", "does", "gives", "offers"};
    const struct campaign *campaign = reader->campaign;
    deed->gives = NO_REWARD;
    return modifier_read(node, NAMES(keys), &deed->modifier, reader->error) &&
           node_choice(node_get(node, "gives"), "reward",
                       IDS_IN(campaign->rewards, campaign->reward_count), &deed->gives,
                       reader->error) &&
           campaign_read_any_choices(reader, node, "offers", "kind of reward",
                                     NAMES(reward_kind_names), &deed->offers);
}

static bool read_event(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name", "about", "choices"};
    struct road_event *event = row;
    if (!node_has_only(node, NAMES(keys), reader->error) ||
        !name_and_about_read(node, &event->name, &event->about, reader->error) ||
        !node_need(node, "choices", reader->error))
        return false;
    const struct node_list list = node_as_list(node_get(node, "choices"));
    if (list.count < 1 || list.count > MOST_OFFERS)
        return node_expected(node_get(node, "choices"), "a list of 1 to 5 choices", reader->error);
    struct deed *deeds = ARENA_NEW(reader->arena, struct deed, list.count);
    event->id = node->name;
    for (event->deeds = deeds; event->deed_count < list.count; event->deed_count++)
        if (!read_deed(reader, &list.items[event->deed_count], deeds++))
            return false;
    return true;
}

bool campaign_read_rewards(const struct campaign_reader *reader, const struct node *root)
{
    struct campaign *campaign = reader->campaign;
    return READ_TABLE(reader, root, "rewards", MOST_REWARDS, read_reward, campaign->rewards,
                      campaign->reward_count) &&
           READ_ANY_TABLE(reader, root, "fighters", MOST_OFFERS, read_hero, campaign->heroes,
                          campaign->hero_count) &&
           READ_ANY_TABLE(reader, root, "events", MOST_LISTED, read_event, campaign->events,
                          campaign->event_count);
}
