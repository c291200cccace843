#include "campaign/road.h"

#include <stdlib.h>

#include "campaign/loadout.h"
#include "campaign/run_rng.h"

static const struct way *way_at(const struct run *run, int stop, int way)
{
    const struct choices ways = run->campaign->stops[stop].ways;
    return &run->campaign->ways[ways.of[shuffled_index(
        run_rng(run->start.seed, RUN_STREAM_WAYS, stop), ways.count, way)]];
}

/* Until a way is chosen there, a stop is taken to have its own kind of fight. */
static enum fight fight_at(const struct run *run, int stop)
{
    const struct stop *own = &run->campaign->stops[stop];
    const bool is_chosen = stop < run->stop || (stop == run->stop && run->phase != RUN_AT_FORK);
    return is_chosen ? way_fight(way_at(run, stop, run->stop_records[stop].way), own) : own->fight;
}

/* A fight that is asked about, which need not be that of the way that is chosen. */
struct occasion {
    const struct run *run;
    int stop;
    enum fight fight;
};

/* Whether there was a fight of the same kind since the modifier was gained. */
static bool is_used_up(struct occasion occasion, int gained_at)
{
    for (int between = gained_at + 1; between < occasion.stop; between++)
        if (fight_at(occasion.run, between) == occasion.fight)
            return true;
    return false;
}

static void add_if_active(struct modifier_list *held, struct occasion occasion,
                          const struct modifier *modifier, int gained_at)
{
    if (modifier->lasts ||
        (terms_affect(&modifier->does, occasion.fight) && !is_used_up(occasion, gained_at)))
        held->modifiers[held->count++] = modifier;
}

