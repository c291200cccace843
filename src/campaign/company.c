#include "campaign/company.h"

#include "campaign/run_rng.h"

static enum station emptiest_station(const struct company *company)
{
    int manned[STATIONS] = {0};
    for (int i = 0; i < company->count; i++)
        manned[company->soldiers[i].station] += company->soldiers[i].fell_at == STILL_STANDING;
    enum station emptiest = STATION_CENTRE;
    for (enum station station = 0; station < STATION_CAMP; station++)
        emptiest = manned[station] < manned[emptiest] ? station : emptiest;
    return emptiest;
}

static void enlist(struct company *company, int class)
{
    const struct names names = company->campaign->soldier_names;
    if (company->count == MOST_SOLDIERS ||
        company_strength(company).standing >= company->campaign->company.most)
        return;
    const int name = shuffled_index(run_rng(company->seed, RUN_STREAM_SOLDIER_NAMES, 0),
                                    names.count, company->count);
    const struct choices lessons = company->campaign->company.lessons[class];
    struct rng rng = run_rng(company->seed, RUN_STREAM_LESSONS, company->count);
    const struct soldier soldier = {
        names_at(names, name), class,
        .lesson = lessons.count > 0 ? lessons.of[rng_below(&rng, lessons.count)] : NO_REWARD,
        .station = emptiest_station(company), .fell_at = STILL_STANDING};
    company->soldiers[company->count++] = soldier;
}

struct company company_new(const struct campaign *campaign, uint64_t seed)
{
    struct company company = {.campaign = campaign, .seed = seed};
    for (int i = 0; i < campaign->company.start.count; i++)
        enlist(&company, campaign->company.start.of[i]);
    return company;
}

void company_recruit(struct company *company, int count)
{
    const struct choices classes = company->campaign->company.recruits;
    const struct rng shuffle = run_rng(company->seed, RUN_STREAM_RECRUITS, 0);
    while (count-- > 0)
        enlist(company, classes.of[shuffled_index(shuffle, classes.count, company->count)]);
}

bool company_can_promote(const struct company *company, int soldier)
{
    return company->soldiers[soldier].fell_at == STILL_STANDING &&
           company->soldiers[soldier].rank < company->campaign->company.rank_count - 1;
}

void company_promote(struct company *company, int soldier, int trait)
{
    struct soldier *own = &company->soldiers[soldier];
    if (company_can_promote(company, soldier))
        own->traits[own->rank++] = (uint8_t)trait;
}

int company_next_trait(const struct company *company, int soldier, int which)
{
    return shuffled_index(run_rng(company->seed, RUN_STREAM_TRAITS, soldier),
                          company->campaign->company.trait_count,
                          company->soldiers[soldier].rank + 1 + which);
}

void company_promote_lowest(struct company *company, int count)
{
    bool risen[MOST_SOLDIERS] = {false};
    for (int rank = 0; rank < MOST_RANKS; rank++) {
        for (int i = 0; i < company->count && count > 0; i++) {
            struct soldier *soldier = &company->soldiers[i];
            if (soldier->fell_at == STILL_STANDING && soldier->rank == rank && !risen[i]) {
                company_promote(company, i, company_next_trait(company, i, 0));
                risen[i] = true;
                count--;
            }
        }
    }
}

int company_after_battle(struct company *company, const bool fell[MOST_SOLDIERS], int saved,
                         int stop)
{
    int spared = 0;
    /* Highest rank first, so that a promoted soldier is not visited twice. */
    for (int rank = MOST_RANKS - 1; rank >= 0; rank--) {
        for (int i = 0; i < company->count; i++) {
            struct soldier *soldier = &company->soldiers[i];
            if (soldier->rank != rank || !soldier_is_fielded(soldier))
                continue;
            if (fell[i] && spared < saved)
                spared++;
            else if (fell[i])
                soldier->fell_at = stop;
            else if (!company->campaign->company.player_promotes)
                company_promote(company, i, company_next_trait(company, i, 0));
        }
    }
    return spared;
}

struct company_strength company_strength(const struct company *company)
{
    struct company_strength strength = {0};
    for (int i = 0; i < company->count; i++) {
        const struct soldier *soldier = &company->soldiers[i];
        if (soldier->fell_at != STILL_STANDING)
            continue;
        strength.standing++;
        strength.fielded += soldier_is_fielded(soldier);
        strength.healers += company_class(company, i)->heals > 0;
        strength.ranks += soldier->rank;
    }
    return strength;
}

const struct unit_class *company_class(const struct company *company, int soldier)
{
    return &company->campaign->company.classes[company->soldiers[soldier].class];
}

const struct bonus *company_trait(const struct company *company, int soldier, int rank)
{
    return &company->campaign->company.traits[company->soldiers[soldier].traits[rank - 1]];
}

struct bonus company_bonus(const struct company *company, int soldier)
{
    const int rank = company->soldiers[soldier].rank;
    struct bonus sum = company->campaign->company.ranks[rank];
    for (int earned = 1; earned <= rank; earned++) {
        const struct bonus *trait = company_trait(company, soldier, earned);
        sum.hp += trait->hp;
        sum.attack += trait->attack;
        sum.move += trait->move;
        sum.speed += trait->speed;
        sum.armour += trait->armour;
    }
    return sum;
}
