/*
 * Each worker thread takes a batch of pairs, plays it, and adds its counts to the result. Sums do
 * not depend on order. Where order does matter (a trace, explanations, an SPRT), a worker waits
 * until all earlier batches are counted. So no result depends on the number of workers.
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

struct scheduler {
    const struct match *match;
    int64_t first, end;
    double start; /* by the clock, less the time that a resumed match had already taken */
    atomic_bool stop;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t batch_counted, finished;
    int64_t taken, counted; /* games up to these have been given out, and counted */
    int workers;
    struct match_result *result;
    struct error *error;
    bool failed;
};

/* A batch's output, buffered until the earlier batches have been written. */
struct buffer {
    char *text;
    size_t size;
};

static bool in_order(const struct match *match)
{
    return match->sprt || match->trace || match->explain || match->checkpoint.keep;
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
static void stop(struct scheduler *shared)
{
    shared->stop = true;
    pthread_cond_broadcast(&shared->batch_counted);
}

static void interrupt(struct scheduler *shared)
{
    if (!shared->stop)
        shared->result->interrupted = true;
    stop(shared);
}

static void fail(struct scheduler *shared, const struct error *error)
{
    if (!shared->stop) {
        *shared->error = *error;
        shared->failed = true;
    }
    stop(shared);
}

static void count(struct scheduler *shared, const struct worker *worker)
{
    struct match_result *result = shared->result;
    add_counts(&result->tally, &worker->tally, sizeof result->tally);
    if (worker->costs)
        add_counts(shared->match->costs, worker->costs, sizeof *worker->costs);
    for (int side = 0; side < SEATS; side++) {
        const struct complaint *fresh = &worker->complaint[side];
        struct complaint *earliest = &result->complaint[side];
        if (fresh->why.text[0] && (!earliest->why.text[0] || fresh->game < earliest->game))
            *earliest = *fresh;
    }
    if (shared->match->sprt) {
        const struct outcomes pairs = match_outcomes(shared->match, &result->tally);
        if (stats_sprt_result(stats_llr(&pairs, *shared->match->sprt)) != SPRT_INCONCLUSIVE)
            stop(shared);
    }
}

static FILE *open_buffer(const FILE *destination, struct buffer *buffer)
{
    *buffer = (struct buffer){0};
    return destination ? open_memstream(&buffer->text, &buffer->size) : NULL;
}

static void flush_buffer(struct scheduler *shared, FILE *stream, struct buffer *buffer,
                         FILE *destination)
{
    struct error error;
    if (!stream)
        return;
    fclose(stream);
    if (!shared->stop && (fwrite(buffer->text, 1, buffer->size, destination) != buffer->size ||
                          fflush(destination) != 0)) {
        error_format(&error, "cannot write the %s: %s",
                     destination == shared->match->trace ? "trace" : "explanations",
                     strerror(errno));
        fail(shared, &error);
    }
    free(buffer->text);
}

/* Plays a batch and counts it, unless the match has been stopped meanwhile. Returns the nanoseconds
 * spent playing. It is entered and left with the lock held. */
static int64_t play_batch(struct scheduler *shared, struct worker *worker, int64_t size)
{
    const struct match *match = shared->match;
    const int64_t first = shared->taken,
                  end = size < shared->end - first ? first + size : shared->end;
    shared->taken = end;
    pthread_mutex_unlock(&shared->lock);

    struct buffer trace, explain;
    struct error error;
    worker->trace = open_buffer(match->trace, &trace);
    worker->explain = open_buffer(match->explain, &explain);
    const int64_t start = clock_nanoseconds();
    const bool played = worker_play(worker, first, end, &error);
    const int64_t took = clock_nanoseconds() - start;

    pthread_mutex_lock(&shared->lock);
    /* A signal to the process group kills the bots too, which must not count as a forfeit. */
    if (is_interrupted(match))
        interrupt(shared);
    if (!played)
        fail(shared, &error);
    while (in_order(match) && shared->counted != first && !shared->stop)
        pthread_cond_wait(&shared->batch_counted, &shared->lock);
    flush_buffer(shared, worker->trace, &trace, match->trace);
    flush_buffer(shared, worker->explain, &explain, match->explain);
    if (!shared->stop) {
        shared->counted += end - first;
        count(shared, worker);
        pthread_cond_broadcast(&shared->batch_counted);
    } else {
        worker_delete_recordings(match, (struct game_range){worker->first, worker->end});
    }
    return took;
}

static void work(void *argument, int index)
{
    (void)index;
    struct scheduler *shared = argument;
    struct worker *worker = worker_new(shared->match, &shared->stop);
    pthread_mutex_lock(&shared->lock);
    /* Batches grow until locking is negligible, except in an SPRT, which may end after any pair. */
    for (int64_t size = games_in_pair(shared->match); shared->taken < shared->end && !shared->stop;)
        if (play_batch(shared, worker, size) < BATCH_NANOSECONDS && !shared->match->sprt)
            size *= 2;
    shared->workers--;
    pthread_cond_signal(&shared->finished);
    pthread_mutex_unlock(&shared->lock);
    worker_free(worker);
}

/* The lock is held. */
static void keep_progress(struct scheduler *shared)
{
    const struct checkpoint *checkpoint = &shared->match->checkpoint;
    struct error error;
    shared->result->seconds = clock_seconds() - shared->start;
    if (checkpoint->keep && !checkpoint->keep(checkpoint->context, shared->result, &error)) {
        *shared->error = error;
        shared->failed = true;
        stop(shared);
    }
}

/* Calls the heartbeat until the workers are done. The lock is held. */
static void report_progress(struct scheduler *shared)
{
    while (shared->workers > 0) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + REPORT_NANOSECONDS) / 1000000000;
        until.tv_nsec = (until.tv_nsec + REPORT_NANOSECONDS) % 1000000000;
        pthread_cond_timedwait(&shared->finished, &shared->lock, &until);

        const double share = share_of(shared->counted - shared->first, shared->end - shared->first);
        if (shared->counted < shared->end && !heartbeat_report(shared->match->heartbeat, share))
            interrupt(shared);
        keep_progress(shared);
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
    return player_specs_are_standard(match->spec) &&
           (match->costs || player_spec_needs_solution(match->spec[0]) ||
            player_spec_needs_solution(match->spec[1]));
}

