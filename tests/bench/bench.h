/* What the benchmarks share: running the real program, medians, and the table that they print. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "lab/report/report.h"

enum { BENCH_RUNS = 5 };

struct measured {
    json_t *output; /* lives until the benchmark ends */
    double seconds, megabytes;
    double cpu_seconds; /* which other work on the machine changes far less */
};

/* Runs `feint ARGUMENTS --no-config --seed 1 --format json` so many times, and gives the run of
 * median length with the greatest resident size of any. */
struct measured bench_feint(int runs, const char *format, ...) PRINTF_LIKE(2, 3);

/* Runs any shell command, once. */
struct measured bench_command(const char *command);

/* An empty folder, which is removed at exit. */
const char *bench_scratch(void);

/* Leaves the values sorted. */
double bench_median(double *values, int count);

void bench_heading(const char *title);
void bench_row(const char *what, double figure, const char *unit, const char *beside);

#endif
