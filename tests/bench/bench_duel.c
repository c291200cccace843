/* The duel, the planner, each brain, bots and threads. */
#include <stdlib.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "content/brain/roster.h"
#include "support/thumper.h"

enum { THUMPER_STATES = 512, THUMPER_PASSES = 4000 };

static double rate(struct measured match, const char *count)
{
    return report_real(match.output, count) / report_real(match.output, "timing.seconds");
}

static double plans_a_second(const struct planner *planner)
{
    struct thumper states[THUMPER_STATES];
    for (int i = 0; i < THUMPER_STATES; i++)
        states[i] = (struct thumper){{[SEES] = i & 1,
                                      [RECENT] = i >> 1 & 1,
                                      [TRUNK] = i >> 2 & 3,
                                      [POWER] = i >> 4 & 3,
                                      [TIRED] = i >> 6 & 1,
                                      [ATTACKED] = i >> 7 & 1,
                                      [NAV] = i >> 8 & 1}};
    int found = 0;
    const double start = clock_seconds();
    for (int i = 0; i < THUMPER_STATES * THUMPER_PASSES; i++) {
        struct plan plan;
        found +=
            planner_plan(planner, &states[i % THUMPER_STATES], 0, ANY_METHOD, &plan) == PLAN_FOUND;
    }
    return found / (clock_seconds() - start);
}

static void measure_planner(struct arena *arena)
{
    const struct planner planner = {thumper_domain(arena), .world = &thumper_world};
    double rates[BENCH_RUNS];
    for (int i = 0; i < BENCH_RUNS; i++)
        rates[i] = plans_a_second(&planner);
    bench_row("Trunk Thumper", bench_median(rates, BENCH_RUNS) / 1e6, "M plans/s",
              "Fluid HTN 2.0, derplanner 14.6");
}

/* The whole run's processor time is put down to the brain. The game and `random` add a tenth of a
 * microsecond to each decision. */
static double measure_decision(const char *player, int games)
{
    const struct measured match =
        bench_feint(3, "match %s random --games %d --jobs 1", player, games);
    const double microseconds =
        1e6 * match.cpu_seconds / report_real(match.output, "players.0.decisions");
    char recycled[40];
    TEXT_FORMAT(recycled, "%s recycled",
                figure_percent(report_real(match.output, "players.0.recycled_share")).text);
    bench_row(player, microseconds, "us each", recycled);
    return microseconds;
}

static bool measure_brains(struct arena *arena)
{
    struct roster roster;
    struct error error;
    if (!roster_load(arena, BRAINS, &roster, &error))
        return false;
    roster = roster_for(arena, &roster, BATTLE_DUEL);
    bench_heading("Decisions, against random");
    double master = 0;
    for (int i = 0; i < roster.count; i++) {
        const bool thinks = brain_file_stock(roster.brains[i]).lookahead > 0;
        const double microseconds = measure_decision(roster.brains[i]->id, thinks ? 2000 : 50000);
        master = text_same(roster.brains[i]->id, "master") ? microseconds : master;
    }
    bench_row("master against that",
              100 * master / measure_decision("master:chain.capacity=0", 2000), "%", "");
    const struct measured bot = bench_feint(
        3, "match 'exec:python3 %s/data/bots/example.py' random --games 1000 --jobs 1", SOURCE_DIR);
    bench_row("the example bot", rate(bot, "players.0.decisions"), "moves/s", "c-chess-cli 32,000");
    return true;
}

int main(void)
{
    struct arena arena = {0};
    setenv("FEINT_DATA", SOURCE_DIR "/data", 1);
    const struct measured random =
        bench_feint(BENCH_RUNS, "match random random --games 400000 --jobs 1");
    const struct measured one =
        bench_feint(BENCH_RUNS, "match veteran veteran --games 10000 --jobs 1");
    const struct measured two =
        bench_feint(BENCH_RUNS, "match veteran veteran --games 10000 --jobs 2");
    bench_heading("Duels, on one core");
    bench_row("random against random", rate(random, "turns") / 1e6, "M turns/s",
              "pkmn/engine 4.2, a bare loop 20");
    bench_row("veteran against itself", rate(one, "games"), "duels/s", "");
    measure_planner(&arena);
    bench_row("two jobs against one", rate(two, "games") / rate(one, "games"), "times",
              "the limit 2");

    bench_heading("Memory of a match");
    bench_row("random, 400,000 games", random.megabytes, "MB", "");
    bench_row("random, 4,000,000 games",
              bench_feint(1, "match random random --games 4000000 --jobs 1").megabytes, "MB", "");
    bench_row("veteran, 10,000 games", two.megabytes, "MB", "");
    bench_row("veteran, 100,000 games",
              bench_feint(1, "match veteran veteran --games 100000 --jobs 2").megabytes, "MB", "");
    const bool ok = measure_brains(&arena);
    arena_free(&arena);
    return !ok;
}
