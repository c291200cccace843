#include "solve/poses.h"

#include <stdlib.h>

#include "base/memory.h"

/* Besides the table of states, these bound the table of numbers, each thread's room to work in,
 * and the count of layers. A fighter of each status may be stunned or not, which makes two kinds.
 */
enum { MOST_STATUSES = 1200, MOST_POSES = 120000, MOST_HEALS = 9 };

enum { HUGE_HP = 1000000 };

void poses_get_fighters(const struct poses *poses, int pose, struct fighter fighter[SEATS])
{
    for (int seat = 0; seat < SEATS; seat++) {
        fighter[seat] = poses->all[pose].fighter[seat];
        fighter[seat].hp = HUGE_HP;
        fighter[seat].max_hp = HUGE_HP + 1;
    }
}

static void add(struct poses *poses, const struct fighter *mine, const struct fighter *theirs)
{
    int *slot = poses_lookup(poses, mine, theirs);
    if (*slot != NO_POSE)
        return;
    GROW(poses->all, poses->count, poses->room);
    poses->all[poses->count] = (struct pose){{*mine, *theirs}, NO_POSE};
    *slot = poses->count++;
}

/* Only seat 0 need go first, since every pose's reflection is added too. */
static void add_successors(struct poses *poses, int pose)
{
    struct fighter before[SEATS];
    poses_get_fighters(poses, pose, before);
    const struct action_list mine = duel_choices(&before[0]), theirs = duel_choices(&before[1]);
    for (int cell = 0; cell < mine.count * theirs.count; cell++) {
        struct fighter after[SEATS] = {before[0], before[1]};
        duel_resolve(
            after, 0,
            (enum action[]){mine.action[cell / theirs.count], theirs.action[cell % theirs.count]});
        add(poses, &after[0], &after[1]);
        add(poses, &after[1], &after[0]);
    }
}

static void put_in_order(struct poses *poses)
{
    const int heal_counts = poses->rules.heals + 1;
    struct pose *sorted = NEW(struct pose, poses->count);
    int count = 0;
    for (int heals = 0; heals < heal_counts * heal_counts; heals++) {
        for (int i = 0; i < poses->count; i++) {
            const struct fighter *fighter = poses->all[i].fighter;
            if (fighter[0].heals * heal_counts + fighter[1].heals == heals) {
                *poses_lookup(poses, &fighter[0], &fighter[1]) = count;
                sorted[count++] = poses->all[i];
            }
        }
    }
    for (int i = 0; i < count; i++)
        sorted[i].reflection = *poses_lookup(poses, &sorted[i].fighter[1], &sorted[i].fighter[0]);
    free(poses->all);
    poses->all = sorted;
}

static bool refuse(struct poses *poses, const char *limit, struct error *error)
{
    poses_free(poses);
    return error_set(error, "these rules are too large to solve: the limit is %s", limit);
}

bool poses_find(struct poses *poses, const struct rules *rules, struct error *error)
{
    const struct fighter largest = {.heals = rules->heals,
                                    .charge = rules->charge_max,
                                    .weak = rules->weak_turns,
                                    .stun_wait = rules->stun_wait,
                                    .block_wait = rules->block_wait,
                                    .stunned = true};
    *poses = (struct poses){.rules = *rules, .kinds = poses_kind(rules, &largest) + 1};
    if (rules->heals > MOST_HEALS)
        return refuse(poses, "9 heals", error);
    if (poses->kinds > 2 * MOST_STATUSES)
        return refuse(poses, "1200 combinations of a fighter's heals, charge, weakness and waits",
                      error);

    poses->number = NEW(int, poses->kinds * poses->kinds);
    for (int i = 0; i < poses->kinds * poses->kinds; i++)
        poses->number[i] = NO_POSE;
    const struct fighter fresh = fighter_new(&poses->rules);
    add(poses, &fresh, &fresh);
    const int most = min_int(MOST_POSES, MOST_STATES / rules->hp / rules->hp);
    for (int pose = 0; pose < poses->count && poses->count <= most; pose++)
        add_successors(poses, pose);
    if (poses->count > most)
        return refuse(poses,
                      most < MOST_POSES ? "32 million states"
                                        : "120,000 states that differ in more than hit points",
                      error);
    put_in_order(poses);
    return true;
}

void poses_free(struct poses *poses)
{
    free(poses->all);
    free(poses->number);
    *poses = (struct poses){0};
}
