#include "base/rng.h"

int rng_weighted(struct rng *rng, const double *weights, int count)
{
    double total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];

    double left = (double)(rng_next(rng) >> 11) * 0x1p-53 * total;
    int drawn = 0;
    /* Any remainder left by rounding goes to the last index that has a weight. */
    for (int i = 0; i < count && left >= 0; i++) {
        if (weights[i] > 0) {
            drawn = i;
            left -= weights[i];
        }
    }
    return drawn;
}
