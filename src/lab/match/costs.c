#include "lab/match/costs.h"

#include <math.h>

#include "play/coach/review.h"

void costs_add(struct player_costs *costs, const struct solution *solution,
               const struct duel_game *game, int seat)
{
    const struct played_round round = {.before = duel_seen_from(&game->before, seat),
                                       .shown = NO_TELL,
                                       .mine = game->choice[seat]};
    struct grade grade;
    if (round.mine == ACTION_NONE || !grade_round(solution, &round, &grade))
        return;
    const int64_t loss = llround(fmax(grade_cost(&grade), 0) * MILLIONTHS);
    costs->loss += loss;

    const struct player *player = game->player[seat];
    if (!player->has_decided)
        return;
    const struct decision *decision = &player->decision;
    struct habit_cost *habit = decision->origin == ORIGIN_FAILED
                                   ? &costs->failed
                                   : &costs->planned[decision->link.method][decision->origin];
    habit->count++;
    habit->loss[grade.better] += loss;
}
