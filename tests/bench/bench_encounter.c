/* Encounters: how fast they are played, and the figures that they are built to. */
#include "bench/bench.h"
#include "support/encounters.h"

/* They were tuned on seed 1. The learner is cheap, and the differences measured with it are small.
 */
enum { SEED = 1000001, GAMES = 500, LEARNER_GAMES = 4000, TIMED_GAMES = 200 };

static void won_row(const char *label, const char *company, const char *enemy, const char *changes,
                    int games)
{
    bench_row(label, encounters_won(encounters_play(company, enemy, changes, SEED, games)), "%",
              "");
}

int main(void)
{
    setenv("FEINT_DATA", SOURCE_DIR "/data", 1);
    const struct measured timed = bench_feint(
        1, "match tactician warband --scenario generated:encounter --no-swap --jobs 1 --games %d",
        TIMED_GAMES);
    const struct encounter_counts good = encounters_play("tactician", "warband", NULL, SEED, GAMES);
    const struct encounter_counts poor =
        encounters_play("learner", "warband", NULL, SEED, LEARNER_GAMES);
    const struct measured quick = bench_feint(
        1, "match learner warband --scenario generated:encounter --no-swap --jobs 1 --games %d",
        TIMED_GAMES);
    bench_heading("Encounters");
    bench_row("tactician plays", TIMED_GAMES / timed.cpu_seconds, "a second", "");
    bench_row("a round of warband", 1000 * quick.cpu_seconds / report_real(quick.output, "rounds"),
              "ms", "with the learner's turns, and generation");
    bench_row("tactician wins", encounters_won(good), "%", "");
    for (int action = 0; action < ACTION_COUNT; action++)
        bench_row(verb_names[action],
                  100 * share_of(good.company.actions[action], good.company.decisions), "%",
                  "of its turns");
    won_row("  with no pushes", "tactician", "warband", NO_PUSHES, GAMES);
    won_row("  at capacity 0", "tactician", "warband:chain.capacity=0", NULL, GAMES);
    won_row("  at capacity 1", "tactician", "warband:chain.capacity=1", NULL, GAMES);
    won_row("  at capacity 8", "tactician", "warband:chain.capacity=8", NULL, GAMES);
    won_row("attacking the nearest", "nearest", "warband", NULL, GAMES);
    bench_row("learner wins", encounters_won(poor), "%", "");
    won_row("  against plays=off", "learner", "warband:plays=off", NULL, LEARNER_GAMES);
    won_row("  task_tree=off", "learner", "warband:task_tree=off", NULL, LEARNER_GAMES);
    won_row("  formations=off", "learner", "warband:formations=off", NULL, LEARNER_GAMES);
    const int64_t *origins = poor.enemy.mind.origins;
    bench_row("turns in a play", 100 * share_of(poor.enemy.in_plays, poor.enemy.decisions), "%",
              "of two units or more");
    bench_row("plays recycled",
              100 * share_of(origins[ORIGIN_RECYCLED],
                             origins[ORIGIN_RECYCLED] + origins[ORIGIN_CREATED]),
              "%", "");
    return 0;
}
