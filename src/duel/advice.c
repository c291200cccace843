#include "duel/advice.h"

#include <assert.h>

static int place_of(const struct action_list *list, enum action action)
{
    int place = 0;
    while (place < list->count && list->action[place] != action)
        place++;
    assert(place < list->count);
    return place;
}

double advice_outcome(const struct advice *advice, enum action mine, enum action theirs)
{
    return advice->game.cell[place_of(&advice->mine, mine)][place_of(&advice->theirs, theirs)];
}

double advice_score(const struct advice *advice, enum action mine, const struct belief *belief)
{
    const double *row = advice->game.cell[place_of(&advice->mine, mine)];
    double score = 0;
    for (int column = 0; column < advice->theirs.count; column++)
        score += row[column] * belief->share[column];
    return score;
}

double advice_loss(const struct advice *advice, enum action mine)
{
    return advice->best.value -
           matrix_row_value(&advice->game, &advice->best, place_of(&advice->mine, mine));
}

enum action advice_counter(const struct advice *advice, enum action mine)
{
    const double *row = advice->game.cell[place_of(&advice->mine, mine)];
    int worst = 0;
    for (int column = 1; column < advice->theirs.count; column++)
        worst = row[column] < row[worst] ? column : worst;
    return advice->theirs.action[worst];
}

double advice_exposure(const struct advice *advice, enum action mine)
{
    return advice->best.value - advice_outcome(advice, mine, advice_counter(advice, mine));
}

struct belief advice_belief(const struct advice *advice, enum action theirs, double share)
{
    struct belief belief = {{0}};
    for (int column = 0; column < advice->theirs.count; column++)
        belief.share[column] = (1 - share) * advice->best.column[column] +
                               (advice->theirs.action[column] == theirs ? share : 0);
    return belief;
}

enum action advice_reply(const struct advice *advice, const struct belief *belief, double risk)
{
    enum action reply = advice->mine.action[0];
    double best = -1;
    for (int row = 0; row < advice->mine.count; row++) {
        const enum action action = advice->mine.action[row];
        const double score = advice_score(advice, action, belief);
        if (score > best && advice_loss(advice, action) <= risk + ADVICE_ROUNDING) {
            reply = action;
            best = score;
        }
    }
    return reply;
}

struct advice advice_turned(const struct advice *advice)
{
    struct advice turned = {.mine = advice->theirs,
                            .theirs = advice->mine,
                            .game = {.rows = advice->game.columns, .columns = advice->game.rows},
                            .best.value = 1 - advice->best.value};
    for (int row = 0; row < advice->game.rows; row++) {
        turned.best.column[row] = advice->best.row[row];
        for (int column = 0; column < advice->game.columns; column++) {
            turned.best.row[column] = advice->best.column[column];
            turned.game.cell[column][row] = 1 - advice->game.cell[row][column];
        }
    }
    return turned;
}
