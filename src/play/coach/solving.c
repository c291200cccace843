#include "play/coach/solving.h"

#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"

enum { THOUSAND = 1000 };

struct solving {
    struct rules rules;
    int jobs;
    struct solved solved; /* the thread's, until it is over */
    pthread_t thread;
    bool started;
    atomic_bool unwanted, over;
    atomic_int thousandths_done;

    struct timespec begins;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t woken;
    bool hurried;
};

static bool is_wanted(void *context, double share_done)
{
    struct solving *solving = context;
    solving->thousandths_done = (int)(share_done * THOUSAND);
    return !solving->unwanted;
}

static void *solve(void *context)
{
    struct solving *solving = context;
    pthread_mutex_lock(&solving->lock);
    while (!solving->hurried &&
           pthread_cond_timedwait(&solving->woken, &solving->lock, &solving->begins) == 0)
        continue;
    pthread_mutex_unlock(&solving->lock);
    if (!solving->unwanted)
        solved_obtain(&solving->rules, solving->jobs, (struct heartbeat){is_wanted, solving},
                      &solving->solved, &(struct error){0});
    solving->over = true;
    return NULL;
}

struct solving *solving_start(const struct rules *rules, int jobs, int delay)
{
    struct solving *solving = NEW(struct solving, 1);
    solving->rules = *rules;
    solving->jobs = jobs;
    clock_gettime(CLOCK_REALTIME, &solving->begins);
    solving->begins.tv_sec += delay;
    pthread_mutex_init(&solving->lock, NULL);
    pthread_cond_init(&solving->woken, NULL);

    /* Signals are for the thread that has the screen. */
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    solving->started = pthread_create(&solving->thread, NULL, solve, solving) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return solving;
}

void solving_hurry(struct solving *solving)
{
    pthread_mutex_lock(&solving->lock);
    solving->hurried = true;
    pthread_cond_signal(&solving->woken);
    pthread_mutex_unlock(&solving->lock);
}

void solving_await(struct solving *solving)
{
    solving_hurry(solving);
    if (solving->started)
        pthread_join(solving->thread, NULL);
    solving->started = false;
}

static struct solved finish(struct solving *solving)
{
    solving->unwanted = true;
    solving_await(solving);
    const struct solved solved = solving->solved;
    pthread_cond_destroy(&solving->woken);
    pthread_mutex_destroy(&solving->lock);
    free(solving);
    return solved;
}

void solving_free(struct solving *solving)
{
    if (solving)
        solution_free(finish(solving).solution);
}

const struct rules *solving_rules(const struct solving *solving)
{
    return &solving->rules;
}

double solving_share_done(const struct solving *solving)
{
    return share_of(solving->thousandths_done, THOUSAND);
}

bool solving_is_over(const struct solving *solving)
{
    return !solving->started || solving->over;
}

const struct solution *solving_result(const struct solving *solving)
{
    assert(solving_is_over(solving));
    return solving->solved.solution;
}

struct solved solving_take(struct solving *solving)
{
    assert(solving_is_over(solving));
    return finish(solving);
}
