/* The foes: what a decision costs them, and the figures that they are built to. */
#include <math.h>

#include "bench/bench.h"
#include "content/brain/roster.h"
#include "support/duels.h"

/* The foes were tuned on seeds below 100. */
enum { SEED = 1000001, GAMES = 1000, TIMED_GAMES = 300 };

static struct arena arena;

static const struct player_spec *player(const char *name, const char *suffix)
{
    struct player_spec *spec = ARENA_NEW(&arena, struct player_spec, 1);
    struct error error;
    if (!player_spec_parse(&arena, arena_format(&arena, "%s%s", name, suffix), &(struct config){0},
                           spec, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
    return spec;
}

/* Nanoseconds and decisions, by origin. */
struct timings {
    int64_t spent[ORIGIN_COUNT], count[ORIGIN_COUNT];
};

/* Against a player that chooses at random. */
static void time_decisions(const struct player_spec *spec, struct timings *timings)
{
    const struct rules rules = settings_default().rules;
    const struct build *const builds[] = {player_spec_build(spec),
                                          player_spec_build(player("random", ":fighter=adept"))};
    struct player foe;
    struct rng rng = {SEED};
    player_init(&foe, spec);
    for (int game = 0; game < TIMED_GAMES; game++) {
        struct rules own[SEATS];
        struct duel duel = duel_new(&rules);
        duel_equip(&duel, builds, own);
        player_forget(&foe);
        player_begin(&foe);
        while (duel_verdict(&duel) == VERDICT_OPEN) {
            duel_roll_initiative(&duel, &rng);
            const struct action_list replies = duel_choices(&duel.fighter[1]);
            enum action choice[SEATS] = {ACTION_NONE,
                                         replies.action[rng_below(&rng, replies.count)]};
            const struct duel before = duel;
            if (!duel.fighter[0].stunned) {
                const int64_t start = clock_nanoseconds();
                choice[0] = duellist_decide(&foe.duellist, &duel, &rng, &foe.decision, NULL);
                timings->spent[foe.decision.origin] += clock_nanoseconds() - start;
                timings->count[foe.decision.origin]++;
            }
            duel_play(&duel, choice, NULL);
            player_observe(&foe, &before, &duel, 0, choice);
        }
    }
    player_free(&foe);
}

static struct duel_counts against_all(const struct roster *foes, const char *name,
                                      const char *suffix)
{
    struct duel_counts sum = {0};
    for (int i = 0; i < foes->count; i++) {
        const struct duel_counts counts = duels_play(
            player(name, ":fighter=adept"), player(foes->brains[i]->id, suffix), SEED, GAMES);
        duels_add(&sum, &counts);
    }
    return sum;
}

static void score_row(const struct roster *foes, const char *label, const char *name,
                      const char *suffix)
{
    const struct duel_counts counts = against_all(foes, name, suffix);
    bench_row(label, 100 * duels_score(&counts), "%", "");
}

int main(void)
{
    struct roster foes;
    setenv("FEINT_DATA", SOURCE_DIR "/data", 1);
    if (!roster_load(&arena, FOES, &foes, &(struct error){0}))
        return 1;
    double slowest[ORIGIN_COUNT] = {0}, least_self_score = 1;
    for (int i = 0; i < foes.count; i++) {
        const struct player_spec *foe = player(foes.brains[i]->id, "");
        struct timings timings = {{0}, {0}};
        time_decisions(foe, &timings);
        for (int origin = 0; origin < ORIGIN_COUNT; origin++)
            slowest[origin] = fmax(slowest[origin],
                                   share_of(timings.spent[origin], 1000 * timings.count[origin]));
        const struct duel_counts self =
            duels_play(foe, player(foe->name, ":plans=off"), SEED, GAMES);
        least_self_score = fmin(least_self_score, duels_score(&self));
    }
    bench_heading("Decisions of the slowest foe");
    bench_row("a new chain of plans", slowest[ORIGIN_CREATED], "us each", "");
    bench_row("a recycled plan", slowest[ORIGIN_RECYCLED], "us each", "");

    const struct duel_counts good = against_all(&foes, "tactician", "");
    bench_heading("The adept against the foes");
    bench_row("tactician wins", 100 * duels_score(&good), "%", "");
    bench_row("  rounds", share_of(good.rounds, good.games), "a duel", "");
    bench_row("  feints", share_of(good.feints, good.games), "a duel", "");
    bench_row("  choices with no tell", 100 * share_of(good.without_tell, good.choices), "%", "");
    bench_row("  with two steps or more", 100 * share_of(good.with_two_steps, good.choices), "%",
              "");
    score_row(&foes, "learner wins", "learner", "");
    score_row(&foes, "  against plans=off", "learner", ":plans=off");
    score_row(&foes, "  at capacity 0", "learner", ":chain.capacity=0");
    bench_row("least against plans=off", 100 * least_self_score, "%", "a foe against itself");
    const struct cycle_scores cycles = duels_best_cycles(
        foes.brains, foes.count, player("random", ":fighter=adept")->fighter, SEED);
    bench_row("best cycle, on average", 100 * cycles.on_average, "%", "");
    bench_row("best cycle, on one foe", 100 * cycles.on_one_foe, "%", "");
    arena_free(&arena);
    return 0;
}
