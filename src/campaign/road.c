#include "campaign/road.h"

#include "campaign/run_rng.h"

/* Whether there was a fight of the same kind as `stop` since the modifier was gained. */
static bool is_used_up(const struct run *run, int gained_at, int stop)
{
    const struct stop *stops = run->campaign->stops;
    for (int between = gained_at + 1; between < stop; between++)
        if (stops[between].fight == stops[stop].fight)
            return true;
    return false;
}

static void add_if_active(struct modifier_list *held, const struct run *run,
                          const struct modifier *modifier, int gained_at, int stop)
{
    if (modifier->lasts || (terms_affect(&modifier->does, run->campaign->stops[stop].fight) &&
                            !is_used_up(run, gained_at, stop)))
        held->modifiers[held->count++] = modifier;
}

/* Returns the spoils and rewards that apply to the fight at `stop`, the oldest first. */
static struct modifier_list held_at(const struct run *run, int stop)
{
    struct modifier_list held = {0};
    for (int at = 0; at < min_int(stop, run_fought(run)); at++) {
        const struct stop_record *stop_record = &run->stop_records[at];
        if (stop_record->result.won)
            add_if_active(&held, run, &road_chosen(run, at).way->spoils, at, stop);
        if (stop_record->reward != NO_REWARD)
            add_if_active(&held, run, &run->campaign->rewards[stop_record->reward].modifier, at,
                          stop);
    }
    return held;
}

static bool has(const struct modifier_list *held, const struct modifier *modifier)
{
    for (int i = 0; i < held->count; i++)
        if (held->modifiers[i] == modifier)
            return true;
    return false;
}

struct modifier_list road_held_modifiers(const struct run *run)
{
    struct modifier_list all = {0};
    bool is_counted[FIGHTS] = {false};
    for (int stop = run_fought(run); stop < run->campaign->stop_count; stop++) {
        bool *counted = &is_counted[run->campaign->stops[stop].fight];
        const struct modifier_list next = *counted ? (struct modifier_list){0} : held_at(run, stop);
        *counted = true;
        for (int i = 0; i < next.count; i++)
            if (!has(&all, next.modifiers[i]))
                all.modifiers[all.count++] = next.modifiers[i];
    }
    return all;
}

/* `way` is NULL before one is chosen. Spoils and rewards are added last, so that they win. */
static struct terms sum_terms(struct arena *arena, const struct run *run, int stop,
                              const struct way *way)
{
    const struct campaign *campaign = run->campaign;
    const struct modifier_list held = held_at(run, stop);
    struct terms sum = campaign->always;
    terms_add(arena, &sum, &campaign->stops[stop].does);
    for (int tier = 0; tier < run->start.tier; tier++)
        terms_add(arena, &sum, &campaign->tiers[tier].does);
    if (way)
        terms_add(arena, &sum, &way->modifier.does);
    for (int i = 0; i < held.count; i++)
        terms_add(arena, &sum, &held.modifiers[i]->does);
    return sum;
}

struct terms road_terms(struct arena *arena, const struct run *run, const struct site *site)
{
    return sum_terms(arena, run, site->stop, site->way);
}

static bool is_overridden(const struct modifier_list *held, enum fight fight, const char *setting)
{
    struct arena arena = {0};
    bool overridden = false;
    for (int i = 0; !overridden && i < held->count; i++) {
        const struct node *keys = held->modifiers[i]->does.mind[fight];
        overridden = keys && node_get(node_flatten(&arena, keys, &(struct error){0}), setting);
    }
    arena_free(&arena);
    return overridden;
}

void road_apply_settings(const struct run *run, int stop, struct settings *settings)
{
    const enum fight fight = run->campaign->stops[stop].fight;
    const struct assignments list = run->campaign->sources.settings[fight];
    const struct modifier_list held = held_at(run, stop);
    for (int i = 0; i < list.count; i++)
        if (!is_overridden(&held, fight, list.items[i].setting->name))
            settings_assign(settings, &list.items[i]);
}

