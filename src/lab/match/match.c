/*
 * Workers take batches of pairs, each plays its batch on a thread of its own, and hands in the
 * counts. Sums do not depend on order; where order does matter (a trace, explanations, an SPRT) a
 * worker waits until all earlier batches are in. So no result depends on the number of workers.
 */
#include "lab/match/match.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "lab/match/costs.h"
#include "lab/match/worker.h"

enum { BATCH_NANOSECONDS = 2000000, REPORT_NANOSECONDS = 50000000 };

struct run {
    const struct match *match;
    int64_t first, end;
    atomic_bool stop;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t handed_in, finished;
    int64_t taken, counted; /* games up to these have been given out, and handed in */
    int workers;
    struct match_result *result;
    struct error *error;
    bool failed;
};

/* Output that is held back until its turn. */
struct held {
    char *text;
    size_t size;
};

static bool in_order(const struct match *match)
{
    return match->sprt || match->trace || match->explain;
}

static int games_in_pair(const struct match *match)
{
    return 2 * match_bout(match);
}

static bool is_interrupted(const struct match *match)
{
    return match->interruption && *match->interruption;
}

/* This and the next three are called with the lock held. */
static void stop(struct run *run)
{
    run->stop = true;
    pthread_cond_broadcast(&run->handed_in);
}

static void interrupt(struct run *run)
{
    if (!run->stop)
        run->result->interrupted = true;
    stop(run);
}

static void fail(struct run *run, const struct error *error)
{
    if (!run->stop) {
        *run->error = *error;
        run->failed = true;
    }
    stop(run);
}

static void count(struct run *run, const struct worker *worker)
{
    struct match_result *result = run->result;
    add_counts(&result->tally, &worker->tally, sizeof result->tally);
    if (worker->costs)
        add_counts(run->match->costs, worker->costs, sizeof *worker->costs);
    for (int side = 0; side < SEATS; side++) {
        const struct complaint *fresh = &worker->complaint[side];
        struct complaint *earliest = &result->complaint[side];
        if (fresh->why.text[0] && (!earliest->why.text[0] || fresh->game < earliest->game))
            *earliest = *fresh;
    }
    if (run->match->sprt) {
        const struct outcomes pairs = match_outcomes(run->match, &result->tally);
        if (stats_sprt_result(stats_llr(&pairs, *run->match->sprt)) != SPRT_INCONCLUSIVE)
            stop(run);
    }
}

static FILE *hold(const FILE *destination, struct held *held)
{
    *held = (struct held){0};
    return destination ? open_memstream(&held->text, &held->size) : NULL;
}

static void release(struct run *run, FILE *stream, struct held *held, FILE *destination)
{
    struct error error;
    if (!stream)
        return;
    fclose(stream);
    if (!run->stop && (fwrite(held->text, 1, held->size, destination) != held->size ||
                       fflush(destination) != 0)) {
        error_format(&error, "cannot write the %s: %s",
                     destination == run->match->trace ? "trace" : "explanations", strerror(errno));
        fail(run, &error);
    }
    free(held->text);
}

/* Plays some games and hands them in, unless the match has been stopped meanwhile. Returns the
 * nanoseconds that the playing took. It is entered and left with the lock held. */
static int64_t play_batch(struct run *run, struct worker *worker, int64_t size)
{
    const struct match *match = run->match;
    const int64_t first = run->taken, end = size < run->end - first ? first + size : run->end;
    run->taken = end;
    pthread_mutex_unlock(&run->lock);

    struct held trace, explain;
    struct error error;
    worker->trace = hold(match->trace, &trace);
    worker->explain = hold(match->explain, &explain);
    const int64_t start = clock_nanoseconds();
    const bool played = worker_play(worker, first, end, &error);
    const int64_t took = clock_nanoseconds() - start;

    pthread_mutex_lock(&run->lock);
    /* A signal to the whole job ends the bots too, which is no forfeit of theirs. */
    if (is_interrupted(match))
        interrupt(run);
    if (!played)
        fail(run, &error);
    while (in_order(match) && run->counted != first && !run->stop)
        pthread_cond_wait(&run->handed_in, &run->lock);
    release(run, worker->trace, &trace, match->trace);
    release(run, worker->explain, &explain, match->explain);
    if (!run->stop) {
        run->counted += end - first;
        count(run, worker);
        pthread_cond_broadcast(&run->handed_in);
    } else {
        worker_unrecord(worker);
    }
    return took;
}

