#include "play/coach/reading.h"

#include <assert.h>
#include <math.h>

#include "duel/estimate.h"
#include "play/coach/search.h"

/* A foe with notes weighs its reply by its own judge, not by the solved duel, and the screen does
 * not say how much it will risk. So each of these limits is thought as likely as the others. */
static const double RISKS[] = {0.01, 0.02, 0.03};

static struct belief reply_to_expected(const struct advice *advice, enum action expected)
{
    const struct advice turned = advice_turned(advice);
    const struct belief its_belief = advice_belief(&turned, expected, 1);
    struct belief belief = {{0}};
    for (int i = 0; i < COUNT_OF(RISKS); i++) {
        const enum action reply = advice_reply(&turned, &its_belief, RISKS[i]);
        for (int column = 0; column < advice->theirs.count; column++)
            belief.share[column] +=
                advice->theirs.action[column] == reply ? 1.0 / COUNT_OF(RISKS) : 0;
    }
    return belief;
}

static void estimate(const struct duel *view, const struct tell *shown, struct reading *reading)
{
    double lead[ACTION_COUNT + 1];
    reading->is_estimate = true;
    reading->blind = estimate_chance(lead[search_actions(view, &NO_TELL, TACTICIAN_ROUNDS, lead)]);
    reading->best =
        search_actions(view, shown, shown->plan.count > 0 ? COACH_ROUNDS : TACTICIAN_ROUNDS, lead);
    for (enum action action = 0; action < ACTION_NONE; action++) {
        reading->value[action] = isfinite(lead[action]) ? estimate_chance(lead[action]) : 0;
        reading->share[action] = action == reading->best;
    }
}

bool reading_of(const struct solution *solution, const struct duel *view, const struct tell *shown,
                struct reading *reading)
{
    *reading = (struct reading){.basis = BASIS_BEST_PLAY};
    if (shown->action != ACTION_NONE && !shown->doubtful)
        reading->basis = BASIS_TELL;
    else if (shown->expects != ACTION_NONE)
        reading->basis = BASIS_EXPECTS;
    if (!solution || !duel_is_standard(view)) {
        estimate(view, shown, reading);
        return true;
    }

    const struct advice *advice = &reading->advice;
    if (!solution_advise(solution, view->fighter, view->first, &reading->advice))
        return false;
    reading->blind = advice->best.value;
    if (view->fighter[0].stunned)
        return true;
    if (reading->basis == BASIS_EXPECTS)
        reading->belief = reply_to_expected(advice, shown->expects);
    else
        reading->belief = advice_belief(advice, shown->action, reading->basis == BASIS_TELL);

    const enum action reply = advice_reply(advice, &reading->belief, 1);
    reading->best = advice->mine.action[0];
    for (int row = 0; row < advice->mine.count; row++) {
        const enum action action = advice->mine.action[row];
        reading->value[action] = advice_score(advice, action, &reading->belief);
        reading->share[action] =
            reading->basis == BASIS_BEST_PLAY ? advice->best.row[row] : action == reply;
        if (reading->share[action] > reading->share[reading->best])
            reading->best = action;
    }
    return true;
}
