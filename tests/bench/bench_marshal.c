/* What a marshal's decisions cost, and what its drills save. */
#include "bench/bench.h"
#include "content/generator/generator.h"
#include "play/battle/referee.h"
#include "record/session.h"

enum {
    FIELDS = 60,
    INTERRUPTED = 500 * 1000 /* nanoseconds; what took longer was waiting for the processor */
};

static struct {
    int64_t count, nanoseconds;
} all, near_enemy[ORIGIN_COUNT];

static int64_t foretelling[MOST_UNITS]; /* by unit, in this round */

/* What a unit spent on looking for its tell is counted with the decision that follows. */
static bool choose_timed(struct side *side, struct unit_command *command)
{
    const int id = side->army.intel.view->actor;
    const int64_t start = clock_nanoseconds();
    *command = army_decide(&side->army, NULL);
    const int64_t took = clock_nanoseconds() - start + foretelling[id];
    const struct unit_mind *self = army_mind(&side->army, id);
    if (took < INTERRUPTED) {
        all.count++;
        all.nanoseconds += took;
        near_enemy[self->decision.origin].count += self->was_near_enemy;
        near_enemy[self->decision.origin].nanoseconds += self->was_near_enemy ? took : 0;
    }
    return true;
}

/* The referee has just done this; doing it again gives the same tells. */
static void time_foretelling(struct skirmish_game *game)
{
    for (int id = 0; id < game->scenario->setup.unit_count; id++) {
        const int64_t start = clock_nanoseconds();
        army_choose_tell(&game->side[game->battle.truth.units[id].side].army, id);
        foretelling[id] = clock_nanoseconds() - start;
    }
}

static void play(const struct matchup *matchup)
{
    struct session *session = session_new(matchup);
    struct skirmish_game *game = session->skirmish;
    game->side[0].choose = game->side[1].choose = choose_timed;
    for (int round = 0; skirmish_game_step(game) == GAME_EVENTS; round = game->battle.truth.round)
        if (game->battle.truth.round > round)
            time_foretelling(game);
    session_free(session);
}

static bool play_fields(void)
{
    struct arena arena = {0};
    struct error error;
    struct player_spec marshal;
    struct matchup matchup = {{&marshal, &marshal}, .rules = settings_default().rules};
    bool ok = player_spec_parse(&arena, "marshal:shipped", &(struct config){0}, &marshal, &error);
    while (ok && ++matchup.seed <= FIELDS) {
        matchup.scenario = generator_make_or_load(&arena, GENERATED, matchup.seed, &error);
        ok = matchup.scenario != NULL;
        if (ok)
            play(&matchup);
    }
    if (!ok)
        fprintf(stderr, "%s\n", error.text);
    arena_free(&arena);
    return ok;
}

static double microseconds_for(enum origin origin)
{
    return share_of(near_enemy[origin].nanoseconds, near_enemy[origin].count) / 1000;
}

static double round_milliseconds(const char *scenario, int games)
{
    const struct measured match =
        bench_feint(3, "match marshal marshal --scenario %s --games %d --jobs 1", scenario, games);
    return 1000 * match.cpu_seconds / report_real(match.output, "rounds");
}

int main(void)
{
    setenv("FEINT_DATA", SOURCE_DIR "/data", 1);
    bench_heading("The marshal against itself, on one core");
    if (!play_fields())
        return 1;
    const double planned = microseconds_for(ORIGIN_CREATED),
                 recycled = microseconds_for(ORIGIN_RECYCLED);
    bench_row("a decision", share_of(all.nanoseconds, all.count) / 1000, "us", "generated fields");
    bench_row("near an enemy, planned", planned, "us", "");
    bench_row("near an enemy, recycled", recycled, "us", "");
    bench_row("the one against the other", 100 * recycled / planned, "%", "");

    const double small = round_milliseconds("host-small", 4), host = round_milliseconds("host", 1);
    bench_row("a round of host-small", small, "ms", "by CPU time");
    bench_row("a round of host", host, "ms", "by CPU time");
    bench_row("the one against the other", host / small, "times", "in proportion 10");
    return 0;
}