/* Returns the spoils, deeds and rewards that apply to a fight, the oldest first. */
static struct modifier_list held_for(struct occasion occasion)
{
    const struct run *run = occasion.run;
    const struct gain *gain = run->gains;
    struct modifier_list held = {0};
    for (int at = BEFORE_THE_ROAD; at < min_int(occasion.stop, run->stop + 1); at++) {
        const struct stop_record *record = at == BEFORE_THE_ROAD ? NULL : &run->stop_records[at];
        if (record && record->result.won)
            add_if_active(&held, occasion, &way_at(run, at, record->way)->spoils, at);
        if (record && record->deed)
            add_if_active(&held, occasion, &record->deed->modifier, at);
        for (; gain < run->gains + run->gain_count && gain->stop == at; gain++)
            if (!gain->is_given_up)
                add_if_active(&held, occasion, &run->campaign->rewards[gain->reward].modifier, at);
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
    const int ahead = run->stop + (run->phase > RUN_FIGHTING && run->phase != RUN_AT_START);
    struct modifier_list all = {0};
    for (enum fight fight = 0; fight < FIGHTS; fight++) {
        const struct modifier_list next =
            campaign_next_with(run->campaign, ahead, fight) < run->campaign->stop_count
                ? held_for((struct occasion){run, ahead, fight})
                : (struct modifier_list){0};
        for (int i = 0; i < next.count; i++)
            if (!has(&all, next.modifiers[i]))
                all.modifiers[all.count++] = next.modifiers[i];
    }
    return all;
}

/* The site has no way before one is chosen. What is held is added last, so that it wins. */
struct terms road_terms(struct arena *arena, const struct run *run, const struct site *site)
{
    const struct campaign *campaign = run->campaign;
    const struct modifier_list held = held_for((struct occasion){run, site->stop, site->fight});
    struct terms sum = campaign->always;
    if (site->foe)
        terms_add(arena, &sum, &site->foe->does);
    terms_add(arena, &sum, &campaign->stops[site->stop].does);
    for (int tier = 0; tier < run->start.tier; tier++)
        terms_add(arena, &sum, &campaign->tiers[tier].does);
    if (site->way)
        terms_add(arena, &sum, &site->way->modifier.does);
    for (int i = 0; i < held.count; i++)
        terms_add(arena, &sum, &held.modifiers[i]->does);
    return sum;
}

static int amount_at(const struct run *run, const struct site *site, enum term term)
{
    struct arena arena = {0};
    const struct terms terms = road_terms(&arena, run, site);
    arena_free(&arena);
    return terms_amount(&terms, term);
}

int road_amount(const struct run *run, enum term term)
{
    const struct site site = road_chosen(run, run->stop);
    return amount_at(run, &site, term);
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

void road_apply_settings(const struct run *run, const struct site *site, struct settings *settings)
{
    const struct assignments list = run->campaign->sources.settings[site->fight];
    const struct modifier_list held = held_for((struct occasion){run, site->stop, site->fight});
    for (int i = 0; i < list.count; i++)
        if (!is_overridden(&held, site->fight, list.items[i].setting->name))
            settings_assign(settings, &list.items[i]);
}

static int most_ways(const struct campaign *campaign, int stop)
{
    return min_int(campaign->stops[stop].ways.count, MOST_WAYS);
}

int road_ways(const struct run *run, int stop)
{
    const struct site fork = {stop, .fight = run->campaign->stops[stop].fight};
    return clamp_int(amount_at(run, &fork, TERM_WAYS), 1, most_ways(run->campaign, stop));
}

bool road_is_junction(const struct run *run, int stop)
{
    return !run->campaign->is_branching || stop == 0 ||
           road_ways(run, stop - 1) != road_ways(run, stop);
}

/* Each way leads straight on. Between two neighbours one path crosses over, or both do. */
bool road_leads(const struct run *run, int stop, int from, int to)
{
    enum { CROSSES_DOWN, CROSSES_UP, CROSSES_BOTH, CROSSINGS };
    if (from == to || road_is_junction(run, stop))
        return true;
    struct rng rng =
        run_rng(run->start.seed, RUN_STREAM_PATHS, stop * MOST_WAYS + min_int(from, to));
    return abs(from - to) == 1 &&
           rng_below(&rng, CROSSINGS) != (to > from ? CROSSES_UP : CROSSES_DOWN);
}

bool road_is_open(const struct run *run, int way)
{
    const int ways = road_ways(run, run->stop);
    /* The way that was taken may have been one that a reward has ceased to add. */
    const int from = run->stop > 0 ? min_int(run->stop_records[run->stop - 1].way, ways - 1) : 0;
    return way >= 0 && way < ways && road_leads(run, run->stop, from, way);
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

/* With `kinds`, every fork draws from the same few, so that the player meets them again. */
static const struct foe_kind *foe_at(const struct run *run, int stop, int way)
{
    const struct campaign *campaign = run->campaign;
    const uint64_t seed = run->start.seed;
    const int kinds = min_int(terms_amount(&campaign->always, TERM_KINDS), campaign->foe_count);
    const int place =
        kinds > 0 ? shuffled_index(run_rng(seed, RUN_STREAM_FOE_KINDS, 1 + stop), kinds, way)
                  : shuffle_position(campaign, stop, way);
    return &campaign->foes[shuffled_index(run_rng(seed, RUN_STREAM_FOE_KINDS, 0),
                                          campaign->foe_count, place)];
}

/* A way's events are dealt out over the whole map, so that none repeats until all are used. */
static const struct road_event *event_at(const struct run *run, const struct site *site)
{
    const struct choices events = site->way->events;
    int earlier = 0;
    for (int stop = 0; stop <= site->stop; stop++)
        for (int way = 0; way < (stop < site->stop ? most_ways(run->campaign, stop) : site->number);
             way++)
            earlier += way_at(run, stop, way) == site->way;
    return &run->campaign->events[events.of[shuffled_index(
        run_rng(run->start.seed, RUN_STREAM_EVENTS, 0), events.count, earlier)]];
}

struct site road_site(const struct run *run, int stop, int way)
{
    const struct campaign *campaign = run->campaign;
    const uint64_t seed = run->start.seed;
    struct site site = {stop, way, .way = way_at(run, stop, way)};
    site.fight = way_fight(site.way, &campaign->stops[stop]);
    site.is_rival =
        site.fight == FIGHT_DUEL && (site.way->is_rival || stop == campaign->stop_count - 1);
    const struct names names = site.is_rival ? campaign->rival_names : campaign->foe_names;
    site.name = names_at(names, shuffled_index(run_rng(seed, RUN_STREAM_FOE_NAMES, 0), names.count,
                                               site.is_rival ? 0 : stop * MOST_WAYS + way));
    if (site.fight == FIGHT_DUEL)
        site.foe = site.is_rival ? &campaign->rival : foe_at(run, stop, way);
    else if (site.fight == FIGHT_BATTLE)
        site.army = &campaign->armies[shuffled_index(run_rng(seed, RUN_STREAM_ARMY_KINDS, 0),
                                                     campaign->army_count,
                                                     shuffle_position(campaign, stop, way))];
    else if (site.fight == FIGHT_NONE && site.way->events.count > 0)
        site.event = event_at(run, &site);
    return site;
}

struct drawing {
    const struct run *run;
    bool is_for_sale;
    struct modifier_list excluded;
    struct rng rng;
};

static bool is_available(const struct drawing *drawing, int number)
{
    const struct run *run = drawing->run;
    const struct reward *reward = &run->campaign->rewards[number];
    return run->stop + 1 >= reward->from && run->stop + 1 <= reward->until && reward->is_offered &&
           (reward->price > 0 || !drawing->is_for_sale) &&
           !has(&drawing->excluded, &reward->modifier) && loadout_admits(run, number);
}

/* Returns a reward of that kind if one is available, or else of any kind, or NO_REWARD. */
static int draw_offer(struct drawing *drawing, enum reward_kind kind)
{
    const struct campaign *campaign = drawing->run->campaign;
    const struct rng shuffle = {rng_next(&drawing->rng)};
    int fallback = NO_REWARD;
    for (int i = 0; i < campaign->reward_count; i++) {
        const int number = shuffled_index(shuffle, campaign->reward_count, i);
        if (!is_available(drawing, number))
            continue;
        if (campaign->rewards[number].kind == kind)
            return number;
        fallback = fallback == NO_REWARD ? number : fallback;
    }
    return fallback;
}

static struct offers draw_offers(const struct run *run, struct choices kinds, int wanted,
                                 bool is_for_sale)
{
    /* A second copy of a modifier that is still held would mostly add nothing. */
    struct drawing drawing = {run, is_for_sale, road_held_modifiers(run),
                              run_rng(run->start.seed, RUN_STREAM_OFFERS,
                                      run->stop * MOST_WAYS + run->stop_records[run->stop].way)};
    struct offers offers = {0};
    for (int i = 0; i < min_int(wanted, MOST_OFFERS) && kinds.count > 0; i++) {
        const int reward = draw_offer(&drawing, (enum reward_kind)kinds.of[i % kinds.count]);
        if (reward == NO_REWARD)
            break;
        offers.reward[offers.count++] = reward;
        drawing.excluded.modifiers[drawing.excluded.count++] =
            &run->campaign->rewards[reward].modifier;
    }
    return offers;
}

struct offers road_prize(const struct run *run, struct choices kinds)
{
    return draw_offers(run, kinds, road_amount(run, TERM_OFFERS), false);
}

struct offers road_stock(const struct run *run, struct choices kinds)
{
    return draw_offers(run, kinds, kinds.count, true);
}
