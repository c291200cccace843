#include "support/duels.h"

#include <math.h>

static void count_round(struct duel_counts *counts, const struct duel_game *game, int seat)
{
    const struct shown_plan plan = duel_game_aftermath(game, !seat).tell.plan;
    const bool chose = game->choice[seat] != ACTION_NONE;
    counts->rounds++;
    counts->choices += chose;
    counts->without_tell += chose && plan.count == 0;
    counts->with_two_steps += chose && plan.count - plan.done >= 2;
    counts->feints += duel_game_feinted(game, seat);
    counts->foe_feints += duel_game_feinted(game, !seat);
    counts->combos += duel_event_lands_combo(duel_event_of(&game->events, seat));
    counts->foe_combos += duel_event_lands_combo(duel_event_of(&game->events, !seat));
}

struct duel_counts duels_play(const struct player_spec *a, const struct player_spec *b,
                              uint64_t seed, int games)
{
    const struct rules rules = settings_default().rules;
    struct duel_counts counts = {.games = games};
    struct player players[SEATS];
    player_init(&players[0], a);
    player_init(&players[1], b);
    for (int number = 0; number < games; number++) {
        const int seat = number % SEATS;
        struct duel_game game;
        player_forget(&players[0]);
        player_forget(&players[1]);
        duel_game_start(&game, &rules, dice_for(seed, (uint64_t)number / SEATS), number,
                        &players[seat], &players[!seat]);
        while (duel_game_step(&game) == GAME_EVENTS)
            count_round(&counts, &game, seat);
        counts.half_points += game.verdict == VERDICT_DRAW ? 1 : 2 * ((int)game.verdict == seat);
    }
    player_free(&players[0]);
    player_free(&players[1]);
    return counts;
}

void duels_add(struct duel_counts *sum, const struct duel_counts *more)
{
    add_counts(sum, more, sizeof *sum);
}

enum { LONGEST_CYCLE = 4, CYCLES = 6 + 6 * 6 + 6 * 6 * 6 + 6 * 6 * 6 * 6 };

/* Most cycles lose every game, so only those that win some of a few are given more. */
static double score_of_cycle(const struct player_spec *cycle, const struct player_spec *foe,
                             uint64_t seed)
{
    static const struct {
        int games;
        double to_go_on;
    } stages[] = {{6, 0.3}, {24, 0.5}, {400, 2}};
    double score = 1;
    for (int i = 0; i == 0 || score >= stages[i - 1].to_go_on; i++) {
        const struct duel_counts counts =
            duels_play(cycle, foe, seed + (uint64_t)i, stages[i].games);
        score = duels_score(&counts);
    }
    return score;
}

struct cycle_scores duels_best_cycles(const struct brain_file *const *foes, int count,
                                      const struct fighter_file *fighter, uint64_t seed)
{
    struct cycle_scores best = {0, 0};
    for (int number = 1; number <= CYCLES; number++) {
        enum action steps[LONGEST_CYCLE];
        struct player_spec cycle = {PLAYER_SCRIPT, .script = steps, .fighter = fighter};
        for (int rest = number; rest > 0; rest = (rest - 1) / ACTION_COUNT)
            steps[cycle.script_length++] = (enum action)((rest - 1) % ACTION_COUNT);
        double sum = 0;
        for (int i = 0; i < count; i++) {
            const struct player_spec foe = player_spec_from_brain(foes[i], &(struct config){0});
            const double score = score_of_cycle(&cycle, &foe, seed);
            best.on_one_foe = fmax(best.on_one_foe, score);
            sum += score;
        }
        best.on_average = fmax(best.on_average, sum / count);
    }
    return best;
}
