#include "campaign/campaign_file.h"

#include <string.h>

#include "base/hash.h"
#include "campaign/campaign_check.h"
#include "content/catalogue.h"
#include "content/paths.h"
#include "content/yaml/document.h"

static const char *const lists[] = {"acts",   "ways",   "rewards", "tiers",    "foes",  "ranks",
                                    "traits", "armies", "starts",  "fighters", "events"};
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

/* Returns a kind of foe with documents in place of the names of its brain and its fighter, and with
 * the brain's words unless it has its own. */
static const struct node *embed_foe(struct arena *arena, const struct node *kind,
                                    struct error *error)
{
    const struct node *brain = node_get(kind, "brain"), *fighter = node_get(kind, "fighter");
    if (fighter && fighter->kind == NODE_TEXT) {
        const struct fighter_file *file =
            fighter_file_load(arena, fighter->text, fighter->place.file, error);
        if (!file) {
            error_prefix(error, fighter->place);
            return NULL;
        }
        kind = node_with(arena, kind, "fighter", file->document);
    }
    if (!brain || brain->kind == NODE_EMPTY)
        return kind;
    const struct node *root =
        brain->kind != NODE_TEXT
            ? brain
            : document_read_regular(
                  arena, catalogue_find(arena, BRAINS, brain->text, brain->place.file, error),
                  error);
    const struct brain_file *file = root ? brain_file_from_node(arena, root, error) : NULL;
    if (!file) {
        error_prefix(error, brain->place);
        return NULL;
    }
    struct node *documents = ARENA_NEW(arena, struct node, file->lineage.count);
    for (int i = 0; i < file->lineage.count; i++)
        documents[i] = *file->lineage.documents[i];
    if (!node_get(kind, "about") && node_get(root, "about"))
        kind = node_with(arena, kind, "about", node_get(root, "about"));
    if (!fighter && file->lineage.fighter)
        kind = node_with(arena, kind, "fighter", file->lineage.fighter->document);
    return node_with(
        arena, kind, "brain",
        &(struct node){NODE_LIST, file->lineage.count, documents, .place = brain->place});
}

/* Embeds every foe's files in the campaign's document, so that a run stores them with it. */
static const struct node *embed_foes(struct arena *arena, const struct node *root,
                                     struct error *error)
{
    const struct node *named = node_get(root, "foes"), *foes = named,
                      *rival = node_get(root, "rival");
    if (!named || named->kind != NODE_MAP || !rival)
        return root; /* for campaign_compile() to refuse */
    for (int i = 0; i < named->count; i++) {
        const struct node *kind = embed_foe(arena, &named->items[i], error);
        if (!kind)
            return NULL;
        foes = node_with(arena, foes, named->items[i].name, kind);
    }
    rival = embed_foe(arena, rival, error);
    return rival ? node_with(arena, node_with(arena, root, "foes", foes), "rival", rival) : NULL;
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
                     [FIGHT_BATTLE] = settings_for(arena, config, ARMY_BRAIN, SCOPE_PLAYER),
                     [FIGHT_ENCOUNTER] = settings_for(arena, config, WARBAND_BRAIN, SCOPE_PLAYER)}};
    const struct rules usual = settings_default().rules;
    sources.is_changed = sources.settings[FIGHT_BATTLE].count > 0 ||
                         sources.settings[FIGHT_ENCOUNTER].count > 0 ||
                         memcmp(&sources.rules, &usual, sizeof usual) != 0;
    return sources;
}

static const struct campaign *load(struct arena *arena, const struct request *request,
                                   const struct config *config, struct error *error)
{
    struct campaign_sources sources = configured(arena, config);
    bool is_amended = false;
    const struct brain_file *army = brain_file_load(arena, ARMY_BRAIN ":" SHIPPED_WORD, error);
    const struct brain_file *warband =
        army ? brain_file_load(arena, WARBAND_BRAIN ":" SHIPPED_WORD, error) : NULL;
    if (!warband ||
        !(sources.campaign = load_document(arena, request, &CAMPAIGN_FILE, &is_amended, error)) ||
        !(sources.campaign = embed_foes(arena, sources.campaign, error)) ||
        !(sources.fields = load_document(arena, request, &FIELDS_FILE, &is_amended, error)) ||
        !(sources.armoury = load_document(arena, request, &ARMOURY_FILE, &is_amended, error)) ||
        !(sources.judge =
              document_read(arena, paths_shipped(arena, "judges/standard.yaml"), error)))
        return NULL;
    sources.army = army->lineage;
    sources.warband = warband->lineage;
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
