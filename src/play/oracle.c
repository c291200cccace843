#include "play/oracle.h"

#include <string.h>

#include "content/solvable.h"
#include "content/solved.h"

const struct solution *oracle_ask(struct oracle *oracle, const struct rules *rules,
                                  struct error *error)
{
    if (oracle->solution && memcmp(&oracle->solution->poses.rules, rules, sizeof *rules) == 0)
        return oracle->solution;
    oracle_free(oracle);
    struct solution *solution = solution_new(rules, error);
    if (!solution) {
        solvable_check(rules, error); /* for its fuller account */
        return NULL;
    }
    oracle->was_cached = solved_read(solution);
    if (!oracle->was_cached && !solution_solve(solution, oracle->jobs, oracle->heartbeat)) {
        solution_free(solution);
        error_format(error, "the solving was interrupted");
        return NULL;
    }
    if (!oracle->was_cached)
        solved_write(solution, &oracle->trouble);
    return oracle->solution = solution;
}

void oracle_free(struct oracle *oracle)
{
    solution_free(oracle->solution);
    oracle->solution = NULL;
}
