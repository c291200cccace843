#include "solve/solution.h"

#include <stdlib.h>

#include "base/memory.h"

/* A position that is not in the table soon leads to one that is, so it is searched that far. */
enum { MOST_ROUNDS_OFF_TABLE = 3 };

static const double UNKNOWN = -1;

struct solution *solution_new(const struct rules *rules, struct error *error)
{
    struct solution *solution = NEW(struct solution, 1);
    if (!substates_find(&solution->substates, rules, error)) {
        free(solution);
        return NULL;
    }
    solution->values = NEW(float, substates_states(&solution->substates));
    return solution;
}

void solution_free(struct solution *solution)
{
    if (solution) {
        substates_free(&solution->substates);
        free(solution->values);
    }
    free(solution);
}

static bool advise(const struct solution *solution, const struct fighter fighter[SEATS], int first,
                   int rounds, struct advice *advice);

static double value_of(const struct solution *solution, const struct fighter fighter[SEATS],
                       int rounds)
{
    if (fighter[0].hp == 0 || fighter[1].hp == 0)
        return fighter[1].hp == 0;
    const int substate = *substates_lookup(&solution->substates, &fighter[0], &fighter[1]);
    if (substate != NO_SUBSTATE)
        return solution
            ->values[substates_state(&solution->substates, substate, fighter[0].hp, fighter[1].hp)];
    struct advice first, second;
    return rounds > 0 && advise(solution, fighter, 0, rounds - 1, &first) &&
                   advise(solution, fighter, 1, rounds - 1, &second)
               ? (first.best.value + second.best.value) / 2
               : UNKNOWN;
}

static bool advise(const struct solution *solution, const struct fighter fighter[SEATS], int first,
                   int rounds, struct advice *advice)
{
    advice->mine = duel_choices(&fighter[0]);
    advice->theirs = duel_choices(&fighter[1]);
    advice->game.rows = advice->mine.count;
    advice->game.columns = advice->theirs.count;
    for (int row = 0; row < advice->mine.count; row++) {
        for (int column = 0; column < advice->theirs.count; column++) {
            struct fighter after[SEATS] = {fighter[0], fighter[1]};
            duel_resolve(after, first,
                         (enum action[]){advice->mine.action[row], advice->theirs.action[column]});
            advice->game.cell[row][column] = value_of(solution, after, rounds);
            if (advice->game.cell[row][column] == UNKNOWN)
                return false;
        }
    }
    matrix_solve(&advice->game, &advice->best);
    return true;
}

bool solution_advise(const struct solution *solution, const struct fighter fighter[SEATS],
                     int first, struct advice *advice)
{
    return advise(solution, fighter, first, MOST_ROUNDS_OFF_TABLE, advice);
}
