#include "campaign/run.h"

#include <time.h>

#include "campaign/loadout.h"
#include "campaign/question.h"
#include "campaign/road.h"

enum { MOST_HP = 999 };

/* Changes the captain's health and heals. Health stays above 0, since only a duel can kill. */
static void mend(struct run *run, int hp, int heals)
{
    run->hp = clamp_int(run->hp + hp, 1, run->max_hp);
    run->heals = clamp_int(run->heals + heals, 0, run->most_heals);
}

static void apply_instant_terms(struct run *run, const struct terms *terms)
{
    /* A standard fighter's numbers are the game's. */
    const int growth = run->hero ? terms_amount(terms, TERM_MAX_HP) : 0;
    run->max_hp = growth ? clamp_int(run->max_hp + growth, 1, MOST_HP) : run->max_hp;
    mend(run, terms_amount(terms, TERM_MEND) + max_int(growth, 0), terms_amount(terms, TERM_HEALS));
    run->gold = max_int(run->gold + terms_amount(terms, TERM_GOLD), 0);
    run->hints = max_int(run->hints + terms_amount(terms, TERM_HINTS), 0);
    run->owed.improvements += max_int(terms_amount(terms, TERM_IMPROVEMENTS), 0);
    company_recruit(&run->company, terms_amount(terms, TERM_RECRUITS));
    if (run->campaign->company.player_promotes)
        run->owed.promotions += max_int(terms_amount(terms, TERM_PROMOTIONS), 0);
    else
        company_promote_lowest(&run->company, terms_amount(terms, TERM_PROMOTIONS));
}

static void add_gain(struct run *run, int reward, int stop)
{
    run->gains[run->gain_count++] = (struct gain){reward, .stop = stop};
    apply_instant_terms(run, &run->campaign->rewards[reward].modifier.does);
}

void run_grant(struct run *run, int reward)
{
    if (loadout_admits(run, reward) && loadout_clashes(run, reward).count == 0)
        add_gain(run, reward, run->stop - 1);
}

static void receive(struct run *run, int reward)
{
    if (question_needs_room(run, reward))
        run->owed.combo = reward;
    else
        add_gain(run, reward, run->stop);
}

