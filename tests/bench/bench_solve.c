/* Solving the default duel, and reading it back; and training a judge for it. */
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

    const struct measured trained = bench_command(
        "exec '" BUILD_DIR "/feint' train --no-config --out \"$XDG_CACHE_HOME/judge.yaml\"");
    bench_heading("The judge");
    bench_row("training, on one core", trained.cpu_seconds, "s", "");
    return 0;
}
