/* How fast whole runs of the campaign play themselves. */
#include "bench/bench.h"

enum { RUNS = 30 };

int main(void)
{
    static const char *const ways[] = {"learner", "tactician", "tactician --picks best"};
    bench_heading("The campaign, on one core");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const struct measured runs =
            bench_feint(1, "campaign --auto %s --runs %d --jobs 1", ways[i], RUNS);
        bench_row(ways[i], RUNS / runs.cpu_seconds, "runs/s", "");
    }
    return 0;
}
