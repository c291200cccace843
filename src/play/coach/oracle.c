#include "play/coach/oracle.h"

#include <string.h>
#include <time.h>

#include "play/coach/solving.h"

/* A duel that is left at once, or is played by a script, is not worth seconds of every core. */
enum { SECONDS_BEFORE_SOLVING = 2 };

static const struct timespec BETWEEN_LOOKS = {.tv_nsec = 10000000};

static bool same_rules(const struct rules *a, const struct rules *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static bool holds(const struct oracle *oracle, const struct rules *rules)
{
    return oracle->solution && same_rules(&oracle->solution->substates.rules, rules);
}

static bool has_begun(const struct oracle *oracle, const struct rules *rules)
{
    return oracle->ahead && same_rules(solving_rules(oracle->ahead), rules);
}

void oracle_foresee(struct oracle *oracle, const struct rules *rules)
{
    if (holds(oracle, rules) || has_begun(oracle, rules) || solved_is_cached(rules))
        return;
    solving_free(oracle->ahead);
    oracle->ahead = solving_start(rules, oracle->jobs, SECONDS_BEFORE_SOLVING);
}

bool oracle_is_busy(struct oracle *oracle, const struct rules *rules, double *share_done)
{
    if (!has_begun(oracle, rules) || solving_is_over(oracle->ahead))
        return false;
    solving_hurry(oracle->ahead);
    *share_done = solving_share_done(oracle->ahead);
    return true;
}

const struct solution *oracle_ask(struct oracle *oracle, const struct rules *rules,
                                  struct error *error)
{
    if (holds(oracle, rules))
        return oracle->solution;
    for (double share; oracle_is_busy(oracle, rules, &share); nanosleep(&BETWEEN_LOOKS, NULL)) {
        if (!heartbeat_report(oracle->heartbeat, share)) {
            error_format(error, SOLVING_INTERRUPTED);
            return NULL;
        }
    }

    struct solved solved = {0};
    if (has_begun(oracle, rules)) {
        solved = solving_take(oracle->ahead);
        oracle->ahead = NULL;
    }
    oracle_free(oracle);
    if (!solved.solution && !solved_obtain(rules, oracle->jobs, oracle->heartbeat, &solved, error))
        return NULL;
    oracle->was_cached = solved.was_cached;
    if (solved.cache_error.text[0])
        oracle->trouble = solved.cache_error;
    return oracle->solution = solved.solution;
}

void oracle_free(struct oracle *oracle)
{
    solving_free(oracle->ahead);
    solution_free(oracle->solution);
    oracle->ahead = NULL;
    oracle->solution = NULL;
}
