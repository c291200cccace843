#include "campaign/run.h"

#include <time.h>

#include "campaign/road.h"

/* Changes the captain's health and heals. Health stays above 0, since only a duel can kill. */
static void mend(struct run *run, int hp, int heals)
{
    const struct rules *rules = &run->campaign->sources.rules;
    run->hp = clamp_int(run->hp + hp, 1, rules->hp);
    run->heals = clamp_int(run->heals + heals, 0, rules->heals);
}

static void apply_instant_terms(struct run *run, const struct terms *terms)
{
    mend(run, terms_amount(terms, TERM_MEND), terms_amount(terms, TERM_HEALS));
    company_recruit(&run->company, terms_amount(terms, TERM_RECRUITS));
    company_promote_lowest(&run->company, terms_amount(terms, TERM_PROMOTIONS));
}

uint64_t run_daily_seed(void)
{
    const time_t now = time(NULL);
    struct tm date = {0};
    localtime_r(&now, &date);
    const int digits = (1900 + date.tm_year) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (uint64_t)digits;
}

struct run run_new(const struct campaign *campaign, struct run_start start)
{
    const struct rules *rules = &campaign->sources.rules;
    struct run run = {campaign, start, .hp = rules->hp, .heals = rules->heals,
                      .company = company_new(campaign, start.seed)};
    for (int stop = 0; stop < MOST_STOPS; stop++)
        run.stop_records[stop].reward = NO_REWARD;
    apply_instant_terms(&run, &campaign->always);
    for (int tier = 0; tier < start.tier; tier++)
        apply_instant_terms(&run, &campaign->tiers[tier].does);
    apply_instant_terms(&run, &campaign->stops[0].does);
    return run;
}

bool run_was_aided(const struct run *run)
{
    for (int stop = 0; stop <= run->stop; stop++)
        if (run->stop_records[stop].result.delegated)
            return true;
    return false;
}

static void end(struct run *run, enum fate fate)
{
    run->phase = RUN_OVER;
    run->fate = fate;
}

static void next_stop(struct run *run)
{
    run->stop++;
    run->phase = RUN_AT_FORK;
    apply_instant_terms(run, &run_stop(run)->does);
}

static bool take_way(struct run *run, int way)
{
    if (run->phase != RUN_AT_FORK || way < 0 || way >= road_ways(run, run->stop))
        return false;
    run->stop_records[run->stop].way = way;
    apply_instant_terms(run, &road_chosen(run, run->stop).way->modifier.does);
    run->phase = run_stop(run)->fight == FIGHT_BATTLE ? RUN_DEPLOYING : RUN_FIGHTING;
    return true;
}

struct move run_as_deployed(const struct run *run)
{
    struct move move = {.kind = MOVE_DEPLOY};
    for (int i = 0; i < run->company.count; i++)
        move.stations[i] = run->company.soldiers[i].station;
    return move;
}

static bool deploy(struct run *run, const enum station stations[MOST_SOLDIERS])
{
    struct company company = run->company;
    for (int i = 0; i < company.count; i++)
        company.soldiers[i].station = stations[i];
    if (run->phase != RUN_DEPLOYING ||
        company_strength(&company).fielded < run->campaign->company.fewest)
        return false;
    run->company = company;
    run->phase = RUN_FIGHTING;
    return true;
}

static void after_duel(struct run *run, const struct terms *terms, struct stop_record *stop_record)
{
    const struct fight_result *result = &stop_record->result;
    run->hp = result->hp;
    run->heals = result->heals;
    if (!result->won || run->stop == run->campaign->stop_count - 1) {
        end(run, result->won ? FATE_WON : FATE_FELL);
        return;
    }
    mend(run,
         terms_amount(terms, TERM_REST_HP) +
             terms_times(terms, TERM_REST_HP_PER_READ, min_int(result->reads, MOST_READS_PAID)) +
             terms_times(terms, TERM_REST_HP_PER_HEALER, company_strength(&run->company).healers),
         terms_amount(terms, TERM_REST_HEALS));
    stop_record->mended = run->hp - result->hp;
}

static void after_battle(struct run *run, const struct terms *terms,
                         struct stop_record *stop_record)
{
    const struct fight_result *result = &stop_record->result;
    struct company *company = &run->company;
    const int hp = run->hp, count = company->count;
    stop_record->saved =
        company_after_battle(company, result->fell, terms_amount(terms, TERM_SAVED), run->stop);
    company_recruit(company, result->won ? terms_amount(terms, TERM_VOLUNTEERS) : 0);
    stop_record->joined = company->count - count;
    mend(run,
         terms_times(terms, TERM_FALL_HP, result->captain_fell) +
             terms_times(terms, TERM_DEFEAT_HP, !result->won),
         0);
    stop_record->mended = run->hp - hp;
    if (company_strength(company).standing < run->campaign->company.fewest)
        end(run, FATE_SCATTERED);
}

static bool finish_fight(struct run *run, const struct fight_result *result)
{
    if (run->phase != RUN_FIGHTING || result->rounds < 1)
        return false;
    struct arena arena = {0};
    const struct site site = road_chosen(run, run->stop);
    const struct terms terms = road_terms(&arena, run, &site);
    struct stop_record *stop_record = &run->stop_records[run->stop];
    stop_record->result = *result;
    (site.foe ? after_duel : after_battle)(run, &terms, stop_record);
    arena_free(&arena);
    if (run->phase == RUN_OVER)
        return true;
    if (result->won)
        apply_instant_terms(run, &site.way->spoils.does);
    if (result->won && road_offers(run).count > 0)
        run->phase = RUN_AT_REWARD;
    else
        next_stop(run);
    return true;
}

static bool take_reward(struct run *run, int reward)
{
    if (run->phase != RUN_AT_REWARD)
        return false;
    const struct offers offers = road_offers(run);
    bool is_offered = reward == NO_REWARD;
    for (int i = 0; i < offers.count; i++)
        is_offered = is_offered || offers.reward[i] == reward;
    if (!is_offered)
        return false;
    run->stop_records[run->stop].reward = reward;
    if (reward != NO_REWARD)
        apply_instant_terms(run, &run->campaign->rewards[reward].modifier.does);
    next_stop(run);
    return true;
}

bool run_move(struct run *run, const struct move *move)
{
    switch (move->kind) {
    case MOVE_WAY:
        return take_way(run, move->choice);
    case MOVE_DEPLOY:
        return deploy(run, move->stations);
    case MOVE_FOUGHT:
        return finish_fight(run, &move->result);
    case MOVE_REWARD:
        return take_reward(run, move->choice);
    case MOVE_GIVE_UP:
        break;
    }
    const bool is_open = run->phase != RUN_OVER;
    if (is_open)
        end(run, FATE_GAVE_UP);
    return is_open;
}
