/* Solving the default duel, and reading it back. */
#include <stdlib.h>

#include "bench/bench.h"

int main(void)
{
    const char *folder = bench_scratch();
    setenv("XDG_CACHE_HOME", folder, 1);
    const struct measured solved = bench_feint(1, "solve --jobs 2"),
                          cached = bench_feint(BENCH_RUNS, "solve");
    bench_heading("The solver");
    bench_row("solving, on two cores", solved.seconds, "s", "a prototype 38, on one");
    bench_row("its memory", solved.megabytes, "MB", "");
    bench_row("from the cache", 1000 * cached.seconds, "ms", "");
    return 0;
}
