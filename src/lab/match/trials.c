#include "lab/match/trials.h"

#include <stdlib.h>

#include "lab/match/worker.h"

struct trial_thread {
    struct worker *worker;
    struct heartbeat heartbeat; /* set only for the caller's thread */
    int failed;                 /* the index of the trial that failed, or -1 */
    struct error error;
};

struct trial_pool {
    struct match match;
    struct conduct conduct; /* of B */
    struct trial_thread *threads;
    int thread_count;
    struct trial *trials;
    int count;
    atomic_int taken;
};

struct trial_pool *trial_pool_new(const struct match *match)
{
    struct trial_pool *pool = NEW(struct trial_pool, 1);
    pool->match = *match;
    pool->conduct.spare_starts = SPARE_STARTS;
    pool->match.conduct[1] = &pool->conduct;
    pool->thread_count = max_int(match->jobs, 1);
    pool->threads = NEW(struct trial_thread, pool->thread_count);
    return pool;
}

void trial_pool_free(struct trial_pool *pool)
{
    for (int i = 0; i < pool->thread_count; i++)
        if (pool->threads[i].worker)
            worker_free(pool->threads[i].worker);
    free(pool->threads);
    free(pool);
}

static bool play_trial(struct trial_thread *thread, const struct player_spec *original,
                       struct trial *trial)
{
    struct worker *worker = thread->worker;
    struct arena arena = {0};
    struct player_spec variant = *original;
    bool ok =
        !trial->changes || player_spec_change(&arena, &variant, trial->changes, &thread->error);
    if (ok) {
        worker_seat(worker, 0, &variant);
        ok = worker_play(worker, trial->games.first, trial->games.end, &thread->error);
        worker_seat(worker, 0, original);
    }
    arena_free(&arena);

    const struct match_tally *tally = &worker->tally;
    trial->half_points = POINTS_WIN * tally->games[POINTS_WIN] + tally->games[POINTS_DRAW];
    trial->forfeits = 0;
    for (int reason = 0; reason < FORFEIT_REASONS; reason++)
        trial->forfeits += tally->player[1].forfeits[reason];
    return ok;
}

static void work(void *context, int index)
{
    struct trial_pool *pool = context;
    struct trial_thread *thread = &pool->threads[index];
    const atomic_bool *stop = pool->match.interruption;
    if (!thread->worker)
        thread->worker = worker_new(&pool->match, stop);
    for (int next; !*stop && (next = pool->taken++) < pool->count;) {
        heartbeat_report(thread->heartbeat, share_of(next, pool->count));
        if (!play_trial(thread, pool->match.spec[0], &pool->trials[next])) {
            thread->failed = next;
            pool->taken = pool->count;
        }
    }
}

/* Games against a bot that forfeits them all would tell no variant from another. */
static bool is_worth_playing(const struct trial_pool *pool, struct error *error)
{
    struct complaint complaint = {0};
    for (int i = 0; i < pool->thread_count && !complaint.why.text[0]; i++)
        if (pool->threads[i].worker)
            complaint = pool->threads[i].worker->complaint[1];
    return worker_bot_started(&pool->match, 1, &complaint, error) &&
           (!pool->conduct.is_dropped ||
            error_set(error, "%.*s was dropped for timing out again and again: %.*s",
                      CLIP(pool->match.spec[1]->name, 200), CLIP(complaint.why.text, 400)));
}

bool trials_play(struct trial_pool *pool, struct trial *trials, int count,
                 struct heartbeat heartbeat, struct error *error)
{
    pool->trials = trials;
    pool->count = count;
    pool->taken = 0;
    struct trial_thread *threads = pool->threads;
    const int wanted = min_int(pool->thread_count, count);
    for (int i = 0; i < wanted; i++)
        threads[i] = (struct trial_thread){.worker = threads[i].worker, .failed = -1};
    threads[0].heartbeat = heartbeat;
    threads_run(wanted, work, pool);

    const struct trial_thread *first = &threads[0];
    for (int i = 1; i < wanted; i++)
        if (threads[i].failed >= 0 && (first->failed < 0 || threads[i].failed < first->failed))
            first = &threads[i];
    /* A signal to the process group kills a bot too, which must not count as its failure. */
    if (*pool->match.interruption)
        return true;
    if (first->failed < 0)
        return is_worth_playing(pool, error);
    *error = first->error;
    return false;
}