static int amount_at(const struct run *run, int stop, const struct way *way, enum term term)
{
    struct arena arena = {0};
    const struct terms terms = sum_terms(&arena, run, stop, way);
    arena_free(&arena);
    return terms_amount(&terms, term);
}

int road_ways(const struct run *run, int stop)
{
    return clamp_int(amount_at(run, stop, NULL, TERM_WAYS), 1,
                     min_int(run->campaign->stops[stop].ways.count, MOST_WAYS));
}

/* Returns the index into the shuffled kinds of foe or army. None repeats until all are used. */
static int shuffle_position(const struct campaign *campaign, int stop, int way)
{
    int earlier = 0, alike = 0;
    for (int at = 0; at < campaign->stop_count; at++) {
        const bool is_alike = campaign->stops[at].fight == campaign->stops[stop].fight;
        earlier += is_alike && at < stop;
        alike += is_alike;
    }
    return way < 2 ? 2 * earlier + way : alike * way + earlier;
}

struct site road_site(const struct run *run, int stop, int way)
{
    const struct campaign *campaign = run->campaign;
    const struct choices ways = campaign->stops[stop].ways;
    const uint64_t seed = run->start.seed;
    const int place = shuffle_position(campaign, stop, way);
    struct site site = {
        stop, way,
        &campaign
             ->ways[ways.of[shuffled_index(run_rng(seed, RUN_STREAM_WAYS, stop), ways.count, way)]],
        .is_rival = stop == campaign->stop_count - 1};
    const struct names names = site.is_rival ? campaign->rival_names : campaign->foe_names;
    site.name =
        names_at(names, shuffled_index(run_rng(seed, RUN_STREAM_FOE_NAMES, 0), names.count,
                                       site.is_rival ? 0 : stop * MOST_WAYS + way));
    if (site.is_rival)
        site.foe = &campaign->rival;
    else if (campaign->stops[stop].fight == FIGHT_DUEL)
        site.foe = &campaign->foes[shuffled_index(run_rng(seed, RUN_STREAM_FOE_KINDS, 0),
                                                      campaign->foe_count, place)];
    else
        site.army = &campaign->armies[shuffled_index(run_rng(seed, RUN_STREAM_ARMY_KINDS, 0),
                                                         campaign->army_count, place)];
    return site;
}

/* Returns a reward of that kind if one is available, or else of any kind, or NO_REWARD. */
static int draw_offer(const struct run *run, const struct modifier_list *excluded,
                      enum reward_kind kind, struct rng *rng)
{
    const struct campaign *campaign = run->campaign;
    const struct rng shuffle = {rng_next(rng)};
    int fallback = NO_REWARD;
    for (int i = 0; i < campaign->reward_count; i++) {
        const int number = shuffled_index(shuffle, campaign->reward_count, i);
        const struct reward *reward = &campaign->rewards[number];
        if (run->stop + 1 < reward->from || run->stop + 1 > reward->until ||
            has(excluded, &reward->modifier))
            continue;
        if (reward->kind == kind)
            return number;
        fallback = fallback == NO_REWARD ? number : fallback;
    }
    return fallback;
}

struct offers road_offers(const struct run *run)
{
    const struct site site = road_chosen(run, run->stop);
    const struct choices kinds = site.way->offers;
    const int wanted = min_int(amount_at(run, run->stop, site.way, TERM_OFFERS), MOST_OFFERS);
    struct rng rng =
        run_rng(run->start.seed, RUN_STREAM_OFFERS, run->stop * MOST_WAYS + site.number);
    /* A second copy of a modifier that is still held would mostly add nothing. */
    struct modifier_list excluded = road_held_modifiers(run);
    struct offers offers = {0};
    for (int i = 0; i < wanted && kinds.count > 0; i++) {
        const int reward =
            draw_offer(run, &excluded, (enum reward_kind)kinds.of[i % kinds.count], &rng);
        if (reward == NO_REWARD)
            break;
        offers.reward[offers.count++] = reward;
        excluded.modifiers[excluded.count++] = &run->campaign->rewards[reward].modifier;
    }
    return offers;
}
