#include "duellist/predict.h"

#include <math.h>

#include "duel/estimate.h"
#include "duel/facts.h"

enum { ME, FOE };

/* Plays one step against the reply that it counts on, or else the foe's best. Returns the lead. */
static double play_step(struct duel *duel, enum action step, step_id counted_on)
{
    struct action_list replies = duel_choices(&duel->fighter[FOE]);
    if (counted_on != NO_REPLY && duel_may(&duel->fighter[FOE], counted_on))
        replies = (struct action_list){1, {counted_on}};
    const struct duel before = *duel;
    double worst = INFINITY;
    for (int i = 0; i < replies.count; i++) {
        struct duel after = before;
        duel_play(&after, (enum action[]){step, replies.action[i]}, NULL);
        const double lead = estimate_lead(&after);
        if (lead < worst) {
            worst = lead;
            *duel = after;
        }
    }
    return worst;
}

static bool can_go_on(const struct duel *duel, enum action step)
{
    return duel->fighter[ME].hp > 0 && duel->fighter[FOE].hp > 0 && !duel->lost_turn[ME] &&
           duel_may(&duel->fighter[ME], step);
}

double predict_gain(const struct duel *view, const struct plan *plan)
{
    struct duel opened = *view;
    const double lead_before = estimate_lead(view),
                 lead_opened = play_step(&opened, plan->steps[0], plan->replies[0]);
    double sum = 0;
    for (int first = 0; first < SEATS; first++) {
        struct duel duel = opened;
        duel.first = first;
        double lead = lead_opened;
        int rounds = 1;
        for (; rounds < plan->step_count && can_go_on(&duel, plan->steps[rounds]); rounds++)
            lead = play_step(&duel, plan->steps[rounds], plan->replies[rounds]);
        sum += (lead - lead_before) / rounds;
    }
    return sum / SEATS;
}
