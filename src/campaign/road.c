#include "campaign/road.h"

#include "campaign/lots.h"

static bool is_used_up(const struct run *run, int gained_at, int stop)
{
    const struct stop *stops = run->book->stops;
    for (int between = gained_at + 1; between < stop; between++)
        if (stops[between].fight == stops[stop].fight)
            return true;
    return false;
}

static void hold(struct holdings *holdings, const struct run *run, const struct twist *twist,
                 int gained_at, int stop)
{
    if (twist->lasts || (terms_bear_on(&twist->does, run->book->stops[stop].fight) &&
                         !is_used_up(run, gained_at, stop)))
        holdings->twists[holdings->count++] = twist;
}

struct holdings road_holdings(const struct run *run, int stop)
{
    struct holdings holdings = {0};
    for (int at = 0; at < min_int(stop, run_fought(run)); at++) {
        const struct passage *passage = &run->passages[at];
        if (passage->account.won)
            hold(&holdings, run, &road_met(run, at).way->spoils, at, stop);
        if (passage->reward != NO_REWARD)
            hold(&holdings, run, &run->book->rewards[passage->reward].twist, at, stop);
    }
    return holdings;
}

static bool has(const struct holdings *holdings, const struct twist *twist)
{
    for (int i = 0; i < holdings->count; i++)
        if (holdings->twists[i] == twist)
            return true;
    return false;
}

struct holdings road_all_held(const struct run *run)
{
    struct holdings all = {0};
    bool is_counted[FIGHTS] = {false};
    for (int stop = run_fought(run); stop < run->book->stop_count; stop++) {
        bool *counted = &is_counted[run->book->stops[stop].fight];
        const struct holdings next = *counted ? (struct holdings){0} : road_holdings(run, stop);
        *counted = true;
        for (int i = 0; i < next.count; i++)
            if (!has(&all, next.twists[i]))
                all.twists[all.count++] = next.twists[i];
    }
    return all;
}

/* With a NULL way, before one is chosen. What the player has earned comes last, so that it wins. */
static struct terms sum_terms(struct arena *arena, const struct run *run, int stop,
                              const struct way *way)
{
    const struct book *book = run->book;
    const struct holdings holdings = road_holdings(run, stop);
    struct terms sum = book->always;
    terms_add(arena, &sum, &book->stops[stop].does);
    for (int tier = 0; tier < run->start.tier; tier++)
        terms_add(arena, &sum, &book->tiers[tier].does);
    if (way)
        terms_add(arena, &sum, &way->twist.does);
    for (int i = 0; i < holdings.count; i++)
        terms_add(arena, &sum, &holdings.twists[i]->does);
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
        const struct node *keys = holdings->twists[i]->does.mind[fight];
        promised = keys && node_get(node_flatten(&arena, keys, &(struct error){0}), setting);
    }
    arena_free(&arena);
    return promised;
}

void road_apply_settings(const struct run *run, int stop, struct settings *settings)
{
    const enum fight fight = run->book->stops[stop].fight;
    const struct assignments list = run->book->sources.settings[fight];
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
                     min_int(run->book->stops[stop].ways.count, MOST_WAYS));
}

/* Kinds and names are dealt from packs, so that a run repeats none until it has had them all. */
static int place_in_pack(const struct book *book, int stop, int way)
{
    int earlier = 0, alike = 0;
    for (int at = 0; at < book->stop_count; at++) {
        const bool is_alike = book->stops[at].fight == book->stops[stop].fight;
        earlier += is_alike && at < stop;
        alike += is_alike;
    }
    return way < 2 ? 2 * earlier + way : alike * way + earlier;
}

struct meeting road_meeting(const struct run *run, int stop, int way)
{
    const struct book *book = run->book;
    const struct choices ways = book->stops[stop].ways;
    const uint64_t seed = run->start.seed;
    const int place = place_in_pack(book, stop, way);
    struct meeting meeting = {
        stop, way, &book->ways[ways.of[lots_deal(lots_for(seed, LOT_WAYS, stop), ways.count, way)]],
        .is_rival = stop == book->stop_count - 1};
    const struct names names = meeting.is_rival ? book->rival_names : book->foe_names;
    meeting.name = names_at(names, lots_deal(lots_for(seed, LOT_FOE_NAMES, 0), names.count,
                                             meeting.is_rival ? 0 : stop * MOST_WAYS + way));
    if (meeting.is_rival)
        meeting.foe = &book->rival;
    else if (book->stops[stop].fight == FIGHT_DUEL)
        meeting.foe =
            &book->foes[lots_deal(lots_for(seed, LOT_FOE_KINDS, 0), book->foe_count, place)];
    else
        meeting.army =
            &book->armies[lots_deal(lots_for(seed, LOT_ARMY_KINDS, 0), book->army_count, place)];
    return meeting;
}

/* Of that kind if there is one to be had, and else of any. */
static int draw_offer(const struct run *run, const struct holdings *barred, enum reward_kind kind,
                      struct rng *rng)
{
    const struct book *book = run->book;
    const struct rng shuffle = {rng_next(rng)};
    int stand_in = NO_REWARD;
    for (int i = 0; i < book->reward_count; i++) {
        const int number = lots_deal(shuffle, book->reward_count, i);
        const struct reward *reward = &book->rewards[number];
        if (run->stop + 1 < reward->from || run->stop + 1 > reward->until ||
            has(barred, &reward->twist))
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
    struct rng rng = lots_for(run->start.seed, LOT_OFFERS, run->stop * MOST_WAYS + meeting.number);
    /* A second of what is still held would mostly add nothing. */
    struct holdings barred = road_all_held(run);
    struct offers offers = {0};
    for (int i = 0; i < wanted && kinds.count > 0; i++) {
        const int reward =
            draw_offer(run, &barred, (enum reward_kind)kinds.of[i % kinds.count], &rng);
        if (reward == NO_REWARD)
            break;
        offers.reward[offers.count++] = reward;
        barred.twists[barred.count++] = &run->book->rewards[reward].twist;
    }
    return offers;
}
