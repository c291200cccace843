#include "play/coach/review.h"

#include <stdlib.h>

#include "play/coach/reading.h"
#include "play/coach/search.h"

static const double NOTABLE = 0.005; /* the least chance to win that is worth a remark */

void history_add(struct history *history, const struct duel_game *game)
{
    const int seat = history->seat;
    const struct player *foe = game->player[!seat];
    const struct aftermath aftermath = duel_game_aftermath(game, !seat);
    GROW(history->rounds, history->count, history->room);
    history->rounds[history->count++] = (struct played_round){
        .before = duel_seen_from(&game->before, seat),
        .shown = aftermath.tell,
        .mine = game->choice[seat],
        .feinted = duel_game_feinted(game, seat),
        .foe_decided = foe->has_decided && game->choice[!seat] != ACTION_NONE &&
                       foe->decision.origin <= ORIGIN_CREATED,
        .link = foe->decision.link};
}

void history_free(struct history *history)
{
    free(history->rounds);
    *history = (struct history){0};
}

bool grade_round(const struct solution *solution, const struct played_round *round,
                 struct grade *grade)
{
    struct reading reading;
    const bool chose = round->mine != ACTION_NONE && !round->forced;
    if (!reading_of(solution, &round->before, &round->shown, &reading))
        return false;
    const double blind = reading.blind;
    *grade = (struct grade){reading.is_estimate ? search_chance(&round->before) : blind, blind,
                            blind, round->mine, READ_NONE};
    if (!chose)
        return true;

    grade->better = reading.best;
    grade->best = reading.value[reading.best];
    grade->chosen = reading.value[round->mine];
    const double gain = grade->best - blind;
    if (reading.basis == BASIS_TELL && gain >= NOTABLE)
        grade->read = grade_cost(grade) <= gain / 2 ? READ_MADE : READ_MISSED;
    return true;
}

/* Keeps the costliest, in order. */
static void add_mistake(struct review *review, struct mistake mistake)
{
    for (int i = 0; i < review->mistake_count; i++) {
        if (grade_cost(&mistake.grade) > grade_cost(&review->mistakes[i].grade)) {
            const struct mistake lesser = review->mistakes[i];
            review->mistakes[i] = mistake;
            mistake = lesser;
        }
    }
    if (review->mistake_count < REVIEW_MISTAKES)
        review->mistakes[review->mistake_count++] = mistake;
}

static bool is_listed(const struct review *review, int task)
{
    for (int i = 0; i < review->habit_count; i++)
        if (review->habits[i].link.task == task)
            return true;
    return false;
}

/* Returns the method that the foe used most often, among the tasks not yet listed. */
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
    struct review review = {.chance = NEW(double, history->count + 1), .is_estimate = !solution};
    for (int i = 0; i < history->count; i++) {
        const struct played_round *round = &history->rounds[i];
        struct grade grade;
        if (!grade_round(solution, round, &grade))
            continue;
        review.chance[i] = grade.blind;
        review.reads_made += grade.read == READ_MADE;
        review.reads_missed += grade.read == READ_MISSED;
        review.feints += round->feinted;
        if (grade_cost(&grade) >= NOTABLE && grade.read != READ_MADE)
            add_mistake(&review,
                        (struct mistake){round->before.round, round->shown, round->mine, grade});
    }
    for (struct habit habit; review.habit_count < REVIEW_HABITS &&
                             (habit = strongest_habit(&review, history)).times > 1;)
        review.habits[review.habit_count++] = habit;
    return review;
}
