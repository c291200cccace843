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
    const struct soldier soldier = {names_at(names, name), class, 0, emptiest_station(company),
                                    STILL_STANDING};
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

static void promote(const struct company *company, struct soldier *soldier)
{
    soldier->rank = min_int(soldier->rank + 1, company->campaign->company.rank_count - 1);
}

void company_promote_lowest(struct company *company, int count)
{
    bool risen[MOST_SOLDIERS] = {false};
    for (int rank = 0; rank < MOST_RANKS; rank++) {
        for (int i = 0; i < company->count && count > 0; i++) {
            struct soldier *soldier = &company->soldiers[i];
            if (soldier->fell_at == STILL_STANDING && soldier->rank == rank && !risen[i]) {
                promote(company, soldier);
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
            if (!fell[i])
                promote(company, soldier);
            else if (spared < saved)
                spared++;
            else
                soldier->fell_at = stop;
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
    return &company->campaign->generator.armoury.classes[company->soldiers[soldier].class];
}

const struct bonus *company_trait(const struct company *company, int soldier, int rank)
{
    const struct company_rules *rules = &company->campaign->company;
    return &rules->traits[shuffled_index(run_rng(company->seed, RUN_STREAM_TRAITS, soldier),
                                         rules->trait_count, rank)];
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