/* Games that were forfeited by a bot that never started have no result, and so no recording. */
static bool bots_started(const struct scheduler *shared)
{
    const struct match *match = shared->match;
    for (int side = 0; side < SEATS && !shared->result->interrupted; side++) {
        if (!conduct_never_started(match->conduct[side]))
            continue;
        worker_delete_recordings(match, (struct game_range){shared->first, shared->taken});
        if (!shared->failed)
            return worker_bot_started(match, side, &shared->result->complaint[side], shared->error);
    }
    return !shared->failed;
}

static bool play_games(const struct match *match, struct match_result *result, struct error *error)
{
    const struct game_range range = match_range(match);
    struct scheduler shared = {.match = match,
                               .first = range.first,
                               .end = range.end,
                               .start = clock_seconds() - result->seconds,
                               .lock = PTHREAD_MUTEX_INITIALIZER,
                               .batch_counted = PTHREAD_COND_INITIALIZER,
                               .finished = PTHREAD_COND_INITIALIZER,
                               .result = result,
                               .error = error};
    shared.taken = shared.counted = shared.first + match_games(&result->tally);
    const int64_t pairs = (shared.end - shared.taken) / games_in_pair(match) + 1;

    pthread_mutex_lock(&shared.lock);
    const struct threads threads =
        threads_start(0, pairs < match->jobs ? (int)pairs : max_int(match->jobs, 1), work, &shared);
    shared.workers = threads.count;
    report_progress(&shared);
    pthread_mutex_unlock(&shared.lock);
    threads_join(threads);
    result->seconds = clock_seconds() - shared.start;
    return threads.count > 0 ? bots_started(&shared) : error_set(error, "cannot start a thread");
}

bool match_play(const struct match *match, struct match_result *result, struct error *error)
{
    *result = match->resumed ? *match->resumed : (struct match_result){0};
    if (match->resumed && match_games(&result->tally) == match->games)
        return true;
    if (match_needs_solution(match)) {
        match->oracle->heartbeat = match->heartbeat;
        if (!oracle_ask(match->oracle, &match->settings.rules, error)) {
            result->interrupted = is_interrupted(match);
            return result->interrupted;
        }
    }

    struct match own = *match;
    struct conduct fresh[SEATS] = {{.spare_starts = SPARE_STARTS}, {.spare_starts = SPARE_STARTS}};
    for (int side = 0; side < SEATS; side++)
        own.conduct[side] = match->conduct[side] ? match->conduct[side] : &fresh[side];
    return play_games(&own, result, error);
}

int64_t match_games(const struct match_tally *tally)
{
    return tally->games[POINTS_LOSS] + tally->games[POINTS_DRAW] + tally->games[POINTS_WIN];
}
