#include "campaign/campaign_parts.h"

static bool read_way(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name", "about", "does", "spoils", "offers"};
    static const char *const spoils_keys[] = {"name", "about", "lasts", "does"};
    const struct node *spoils = node_get(node, "spoils");
    struct way *way = row;
    way->id = node->name;
    return modifier_read(node, NAMES(keys), &way->modifier, reader->error) &&
           (!spoils || modifier_read(spoils, NAMES(spoils_keys), &way->spoils, reader->error)) &&
           (!node_get(node, "offers") ||
            campaign_read_choices(reader, node, "offers", "kind of reward",
                                  NAMES(reward_kind_names), &way->offers));
}

static bool read_stop(const struct campaign_reader *reader, const struct node *node,
                      struct stop *stop)
{
    static const char *const keys[] = {"fight", "ways", "does"};
    const struct campaign *campaign = reader->campaign;
    int fight = FIGHT_DUEL;
    const bool ok =
        node_has_only(node, NAMES(keys), reader->error) &&
        node_choice(node_get(node, "fight"), "fight", NAMES(fight_names), &fight, reader->error) &&
        campaign_read_choices(
            reader, node, "ways", "way",
            (struct names){&campaign->ways->id, campaign->way_count, sizeof *campaign->ways},
            &stop->ways) &&
        terms_read(node_get(node, "does"), &stop->does, reader->error);
    stop->fight = (enum fight)fight;
    return ok;
}

static bool read_acts(const struct campaign_reader *reader, const struct node *root)
{
    struct campaign *campaign = reader->campaign;
    struct node_list acts;
    if (!campaign_read_entries(reader, root, "acts", MOST_STOPS, &acts))
        return false;
    struct stop *stops = ARENA_NEW(reader->arena, struct stop, MOST_STOPS);
    campaign->stops = stops;
    for (int act = 0; act < acts.count; act++) {
        const struct node_list list = node_as_list(&acts.items[act]);
        if (list.count == 0)
            return node_expected(&acts.items[act], "a list of stops", reader->error);
        for (int i = 0; i < list.count; i++) {
            if (campaign->stop_count == MOST_STOPS)
                return error_at(reader->error, list.items[i].place,
                                "too many stops; the limit is %d", MOST_STOPS);
            struct stop *stop = &stops[campaign->stop_count++];
            *stop = (struct stop){.act = acts.items[act].name, .act_number = act};
            if (!read_stop(reader, &list.items[i], stop))
                return false;
        }
    }
    return stops[campaign->stop_count - 1].fight == FIGHT_DUEL ||
           error_at(reader->error, acts.items[acts.count - 1].place,
                    "the road ends with a battle; expected a duel, which is the rival's");
}

static bool read_reward(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name", "about", "kind", "lasts", "does", "from", "until"};
    struct error *error = reader->error;
    struct reward *reward = row;
    int kind = REWARD_EDGE;
    *reward = (struct reward){node->name, .from = 1, .until = MOST_STOPS};
    const bool ok =
        modifier_read(node, NAMES(keys), &reward->modifier, error) &&
        node_need(node, "kind", error) && node_need(node, "does", error) &&
        node_choice(node_get(node, "kind"), "kind of reward", NAMES(reward_kind_names), &kind,
                    error) &&
        node_int(node_get(node, "from"), 1, MOST_STOPS, &reward->from, error) &&
        node_int(node_get(node, "until"), reward->from, MOST_STOPS, &reward->until, error);
    reward->kind = (enum reward_kind)kind;
    return ok;
}

static bool read_tier(const struct campaign_reader *reader, const struct node *node, void *row)
{
    static const char *const keys[] = {"name", "about", "does"};
    return modifier_read(node, NAMES(keys), row, reader->error);
}

bool campaign_read_road(const struct campaign_reader *reader, const struct node *root)
{
    struct campaign *campaign = reader->campaign;
    return READ_TABLE(reader, root, "ways", MOST_LISTED, read_way, campaign->ways,
                      campaign->way_count) &&
           read_acts(reader, root) &&
           READ_TABLE(reader, root, "rewards", MOST_REWARDS, read_reward, campaign->rewards,
                      campaign->reward_count) &&
           READ_TABLE(reader, root, "tiers", MOST_TIERS, read_tier, campaign->tiers,
                      campaign->tier_count);
}
