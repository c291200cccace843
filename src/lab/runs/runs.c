#include "lab/runs/runs.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/threads.h"

struct run_worker {
    const struct runs *runs;
    atomic_int_fast64_t *next; /* the next run to play; set past the last to stop every worker */
    struct heartbeat heartbeat;
    struct runs_tally tally;
    bool failed;
    struct error error;
};

struct move runs_next_move(const struct runs *runs, struct run_session *session, enum picks picks)
{
    const struct run *run = &session->run;
    if (run->phase == RUN_AT_START && runs->hero)
        return (struct move){MOVE_ANSWER, .choice = (int)(runs->hero - runs->campaign->heroes)};
    if (run->phase != RUN_FIGHTING)
        return picks_move(run, picks, runs->own_players.duellist);
    session->fight->player[0].solution = runs->solution;
    while (flow_step(session->fight, &(struct error){0}) == FLOW_EVENTS)
        continue;
    return run_flow_fight_result(session);
}

static void count(struct win_count *count, bool won)
{
    count->runs++;
    count->won += won;
}

static void count_stop(struct runs_tally *tally, const struct run *run, int stop)
{
    const struct stop_record *record = &run->stop_records[stop];
    const struct site site = road_chosen(run, stop);
    count(&tally->stops[stop], record->result.won || site.fight == FIGHT_NONE);
    if (site.fight == FIGHT_NONE)
        return;
    count(&tally->fights[site.fight], record->result.won);
    tally->fights_begun_hurt += 4 * record->hp < 3 * record->max_hp;
    if (!site.foe)
        return;
    struct foe_tally *foe =
        &tally->foes[site.is_rival ? run->campaign->foe_count : site.foe - run->campaign->foes];
    count(&foe->duels, record->result.won);
    foe->rounds += record->result.rounds;
    foe->hp_lost += record->hp - record->result.hp;
}

static void count_won_run(struct runs_tally *tally, const struct run *run)
{
    bool was_met[MOST_LISTED] = {false}, met_twice = false, is_held[MOST_REWARDS] = {false};
    for (int stop = 0; stop <= run->stop; stop++) {
        const struct fight_result *result = &run->stop_records[stop].result;
        const struct site site = road_chosen(run, stop);
        if (site.fight != FIGHT_NONE)
            tally->rounds[site.fight] += result->rounds;
        tally->feints += result->feints;
        if (site.foe && !site.is_rival) {
            met_twice = met_twice || was_met[site.foe - run->campaign->foes];
            was_met[site.foe - run->campaign->foes] = true;
        }
    }
    const int last_rounds = run->stop_records[run->stop].result.rounds;
    tally->last_duel_rounds += last_rounds;
    tally->long_last_duels += last_rounds >= LONG_DUEL_ROUNDS;
    tally->met_a_kind_twice += met_twice;
    tally->soldiers_lost += run->company.count - company_strength(&run->company).standing;
    for (int i = 0; i < run->gain_count; i++)
        is_held[run->gains[i].reward] |= !run->gains[i].is_given_up;
    for (int reward = 0; reward < MOST_REWARDS; reward++)
        tally->held[reward] += is_held[reward];
}

static void count_run(struct runs_tally *tally, const struct run *run)
{
    const bool won = run->fate == FATE_WON;
    count(&tally->all, won);
    if (run->hero)
        count(&tally->heroes[run->hero - run->campaign->heroes], won);
    tally->ended[run->stop] += !won;
    for (int stop = 0; stop < run_fought(run); stop++)
        count_stop(tally, run, stop);
    if (won)
        count_won_run(tally, run);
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
        const struct move move =
            runs_next_move(runs, session, is_second ? PICKS_RANDOM_OR_NONE : runs->picks);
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
