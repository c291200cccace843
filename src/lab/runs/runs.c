#include "lab/runs/runs.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/threads.h"
#include "campaign/run_rng.h"

struct run_worker {
    const struct runs *runs;
    atomic_int_fast64_t *next; /* the next run to play; set past the last to stop every worker */
    struct heartbeat heartbeat;
    struct runs_tally tally;
    bool failed;
    struct error error;
};

static struct move choose_at_random(const struct run *run, bool may_decline, struct rng *rng)
{
    if (run->phase == RUN_AT_FORK)
        return (struct move){.kind = MOVE_WAY, .choice = rng_below(rng, road_ways(run, run->stop))};
    if (run->phase == RUN_AT_REWARD) {
        const struct offers offers = road_offers(run);
        const int pick = rng_below(rng, offers.count + may_decline);
        return (struct move){.kind = MOVE_REWARD,
                             .choice = pick < offers.count ? offers.reward[pick] : NO_REWARD};
    }
    return run_as_deployed(run);
}

struct move runs_next_move(const struct runs *runs, struct run_session *session, bool may_decline)
{
    const struct run *run = &session->run;
    if (run->phase == RUN_FIGHTING) {
        session->fight->player[0].solution = runs->solution;
        while (flow_step(session->fight, &(struct error){0}) == FLOW_EVENTS)
            continue;
        return run_flow_fight_result(session);
    }
    struct rng rng = run_rng(run->start.seed, RUN_STREAM_AUTO,
                             (run->stop * RUN_OVER + (int)run->phase) * 2 + may_decline);
    return choose_at_random(run, may_decline, &rng);
}

static void count(struct win_count *count, bool won)
{
    count->runs++;
    count->won += won;
}

static void count_run(struct runs_tally *tally, const struct run *run)
{
    const bool won = run->fate == FATE_WON;
    count(&tally->all, won);
    tally->ended[run->stop] += !won;
    for (int stop = 0; stop < run_fought(run); stop++) {
        const struct fight_result *result = &run->stop_records[stop].result;
        count(&tally->fights[stop], result->won);
        tally->rounds[run->campaign->stops[stop].fight] += won ? result->rounds : 0;
    }
    tally->soldiers_lost += won ? run->company.count - company_strength(&run->company).standing : 0;
}

static bool play_run(struct run_worker *worker, int64_t number, bool is_second)
{
    const struct runs *runs = worker->runs;
    struct run run = run_new(runs->campaign,
                             (struct run_start){runs->seed + (uint64_t)number, .tier = runs->tier});
    bool was_offered[MOST_STOPS] = {false};
    struct run_session *session = run_flow_unsaved(&run, runs->own_players, &worker->error);
    bool ok = session;
    while (ok && run.phase != RUN_OVER) {
        was_offered[run.stop] |= run.phase == RUN_AT_REWARD;
        const struct move move = runs_next_move(runs, session, is_second);
        ok = run_flow_move(session, &move, &worker->error);
        run = session->run;
    }
    run_flow_end(session);
    if (!ok)
        return false;
    if (!is_second)
        count_run(&worker->tally, &run);
    for (int stop = 0; is_second && stop <= run.stop; stop++) {
        const int reward = run.stop_records[stop].reward;
        if (was_offered[stop])
            count(reward == NO_REWARD ? &worker->tally.declined[stop]
                                      : &worker->tally.taken[reward][stop],
                  run.fate == FATE_WON);
    }
    return true;
}

static void work(void *workers, int index)
{
    struct run_worker *worker = (struct run_worker *)workers + index;
    const struct runs *runs = worker->runs;
    for (int64_t number; !worker->failed && (number = (*worker->next)++) < runs->count;)
        worker->failed = !play_run(worker, number, false) ||
                         (runs->weighs_rewards && !play_run(worker, number, true)) ||
                         !(heartbeat_report(worker->heartbeat, share_of(number, runs->count)) ||
                           error_set(&worker->error, "interrupted"));
    if (worker->failed)
        *worker->next = runs->count;
}

/* The caller's thread is the first worker, and the only one that reports progress. */
bool runs_play(const struct runs *runs, struct runs_tally *tally, struct error *error)
{
    const int jobs = clamp_int(runs->jobs, 1, MOST_THREADS);
    struct run_worker *workers = NEW(struct run_worker, jobs);
    atomic_int_fast64_t next = 0;
    for (int i = 0; i < jobs; i++) {
        workers[i].runs = runs;
        workers[i].next = &next;
    }
    workers[0].heartbeat = runs->heartbeat;
    threads_run(jobs, work, workers);

    bool ok = true;
    for (int i = 0; i < jobs; i++) {
        add_counts(tally, &workers[i].tally, sizeof *tally);
        if (workers[i].failed)
            *error = workers[i].error;
        ok = ok && !workers[i].failed;
    }
    free(workers);
    return ok;
}
