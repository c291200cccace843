#include "play/coach/search.h"

#include <math.h>

#include "duel/estimate.h"
#include "duel/facts.h"

enum { ME, FOE };

/* How much more often than any other action a foe is thought to take these. */
enum { ATTACK_ODDS = 3, FINISH_ODDS = 6 };

/* The foe's steps that are shown and still to come. */
struct coming {
    const uint8_t *steps;
    int count;
    bool doubtful;       /* the first of them */
    enum action expects; /* of me, this round */
};

static void weigh_replies(const struct duel *duel, struct coming coming,
                          double odds[ACTION_COUNT + 1])
{
    const struct fighter *foe = &duel->fighter[FOE];
    const bool is_shown = coming.count > 0 && duel_may(foe, coming.steps[0]);
    if (foe->stunned || (is_shown && !coming.doubtful)) {
        odds[foe->stunned ? ACTION_NONE : coming.steps[0]] = 1;
        return;
    }
    if (!is_shown && action_can_be_guarded(coming.expects) && duel_may(foe, ACTION_BLOCK)) {
        odds[ACTION_BLOCK] = 1;
        return;
    }
    for (enum action action = 0; action < ACTION_NONE; action++) {
        if (!duel_may(foe, action))
            continue;
        const struct build *build = duel->build[FOE];
        const bool finishes =
            build && build_combo_finished(build, duel->recent[FOE], action) != NO_COMBO;
        odds[action] = finishes || (is_shown && action == coming.steps[0]) ? FINISH_ODDS
                       : action == ACTION_ATTACK                           ? ATTACK_ODDS
                                                                           : 1;
    }
}

/* A plan is given up when a step is lost, or is not the one that was shown. */
static struct coming after_reply(struct coming coming, const struct duel *after, enum action reply)
{
    if (coming.count == 0 || reply != coming.steps[0] || after->lost_turn[FOE])
        return (struct coming){.expects = ACTION_NONE};
    return (struct coming){coming.steps + 1, coming.count - 1, .expects = ACTION_NONE};
}

static enum action search(const struct duel *duel, struct coming coming, int rounds,
                          double lead[ACTION_COUNT + 1]);

static double lead_after(struct duel *duel, struct coming coming, int rounds)
{
    if (rounds == 0 || duel_verdict(duel) != VERDICT_OPEN)
        return estimate_lead(duel);
    double sum = 0, lead[ACTION_COUNT + 1];
    for (duel->first = 0; duel->first < SEATS; duel->first++)
        sum += lead[search(duel, coming, rounds, lead)];
    return sum / SEATS;
}

static enum action search(const struct duel *duel, struct coming coming, int rounds,
                          double lead[ACTION_COUNT + 1])
{
    double odds[ACTION_COUNT + 1] = {0};
    weigh_replies(duel, coming, odds);
    const struct action_list mine = duel_choices(&duel->fighter[ME]);
    enum action best = mine.action[0];
    for (int i = 0; i <= ACTION_COUNT; i++)
        lead[i] = -INFINITY;
    for (int i = 0; i < mine.count; i++) {
        double sum = 0, total = 0;
        for (enum action reply = 0; reply <= ACTION_NONE; reply++) {
            if (odds[reply] == 0)
                continue;
            struct duel after = *duel;
            duel_play(&after, (enum action[]){mine.action[i], reply}, NULL);
            sum += odds[reply] * lead_after(&after, after_reply(coming, &after, reply), rounds - 1);
            total += odds[reply];
        }
        lead[mine.action[i]] = sum / total;
        if (lead[mine.action[i]] > lead[best])
            best = mine.action[i];
    }
    return best;
}

enum action search_actions(const struct duel *view, const struct tell *shown, int rounds,
                           double lead[ACTION_COUNT + 1])
{
    const struct shown_plan *plan = &shown->plan;
    uint8_t steps[2 * PLAN_MOST_STEPS];
    int count = 0;
    for (int i = plan->done; i < plan->count; i++)
        steps[count++] = plan->steps[i];
    for (int i = 0; i < shown->next.count; i++)
        steps[count++] = shown->next.steps[i];
    return search(view, (struct coming){steps, count, shown->doubtful, shown->expects}, rounds,
                  lead);
}

double search_chance(const struct duel *duel)
{
    double best[SEATS], lead[ACTION_COUNT + 1];
    for (int seat = 0; seat < SEATS; seat++) {
        const struct duel view = duel_seen_from(duel, seat);
        best[seat] = lead[search_actions(&view, &NO_TELL, TACTICIAN_ROUNDS, lead)];
    }
    return estimate_chance((best[ME] - best[FOE]) / 2);
}
