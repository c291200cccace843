#include "play/review.h"

#include <stdlib.h>

static const double NOTABLE_COST = 0.005;

void history_add(struct history *history, const struct duel_game *game)
{
    const struct player *foe = game->player[1];
    const bool began = foe->has_decided && game->choice[1] != ACTION_NONE &&
                       foe->decision.origin <= ORIGIN_CREATED;
    GROW(history->rounds, history->count, history->room);
    history->rounds[history->count++] =
        (struct played_round){game->before, game->choice[0], began, foe->decision.link};
}

void history_free(struct history *history)
{
    free(history->rounds);
    *history = (struct history){0};
}

static void weigh_choice(struct review *review, const struct played_round *round,
                         const struct advice *advice)
{
    int chosen = 0, likeliest = 0;
    for (int row = 0; row < advice->mine.count; row++) {
        chosen = advice->mine.action[row] == round->mine ? row : chosen;
        likeliest = advice->best.row[row] > advice->best.row[likeliest] ? row : likeliest;
    }
    struct mistake mistake = {round->before.round, round->mine, advice->mine.action[likeliest],
                              advice->best.value -
                                  matrix_row_value(&advice->game, &advice->best, chosen)};
    for (int i = 0; i < review->mistake_count; i++) {
        if (mistake.cost > review->mistakes[i].cost) {
            const struct mistake lesser = review->mistakes[i];
            review->mistakes[i] = mistake;
            mistake = lesser;
        }
    }
    if (review->mistake_count < REVIEW_MISTAKES && mistake.cost >= NOTABLE_COST)
        review->mistakes[review->mistake_count++] = mistake;
}

static bool is_listed(const struct review *review, int task)
{
    for (int i = 0; i < review->habit_count; i++)
        if (review->habits[i].link.task == task)
            return true;
    return false;
}

/* Of the tasks not yet listed, the answer that was given most often. */
static struct habit strongest_habit(const struct review *review, const struct history *history)
{
    int times[MOST_METHODS] = {0}, occasions[MOST_TASKS] = {0};
    struct habit strongest = {0};
    for (int i = 0; i < history->count; i++) {
        const struct link *link = &history->rounds[i].link;
        if (!history->rounds[i].foe_decided || is_listed(review, link->task))
            continue;
        occasions[link->task]++;
        if (++times[link->method] > strongest.times)
            strongest = (struct habit){*link, times[link->method], 0};
    }
    strongest.occasions = occasions[strongest.link.task];
    return strongest;
}

struct review review_of(const struct history *history, const struct solution *solution)
{
    struct review review = {.chance = NEW(double, history->count + 1)};
    for (int i = 0; i < history->count; i++) {
        const struct played_round *round = &history->rounds[i];
        struct advice advice;
        if (!solution_advise(solution, round->before.fighter, round->before.first, &advice))
            continue;
        review.chance[i] = advice.best.value;
        weigh_choice(&review, round, &advice);
    }
    for (struct habit habit; review.habit_count < REVIEW_HABITS &&
                             (habit = strongest_habit(&review, history)).times > 1;)
        review.habits[review.habit_count++] = habit;
    return review;
}
