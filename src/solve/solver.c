/*
 * Sharing the layers among threads. Those with the same sums of heals and of hit points form a
 * wave: none leads to another, so they can be solved at once, in any order, with the same result.
 */
#include <pthread.h>
#include <stdlib.h>

#include "base/threads.h"
#include "solve/layer.h"

enum { MOST_USEFUL_THREADS = 64 };

struct solver {
    struct solution *solution;
    const struct transitions *transitions;
    struct heartbeat heartbeat;
    struct scheduled {
        struct layer layer;
        int wave_start; /* all layers before this index must be done first */
    } * plan;
    int count, room;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t advanced;
    int taken, done;
    bool stopped;
};

static void plan_wave(struct solver *solver, int heals, int hp)
{
    const struct rules *rules = &solver->solution->substates.rules;
    const int start = solver->count;
    for (int my_heals = max_int(0, heals - rules->heals); 2 * my_heals <= heals; my_heals++) {
        for (int my_hp = max_int(1, hp - rules->hp); my_hp <= min_int(rules->hp, hp - 1); my_hp++) {
            if (2 * my_heals == heals && 2 * my_hp > hp)
                break;
            GROW(solver->plan, solver->count, solver->room);
            solver->plan[solver->count++] =
                (struct scheduled){{{my_hp, hp - my_hp}, {my_heals, heals - my_heals}}, start};
        }
    }
}

/* One of the threads. Only the caller's has a heartbeat. */
struct solver_worker {
    struct solver *solver;
    struct heartbeat heartbeat;
};

/* Calls the worker's heartbeat, if it has one. The lock is held on entry and on return. */
static void report(const struct solver_worker *worker)
{
    struct solver *solver = worker->solver;
    if (!worker->heartbeat.report || solver->stopped)
        return;
    const double share = share_of(solver->done, solver->count);
    pthread_mutex_unlock(&solver->lock);
    const bool goes_on = heartbeat_report(worker->heartbeat, share);
    pthread_mutex_lock(&solver->lock);
    solver->stopped = !goes_on;
    if (solver->stopped)
        pthread_cond_broadcast(&solver->advanced);
}

/* The caller's thread may be waiting for this very layer, so it is woken to make its report. */
static bool between_passes(void *context, double share_of_layer)
{
    (void)share_of_layer;
    const struct solver_worker *worker = context;
    struct solver *solver = worker->solver;
    pthread_mutex_lock(&solver->lock);
    pthread_cond_broadcast(&solver->advanced);
    report(worker);
    const bool goes_on = !solver->stopped;
    pthread_mutex_unlock(&solver->lock);
    return goes_on;
}

static void work(void *context, int index)
{
    struct solver *solver = context;
    struct solver_worker worker = {solver, index == 0 ? solver->heartbeat : (struct heartbeat){0}};
    struct arena arena = {0};
    struct scratch *scratch = scratch_new(&arena, &solver->solution->substates);
    pthread_mutex_lock(&solver->lock);
    while (solver->done < solver->count && !solver->stopped) {
        if (solver->taken == solver->count ||
            solver->done < solver->plan[solver->taken].wave_start) {
            pthread_cond_wait(&solver->advanced, &solver->lock);
            report(&worker);
            continue;
        }
        const struct layer layer = solver->plan[solver->taken++].layer;
        pthread_mutex_unlock(&solver->lock);
        layer_solve(scratch, solver->solution, solver->transitions, layer,
                    (struct heartbeat){between_passes, &worker});
        pthread_mutex_lock(&solver->lock);
        solver->done++;
        pthread_cond_broadcast(&solver->advanced);
    }
    pthread_mutex_unlock(&solver->lock);
    arena_free(&arena);
}

bool solution_solve(struct solution *solution, int jobs, struct heartbeat heartbeat)
{
    const struct rules *rules = &solution->substates.rules;
    struct transitions *transitions = transitions_new(&solution->substates);
    struct solver solver = {.solution = solution,
                            .transitions = transitions,
                            .heartbeat = heartbeat,
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .advanced = PTHREAD_COND_INITIALIZER};
    for (int heals = 0; heals <= 2 * rules->heals; heals++)
        for (int hp = 2; hp <= 2 * rules->hp; hp++)
            plan_wave(&solver, heals, hp);

    threads_run(min_int(jobs, MOST_USEFUL_THREADS), work, &solver);
    free(solver.plan);
    free(transitions);
    return !solver.stopped;
}
