/* Skirmishes, from a few dozen units to thousands. */
#include "bench/bench.h"

static struct measured play(int runs, const char *opponent, const char *scenario, int games)
{
    return bench_feint(runs, "match commander %s --scenario %s --games %d --jobs 1", opponent,
                       scenario, games);
}

static double thousand_turns(struct measured match)
{
    return report_real(match.output, "turns") / report_real(match.output, "timing.seconds") / 1000;
}

static double round_milliseconds(struct measured match)
{
    return 1000 * report_real(match.output, "timing.seconds") / report_real(match.output, "rounds");
}

static void measure_bot(const char *what, const char *command, const char *opponent, int games)
{
    const struct measured match = bench_feint(
        3, "match 'exec:%s' %s --scenario ford --games %d --jobs 1", command, opponent, games);
    const bool is_sound = report_count(match.output, "players.0.forfeits") == 0;
    bench_row(what,
              report_real(match.output, "players.0.decisions") /
                  report_real(match.output, "timing.seconds"),
              "moves/s", is_sound ? "" : "but it forfeited games");
}

int main(void)
{
    bench_heading("Skirmishes, on one core");
    bench_row("ford, against itself", thousand_turns(play(BENCH_RUNS, "commander", "ford", 200)),
              "k turns/s", "SparCraft 1,500, with no terrain or minds");
    bench_row("ford, against mob", thousand_turns(play(BENCH_RUNS, "mob", "ford", 200)),
              "k turns/s", "");
    measure_bot("ford, the example bot", "python3 " SOURCE_DIR "/data/bots/skirmish.py", "random",
                10);
    measure_bot("ford, a C bot", BUILD_DIR "/tests/bench/bot", "commander", 20);
    measure_bot("the same, declining lists", BUILD_DIR "/tests/bench/bot declines", "commander",
                60);
    const struct measured small = play(3, "commander", "host-small", 6),
                          host = play(3, "commander", "host", 1);
    bench_row("a round of host-small", round_milliseconds(small), "ms", "640 units");
    bench_row("a round of host", round_milliseconds(host), "ms", "6,400 units");
    bench_row("the one against the other", round_milliseconds(host) / round_milliseconds(small),
              "times", "in proportion 10");
    bench_row("memory of host", host.megabytes, "MB", "");
    bench_row("a round of host, with mob", round_milliseconds(play(3, "mob", "host", 1)), "ms", "");
    return 0;
}
