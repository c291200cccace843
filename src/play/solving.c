#include "play/solving.h"

#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "play/oracle.h"

struct solving {
    struct rules rules;
    struct oracle oracle; /* the thread's, until it is over */
    pthread_t thread;
    bool started;
    atomic_bool unwanted, over;
};

static bool is_wanted(void *context, double share_done)
{
    (void)share_done;
    return !((struct solving *)context)->unwanted;
}

static void *solve(void *context)
{
    struct solving *solving = context;
    oracle_ask(&solving->oracle, &solving->rules, &(struct error){0});
    solving->over = true;
    return NULL;
}

struct solving *solving_start(const struct rules *rules, int jobs)
{
    struct solving *solving = NEW(struct solving, 1);
    solving->rules = *rules;
    solving->oracle = (struct oracle){.jobs = jobs, .heartbeat = {is_wanted, solving}};

    /* Signals are for the thread that has the screen. */
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    solving->started = pthread_create(&solving->thread, NULL, solve, solving) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return solving;
}

void solving_free(struct solving *solving)
{
    if (!solving)
        return;
    solving->unwanted = true;
    if (solving->started)
        pthread_join(solving->thread, NULL);
    oracle_free(&solving->oracle);
    free(solving);
}

bool solving_is_over(const struct solving *solving)
{
    return !solving->started || solving->over;
}

const struct solution *solving_result(const struct solving *solving)
{
    assert(solving_is_over(solving));
    return solving->oracle.solution;
}
