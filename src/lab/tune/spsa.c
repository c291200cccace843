#include "lab/tune/spsa.h"

#include <assert.h>
#include <math.h>

/* The radius is large at first, to cross plateaus, and smaller later, so as not to blur the peak.
 * Nothing depends on how many rounds there will be, so the search can be stopped after any. */
static const double FIRST_RADIUS = 0.25, LAST_RADIUS = 0.08, FIRST_STEP = 0.025;
static const double HALVING_ROUNDS = 32;

/* The mean weighs round k as the cube of k, so that early rounds soon stop mattering. */
static const double FORGETTING = 4;

static double within_bounds(double value)
{
    return fmin(fmax(value, 0), 1);
}

static double cooling(const struct spsa *spsa)
{
    return HALVING_ROUNDS / (HALVING_ROUNDS + (double)spsa->round);
}

void spsa_begin(struct spsa *spsa, int count, const double *start, const double *least_radius)
{
    assert(count <= SPSA_MOST_NUMBERS);
    *spsa = (struct spsa){.count = count};
    for (int i = 0; i < count; i++) {
        spsa->at[i] = spsa->best[i] = within_bounds(start[i]);
        spsa->least_radius[i] = least_radius[i];
    }
}

void spsa_probe(const struct spsa *spsa, struct rng *rng, struct probe *probe)
{
    const double radius = LAST_RADIUS + (FIRST_RADIUS - LAST_RADIUS) * cooling(spsa);
    for (int i = 0; i < spsa->count; i++) {
        probe->push[i] = rng_below(rng, 2) ? 1 : -1;
        const double shift = probe->push[i] * fmax(radius, spsa->least_radius[i]);
        probe->point[0][i] = within_bounds(spsa->at[i] + shift);
        probe->point[1][i] = within_bounds(spsa->at[i] - shift);
    }
}

/* The slope is divided by its round's noise, so one step size suits an even match and a hopeless
 * one, a duel and a skirmish. */
void spsa_learn(struct spsa *spsa, const struct probe *probes, int count)
{
    double squares = 0;
    for (int p = 0; p < count; p++)
        squares += probes[p].gain * probes[p].gain;
    const double step = squares > 0 ? FIRST_STEP * cooling(spsa) / sqrt(squares) : 0;
    const double share = FORGETTING / (FORGETTING + (double)spsa->round);
    for (int i = 0; i < spsa->count; i++) {
        double slope = 0;
        for (int p = 0; p < count; p++)
            slope += probes[p].push[i] * probes[p].gain;
        spsa->at[i] = within_bounds(spsa->at[i] + step * slope);
        spsa->best[i] += share * (spsa->at[i] - spsa->best[i]);
    }
    spsa->round++;
}