static void work(void *argument, int index)
{
    (void)index;
    struct run *run = argument;
    struct worker *worker = worker_new(run->match, &run->stop);
    pthread_mutex_lock(&run->lock);
    /* Batches grow until the lock costs nothing beside them. An SPRT may end after any pair. */
    for (int64_t size = games_in_pair(run->match); run->taken < run->end && !run->stop;)
        if (play_batch(run, worker, size) < BATCH_NANOSECONDS && !run->match->sprt)
            size *= 2;
    run->workers--;
    pthread_cond_signal(&run->finished);
    pthread_mutex_unlock(&run->lock);
    worker_free(worker);
}

/* Keeps the caller informed until the workers are done. The lock is held. */
static void oversee(struct run *run)
{
    while (run->workers > 0) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + REPORT_NANOSECONDS) / 1000000000;
        until.tv_nsec = (until.tv_nsec + REPORT_NANOSECONDS) % 1000000000;
        pthread_cond_timedwait(&run->finished, &run->lock, &until);

        const double share = share_of(run->counted - run->first, run->end - run->first);
        if (run->counted < run->end && !heartbeat_report(run->match->heartbeat, share))
            interrupt(run);
    }
}

static int64_t start_of_shard(const struct match *match, int index)
{
    const int pair = games_in_pair(match);
    const int64_t pairs = (match->games + pair - 1) / pair;
    const int64_t start = pair * (pairs * index / max_int(match->shard.count, 1));
    return match->first_game + (start < match->games ? start : match->games);
}

struct outcomes match_outcomes(const struct match *match, const struct match_tally *tally)
{
    struct outcomes outcomes = {.kinds = POINTS_WIN * games_in_pair(match) + 1};
    memcpy(outcomes.count, tally->bout_pairs, sizeof outcomes.count);
    return outcomes;
}

struct game_range match_range(const struct match *match)
{
    const int index = max_int(match->shard.index, 1);
    return (struct game_range){start_of_shard(match, index - 1), start_of_shard(match, index)};
}

bool match_needs_solution(const struct match *match)
{
    return match->costs || player_spec_needs_solution(match->spec[0]) ||
           player_spec_needs_solution(match->spec[1]);
}

bool match_play(const struct match *match, struct match_result *result, struct error *error)
{
    *result = (struct match_result){0};
    if (match_needs_solution(match)) {
        match->oracle->heartbeat = match->heartbeat;
        if (!oracle_ask(match->oracle, &match->settings.rules, error)) {
            result->interrupted = is_interrupted(match);
            return result->interrupted;
        }
    }
    const double start = clock_seconds();
    const struct game_range range = match_range(match);
    struct run run = {.match = match,
                      .first = range.first,
                      .end = range.end,
                      .lock = PTHREAD_MUTEX_INITIALIZER,
                      .handed_in = PTHREAD_COND_INITIALIZER,
                      .finished = PTHREAD_COND_INITIALIZER,
                      .result = result,
                      .error = error};
    run.taken = run.counted = run.first;

    const int64_t pairs = (run.end - run.first) / games_in_pair(match) + 1;
    pthread_mutex_lock(&run.lock);
    const struct threads threads =
        threads_start(0, pairs < match->jobs ? (int)pairs : max_int(match->jobs, 1), work, &run);
    run.workers = threads.count;
    oversee(&run);
    pthread_mutex_unlock(&run.lock);
    threads_join(threads);

    result->seconds = clock_seconds() - start;
    return threads.count > 0 ? !run.failed : error_set(error, "cannot start a thread");
}

int64_t match_games(const struct match_tally *tally)
{
    return tally->games[POINTS_LOSS] + tally->games[POINTS_DRAW] + tally->games[POINTS_WIN];
}