/* `hero` is NULL if the campaign has none. */
static void set_out(struct run *run, const struct hero *hero)
{
    const struct campaign *campaign = run->campaign;
    const struct rules rules =
        hero ? build_rules(hero->build, &campaign->sources.rules) : campaign->sources.rules;
    run->hero = hero;
    run->phase = RUN_AT_FORK;
    run->hp = run->max_hp = rules.hp;
    run->heals = run->most_heals = rules.heals;
    for (int i = 0; hero && i < hero->holds.count; i++)
        run_grant(run, hero->holds.of[i]);
    apply_instant_terms(run, &campaign->always);
    for (int tier = 0; tier < run->start.tier; tier++)
        apply_instant_terms(run, &campaign->tiers[tier].does);
    apply_instant_terms(run, &campaign->stops[0].does);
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
    struct run run = {campaign, start, RUN_AT_START, .owed.combo = NO_REWARD,
                      .company = company_new(campaign, start.seed)};
    for (int stop = 0; stop < MOST_STOPS; stop++)
        run.stop_records[stop].reward = NO_REWARD;
    if (campaign->hero_count == 0)
        set_out(&run, NULL);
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

/* Enters the phase, if there is anything to ask in it. */
static bool asks(struct run *run, enum run_phase phase)
{
    run->phase = phase;
    return question_in(run, phase).count > 0;
}

/* Asks about the first thing that is owed, or else goes on to the next stop. */
static void settle(struct run *run)
{
    struct owed *owed = &run->owed;
    if ((owed->combo != NO_REWARD && asks(run, RUN_MAKING_ROOM)) ||
        (owed->promotions > 0 && asks(run, RUN_PROMOTING)) ||
        (owed->improvements > 0 && asks(run, RUN_IMPROVING)))
        return;
    if (owed->prize.count > 0) {
        run->phase = RUN_AT_REWARD;
        run->offers = road_prize(run, owed->prize);
        owed->prize.count = 0;
        if (run->offers.count > 0)
            return;
    }
    if (owed->trade && asks(run, RUN_TRADING))
        return;
    *owed = (struct owed){.combo = NO_REWARD};
    next_stop(run);
}

static bool take_way(struct run *run, int way)
{
    if (run->phase != RUN_AT_FORK || !road_is_open(run, way))
        return false;
    struct stop_record *record = &run->stop_records[run->stop];
    record->way = way;
    const struct site site = road_chosen(run, run->stop);
    apply_instant_terms(run, &site.way->modifier.does);
    record->hp = run->hp;
    record->max_hp = run->max_hp;
    run->hinted_round = 0;
    if (site.fight != FIGHT_NONE) {
        run->phase = site.fight == FIGHT_BATTLE ? RUN_DEPLOYING : RUN_FIGHTING;
    } else if (site.event) {
        run->phase = RUN_AT_EVENT;
    } else {
        run->phase = RUN_TRADING;
        run->offers = road_stock(run, site.way->sells);
        run->owed.trade = true;
        settle(run);
    }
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
    const struct held_combos held = loadout_combos(run);
    for (int i = 0; i < held.count; i++)
        run->gains[held.gain[i]].uses += result->combos[i];
    if (!result->won || run->stop == run->campaign->stop_count - 1) {
        end(run, result->won ? FATE_WON : FATE_FELL);
        return;
    }
    mend(run, max_int(terms_times(terms, TERM_REST_TO, run->max_hp) / 100 - run->hp, 0), 0);
    mend(run,
         terms_amount(terms, TERM_REST_HP) +

             terms_times(terms, TERM_REST_HP_PER_READ, min_int(result->reads, MOST_READS_PAID)) +
             terms_times(terms, TERM_REST_HP_PER_HEALER, company_strength(&run->company).healers),
         terms_amount(terms, TERM_REST_HEALS));
    stop_record->mended = run->hp - result->hp;
    run->gold = max_int(run->gold + terms_times(terms, TERM_GOLD_PER_FEINT, result->feints), 0);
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
    if (result->won) {
        apply_instant_terms(run, &site.way->spoils.does);
        run->owed.prize = site.way->offers;
    }
    settle(run);
    return true;
}

static bool take_reward(struct run *run, int reward)
{
    bool is_offered = reward == NO_REWARD;
    for (int i = 0; i < run->offers.count; i++)
        is_offered = is_offered || run->offers.reward[i] == reward;
    if (run->phase != RUN_AT_REWARD || !is_offered)
        return false;
    run->stop_records[run->stop].reward = reward;
    if (reward != NO_REWARD)
        receive(run, reward);
    settle(run);
    return true;
}

static void do_deed(struct run *run, const struct deed *deed)
{
    run->stop_records[run->stop].deed = deed;
    run->owed.prize = deed->offers;
    if (deed->gives != NO_REWARD)
        receive(run, deed->gives);
    apply_instant_terms(run, &deed->modifier.does);
}

static void buy(struct run *run, int index, const struct answer *answer)
{
    struct offers *stock = &run->offers;
    for (stock->count--; index < stock->count; index++)
        stock->reward[index] = stock->reward[index + 1];
    run->gold -= answer->price;
    receive(run, answer->subject);
}

static void take_answer(struct run *run, int index, const struct answer *answer)
{
    struct owed *owed = &run->owed;
    switch (run->phase) {
    case RUN_AT_EVENT:
        do_deed(run, &road_chosen(run, run->stop).event->deeds[answer->subject]);
        break;
    case RUN_TRADING:
        buy(run, index, answer);
        break;
    case RUN_MAKING_ROOM:
        run->gains[answer->subject].is_given_up = true;
        add_gain(run, owed->combo, run->stop);
        owed->combo = NO_REWARD;
        break;
    case RUN_PROMOTING:
        company_promote(&run->company, answer->subject, answer->trait);
        owed->promotions--;
        break;
    default:
        run->gains[answer->subject].is_improved = true;
        owed->improvements--;
    }
}

static bool give_answer(struct run *run, int index)
{
    const struct question question = question_in(run, run->phase);
    const bool is_open =
        index >= 0 && index < question.count && question.answers[index].objection == OBJECTION_NONE;
    if (run->phase == RUN_AT_REWARD || !(index == DECLINED ? question.may_decline : is_open))
        return false;
    if (run->phase == RUN_AT_START) {
        set_out(run, &run->campaign->heroes[index]);
        return true;
    }
    if (index != DECLINED)
        take_answer(run, index, &question.answers[index]);
    else if (run->phase == RUN_MAKING_ROOM)
        run->owed.combo = NO_REWARD;
    else
        run->owed.trade = false;
    settle(run);
    return true;
}

static bool spend_hint(struct run *run, int round)
{
    if (run->phase != RUN_FIGHTING || run->hints == 0 || round <= run->hinted_round)
        return false;
    run->hints--;
    run->hinted_round = round;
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
    case MOVE_ANSWER:
        return give_answer(run, move->choice);
    case MOVE_HINT:
        return spend_hint(run, move->choice);
    case MOVE_GIVE_UP:
        break;
    }
    const bool is_open = run->phase != RUN_OVER;
    if (is_open)
        end(run, FATE_GAVE_UP);
    return is_open;
}
