#include "campaign/road.h"

#include "campaign/run_rng.h"

static bool is_used_up(const struct run *run, int gained_at, int stop)
{
    const struct stop *stops = run->campaign->stops;
    for (int between = gained_at + 1; between < stop; between++)
        if (stops[between].fight == stops[stop].fight)
            return true;
    return false;
}

static void hold(struct holdings *holdings, const struct run *run, const struct modifier *modifier,
                 int gained_at, int stop)
{
    if (modifier->lasts || (terms_bear_on(&modifier->does, run->campaign->stops[stop].fight) &&
                            !is_used_up(run, gained_at, stop)))
        holdings->modifiers[holdings->count++] = modifier;
}

/* Returns the spoils and rewards that apply to the fight at `stop`, the oldest first. */
static struct holdings road_holdings(const struct run *run, int stop)
{
    struct holdings holdings = {0};
    for (int at = 0; at < min_int(stop, run_fought(run)); at++) {
        const struct stop_record *stop_record = &run->stop_records[at];
        if (stop_record->result.won)
            hold(&holdings, run, &road_met(run, at).way->spoils, at, stop);
        if (stop_record->reward != NO_REWARD)
            hold(&holdings, run, &run->campaign->rewards[stop_record->reward].modifier, at, stop);
    }
    return holdings;
}

static bool has(const struct holdings *holdings, const struct modifier *modifier)
{
    for (int i = 0; i < holdings->count; i++)
        if (holdings->modifiers[i] == modifier)
            return true;
    return false;
}

struct holdings road_all_held(const struct run *run)
{
    struct holdings all = {0};
    bool is_counted[FIGHTS] = {false};
    for (int stop = run_fought(run); stop < run->campaign->stop_count; stop++) {
        bool *counted = &is_counted[run->campaign->stops[stop].fight];
        const struct holdings next = *counted ? (struct holdings){0} : road_holdings(run, stop);
        *counted = true;
        for (int i = 0; i < next.count; i++)
            if (!has(&all, next.modifiers[i]))
                all.modifiers[all.count++] = next.modifiers[i];
    }
    return all;
}

/* With a NULL way, before one is chosen. What the player has earned comes last, so that it wins. */
static struct terms sum_terms(struct arena *arena, const struct run *run, int stop,
                              const struct way *way)
{
    const struct campaign *campaign = run->campaign;
    const struct holdings holdings = road_holdings(run, stop);
    struct terms sum = campaign->always;
    terms_add(arena, &sum, &campaign->stops[stop].does);
    for (int tier = 0; tier < run->start.tier; tier++)
        terms_add(arena, &sum, &campaign->tiers[tier].does);
    if (way)
        terms_add(arena, &sum, &way->modifier.does);
    for (int i = 0; i < holdings.count; i++)
        terms_add(arena, &sum, &holdings.modifiers[i]->does);
    return sum;
}

struct terms road_terms(struct arena *arena, const struct run *run, const struct meeting *meeting)
{
    return sum_terms(arena, run, meeting->stop, meeting->way);
}

static bool is_promised(const struct holdings *holdings, enum fight fight, const char *setting)
{
    struct arena arena = {0};
    bool promised = false;
    for (int i = 0; !promised && i < holdings->count; i++) {
        const struct node *keys = holdings->modifiers[i]->does.mind[fight];
        promised = keys && node_get(node_flatten(&arena, keys, &(struct error){0}), setting);
    }
    arena_free(&arena);
    return promised;
}

void road_apply_settings(const struct run *run, int stop, struct settings *settings)
{
    const enum fight fight = run->campaign->stops[stop].fight;
    const struct assignments list = run->campaign->sources.settings[fight];
    const struct holdings holdings = road_holdings(run, stop);
    for (int i = 0; i < list.count; i++)
        if (!is_promised(&holdings, fight, list.items[i].setting->name))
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

/* Kinds and names are dealt from packs, so that a run repeats none until it has had them all. */
static int place_in_pack(const struct campaign *campaign, int stop, int way)
{
    int earlier = 0, alike = 0;
    for (int at = 0; at < campaign->stop_count; at++) {
        const bool is_alike = campaign->stops[at].fight == campaign->stops[stop].fight;
        earlier += is_alike && at < stop;
        alike += is_alike;
    }
    return way < 2 ? 2 * earlier + way : alike * way + earlier;
}

struct meeting road_meeting(const struct run *run, int stop, int way)
{
    const struct campaign *campaign = run->campaign;
    const struct choices ways = campaign->stops[stop].ways;
    const uint64_t seed = run->start.seed;
    const int place = place_in_pack(campaign, stop, way);
    struct meeting meeting = {
        stop, way,
        &campaign->ways[ways.of[lots_deal(run_rng(seed, RUN_STREAM_WAYS, stop), ways.count, way)]],
        .is_rival = stop == campaign->stop_count - 1};
    const struct names names = meeting.is_rival ? campaign->rival_names : campaign->foe_names;
    meeting.name = names_at(names, lots_deal(run_rng(seed, RUN_STREAM_FOE_NAMES, 0), names.count,
                                             meeting.is_rival ? 0 : stop * MOST_WAYS + way));
    if (meeting.is_rival)
        meeting.foe = &campaign->rival;
    else if (campaign->stops[stop].fight == FIGHT_DUEL)
        meeting.foe = &campaign->foes[lots_deal(run_rng(seed, RUN_STREAM_FOE_KINDS, 0),
                                                campaign->foe_count, place)];
    else
        meeting.army = &campaign->armies[lots_deal(run_rng(seed, RUN_STREAM_ARMY_KINDS, 0),
                                                   campaign->army_count, place)];
    return meeting;
}

/* Of that kind if there is one to be had, and else of any. */
static int draw_offer(const struct run *run, const struct holdings *barred, enum reward_kind kind,
                      struct rng *rng)
{
    const struct campaign *campaign = run->campaign;
    const struct rng shuffle = {rng_next(rng)};
    int stand_in = NO_REWARD;
    for (int i = 0; i < campaign->reward_count; i++) {
        const int number = lots_deal(shuffle, campaign->reward_count, i);
        const struct reward *reward = &campaign->rewards[number];
        if (run->stop + 1 < reward->from || run->stop + 1 > reward->until ||
            has(barred, &reward->modifier))
            continue;
        if (reward->kind == kind)
            return number;
        stand_in = stand_in == NO_REWARD ? number : stand_in;
    }
    return stand_in;
}

struct offers road_offers(const struct run *run)
{
    const struct meeting meeting = road_met(run, run->stop);
    const struct choices kinds = meeting.way->offers;
    const int wanted = min_int(amount_at(run, run->stop, meeting.way, TERM_OFFERS), MOST_OFFERS);
    struct rng rng =
        run_rng(run->start.seed, RUN_STREAM_OFFERS, run->stop * MOST_WAYS + meeting.number);
    /* A second of what is still held would mostly add nothing. */
    struct holdings barred = road_all_held(run);
    struct offers offers = {0};
    for (int i = 0; i < wanted && kinds.count > 0; i++) {
        const int reward =
            draw_offer(run, &barred, (enum reward_kind)kinds.of[i % kinds.count], &rng);
        if (reward == NO_REWARD)
            break;
        offers.reward[offers.count++] = reward;
        barred.modifiers[barred.count++] = &run->campaign->rewards[reward].modifier;
    }
    return offers;
}
