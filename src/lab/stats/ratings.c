#include "lab/stats/ratings.h"

#include <math.h>

#include "lab/stats/stats.h"

enum { MOST_PASSES = 2000 };

static const double ELO_PER_NAT = 173.7177927613007; /* 400 / ln 10 */
static const double SETTLED = 1e-10, LONGEST_STEP = 1;

/* The first derivative of the log-likelihood by one player's strength, and minus the second. */
struct slope {
    double surplus, information;
};

static struct slope slope_for(const struct crosstable *table, const double *strength, int player)
{
    struct slope slope = {0};
    for (int other = 0; other < table->players; other++) {
        if (table->games[player][other] == 0)
            continue;
        const double games = table->games[player][other] + 1;
        const double chance = 1 / (1 + exp(strength[other] - strength[player]));
        slope.surplus += table->points[player][other] + 0.5 - games * chance;
        slope.information += games * chance * (1 - chance);
    }
    return slope;
}

void ratings_fit(const struct crosstable *table, struct rating *ratings)
{
    /* Newton's method, one player at a time. */
    double strength[MOST_RATED] = {0}, moved = 1;
    for (int pass = 0; pass < MOST_PASSES && moved > SETTLED; pass++) {
        moved = 0;
        for (int i = 0; i < table->players; i++) {
            const struct slope slope = slope_for(table, strength, i);
            const double step = slope.information > 0 ? slope.surplus / slope.information : 0;
            strength[i] += fmax(-LONGEST_STEP, fmin(step, LONGEST_STEP));
            moved = fmax(moved, fabs(step));
        }
    }
    double mean = 0;
    for (int i = 0; i < table->players; i++)
        mean += strength[i] / table->players;
    /* A player is part of the mean that it is measured from, which narrows its interval. */
    const double others = (table->players - 1.0) / table->players;
    for (int i = 0; i < table->players; i++)
        ratings[i] = (struct rating){ELO_PER_NAT * (strength[i] - mean),
                                     ELO_PER_NAT * STATS_Z_95 * others /
                                         sqrt(slope_for(table, strength, i).information)};
}
