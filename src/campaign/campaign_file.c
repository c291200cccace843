#include "campaign/campaign_file.h"

#include <string.h>

#include "base/hash.h"
#include "campaign/campaign_check.h"
#include "content/catalogue.h"
#include "content/paths.h"
#include "content/yaml/document.h"

#define ARMY_BRAIN "marshal"

static const char *const lists[] = {"acts",  "ways",   "rewards", "tiers", "foes",
                                    "ranks", "traits", "armies",  "starts"};
const struct amendable CAMPAIGN_FILE = {"campaign.yaml", {lists, COUNT_OF(lists), sizeof *lists}};

struct request {
    enum data_source source;
    const struct amendable *replaced; /* the file that `own` amends, or NULL */
    const struct node *own;
};

/* Returns the document with any amendment. Sets `is_changed` if that differs from the shipped. */
static const struct node *load_document(struct arena *arena, const struct request *request,
                                        const struct amendable *file, bool *is_changed,
                                        struct error *error)
{
    const struct node *shipped = amendable_load(arena, file, DATA_SHIPPED, error);
    const bool is_replaced = file == request->replaced;
    if (!shipped ||
        (!is_replaced && (request->source == DATA_SHIPPED || !amendment_path(arena, file))))
        return shipped;
    const struct node *amended = is_replaced ? amendable_load_with(arena, file, request->own, error)
                                             : amendable_load(arena, file, DATA_WITH_USERS, error);
    if (amended && node_hash(HASH_START, amended) != node_hash(HASH_START, shipped))
        *is_changed = true;
    return amended;
}

/* Returns the config's settings in `scopes` for the named brain or, with NULL, for all brains. */
static struct assignments settings_for(struct arena *arena, const struct config *config,
                                       const char *brain, unsigned scopes)
{
    struct assignment *items = ARENA_NEW(arena, struct assignment, settings_count);
    int count = 0;
    for (int i = 0; i < settings_count; i++) {
        const struct assignment *winner = config_winner(config, &settings_table[i], brain);
        if (winner && settings_table[i].scope & scopes)
            items[count++] = *winner;
    }
    return (struct assignments){items, count};
}

static struct campaign_sources configured(struct arena *arena, const struct config *config)
{
    struct campaign_sources sources = {
        .rules = config_settings(config).rules,
        .settings = {[FIGHT_DUEL] = settings_for(arena, config, NULL, SCOPE_MIND),
                     [FIGHT_BATTLE] = settings_for(arena, config, ARMY_BRAIN, SCOPE_PLAYER)}};
    const struct rules usual = settings_default().rules;
    sources.is_changed = sources.settings[FIGHT_BATTLE].count > 0 ||
                         memcmp(&sources.rules, &usual, sizeof usual) != 0;
    return sources;
}

static const struct campaign *load(struct arena *arena, const struct request *request,
                                   const struct config *config, struct error *error)
{
    struct campaign_sources sources = configured(arena, config);
    bool is_amended = false;
    const struct brain_file *army = brain_file_load(arena, ARMY_BRAIN ":" SHIPPED_WORD, error);
    if (!army ||
        !(sources.campaign = load_document(arena, request, &CAMPAIGN_FILE, &is_amended, error)) ||
        !(sources.fields = load_document(arena, request, &FIELDS_FILE, &is_amended, error)) ||
        !(sources.armoury = load_document(arena, request, &ARMOURY_FILE, &is_amended, error)) ||
        !(sources.judge =
              document_read(arena, paths_shipped(arena, "judges/standard.yaml"), error)))
        return NULL;
    sources.army = army->lineage;
    sources.is_changed = sources.is_changed || is_amended;
    const struct campaign *campaign = campaign_compile(arena, &sources, error);
    return campaign && (!is_amended || campaign_check(campaign, error)) ? campaign : NULL;
}

const struct campaign *campaign_load(struct arena *arena, enum data_source source,
                                     const struct config *config, struct error *error)
{
    return load(arena, &(struct request){.source = source},
                source == DATA_SHIPPED ? &(struct config){0} : config, error);
}

const struct campaign *campaign_load_with(struct arena *arena, const struct amendable *file,
                                          const struct node *own, struct error *error)
{
    return load(arena, &(struct request){DATA_WITH_USERS, file, own}, &(struct config){0}, error);
}
