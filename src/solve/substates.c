#include "solve/substates.h"

#include <stdlib.h>

#include "base/memory.h"

/* These limit the lookup table, each thread's working memory, and the number of layers. A fighter
 * of each status may be stunned or not, which makes two kinds. */
enum { MOST_STATUSES = 1200, MOST_SUBSTATES = 120000, MOST_HEALS = 9 };

enum { HUGE_HP = 1000000 };

void substates_get_fighters(const struct substates *substates, int substate,
                            struct fighter fighter[SEATS])
{
    for (int seat = 0; seat < SEATS; seat++) {
        fighter[seat] = substates->all[substate].fighter[seat];
        fighter[seat].hp = HUGE_HP;
        fighter[seat].max_hp = HUGE_HP + 1;
    }
}

static void add(struct substates *substates, const struct fighter *mine,
                const struct fighter *theirs)
{
    int *slot = substates_lookup(substates, mine, theirs);
    if (*slot != NO_SUBSTATE)
        return;
    GROW(substates->all, substates->count, substates->room);
    substates->all[substates->count] = (struct substate){{*mine, *theirs}, NO_SUBSTATE};
    *slot = substates->count++;
}

/* Only seat 0 need go first, since every substate's reflection is added too. */
static void add_successors(struct substates *substates, int substate)
{
    struct fighter before[SEATS];
    substates_get_fighters(substates, substate, before);
    const struct action_list mine = duel_choices(&before[0]), theirs = duel_choices(&before[1]);
    for (int cell = 0; cell < mine.count * theirs.count; cell++) {
        struct fighter after[SEATS] = {before[0], before[1]};
        duel_resolve(
            after, 0,
            (enum action[]){mine.action[cell / theirs.count], theirs.action[cell % theirs.count]});
        add(substates, &after[0], &after[1]);
        add(substates, &after[1], &after[0]);
    }
}

static void put_in_order(struct substates *substates)
{
    const int heal_counts = substates->rules.heals + 1;
    struct substate *sorted = NEW(struct substate, substates->count);
    int count = 0;
    for (int heals = 0; heals < heal_counts * heal_counts; heals++) {
        for (int i = 0; i < substates->count; i++) {
            const struct fighter *fighter = substates->all[i].fighter;
            if (fighter[0].heals * heal_counts + fighter[1].heals == heals) {
                *substates_lookup(substates, &fighter[0], &fighter[1]) = count;
                sorted[count++] = substates->all[i];
            }
        }
    }
    for (int i = 0; i < count; i++)
        sorted[i].reflection =
            *substates_lookup(substates, &sorted[i].fighter[1], &sorted[i].fighter[0]);
    free(substates->all);
    substates->all = sorted;
}

static bool refuse(struct substates *substates, const char *limit, struct error *error)
{
    substates_free(substates);
    return error_set(error, "these rules are too large to solve: the limit is %s", limit);
}

bool substates_find(struct substates *substates, const struct rules *rules, struct error *error)
{
    const struct fighter largest = {.heals = rules->heals,
                                    .charge = rules->charge_max,
                                    .weak = (uint8_t)rules->weak_turns,
                                    .stun_wait = (uint8_t)rules->stun_wait,
                                    .block_wait = (uint8_t)rules->block_wait,
                                    .stunned = true};
    *substates = (struct substates){.rules = *rules, .kinds = substates_kind(rules, &largest) + 1};
    if (rules->heals > MOST_HEALS)
        return refuse(substates, "9 heals", error);
    if (substates->kinds > 2 * MOST_STATUSES)
        return refuse(substates,
                      "1200 combinations of a fighter's heals, charge, weakness and waits", error);

    substates->number = NEW(int, substates->kinds * substates->kinds);
    for (int i = 0; i < substates->kinds * substates->kinds; i++)
        substates->number[i] = NO_SUBSTATE;
    const struct fighter fresh = fighter_new(&substates->rules);
    add(substates, &fresh, &fresh);
    const int most = min_int(MOST_SUBSTATES, MOST_STATES / rules->hp / rules->hp);
    for (int substate = 0; substate < substates->count && substates->count <= most; substate++)
        add_successors(substates, substate);
    if (substates->count > most)
        return refuse(substates,
                      most < MOST_SUBSTATES ? "32 million states"
                                            : "120,000 states that differ in more than hit points",
                      error);
    put_in_order(substates);
    return true;
}

void substates_free(struct substates *substates)
{
    free(substates->all);
    free(substates->number);
    *substates = (struct substates){0};
}
