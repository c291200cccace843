#include "lab/match/trials.h"

#include <stdlib.h>

#include "lab/match/worker.h"

struct lane {
    struct worker *worker;
    struct heartbeat heartbeat; /* only on the caller's thread */
    int failed;                 /* the trial that did, or -1 */
    struct error error;
};

struct trial_ground {
    const struct match *match;
    struct lane *lanes;
    int lane_count;
    struct trial *trials;
    int count;
    atomic_int taken;
};

struct trial_ground *trial_ground_new(const struct match *match)
{
    struct trial_ground *ground = NEW(struct trial_ground, 1);
    ground->match = match;
    ground->lane_count = max_int(match->jobs, 1);
    ground->lanes = NEW(struct lane, ground->lane_count);
    return ground;
}

void trial_ground_free(struct trial_ground *ground)
{
    for (int i = 0; i < ground->lane_count; i++)
        if (ground->lanes[i].worker)
            worker_free(ground->lanes[i].worker);
    free(ground->lanes);
    free(ground);
}

static bool play_trial(struct lane *lane, const struct player_spec *original, struct trial *trial)
{
    struct worker *worker = lane->worker;
    struct arena arena = {0};
    struct player_spec variant = *original;
    bool ok = !trial->changes || player_spec_change(&arena, &variant, trial->changes, &lane->error);
    if (ok) {
        worker_seat(worker, 0, &variant);
        ok = worker_play(worker, trial->games.first, trial->games.end, &lane->error);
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
    struct trial_ground *ground = context;
    struct lane *lane = &ground->lanes[index];
    const atomic_bool *stop = ground->match->interruption;
    if (!lane->worker)
        lane->worker = worker_new(ground->match, stop);
    for (int next; !*stop && (next = ground->taken++) < ground->count;) {
        heartbeat_report(lane->heartbeat, share_of(next, ground->count));
        if (!play_trial(lane, ground->match->spec[0], &ground->trials[next])) {
            lane->failed = next;
            ground->taken = ground->count;
        }
    }
}

bool trials_play(struct trial_ground *ground, struct trial *trials, int count,
                 struct heartbeat heartbeat, struct error *error)
{
    ground->trials = trials;
    ground->count = count;
    ground->taken = 0;
    struct lane *lanes = ground->lanes;
    const int wanted = min_int(ground->lane_count, count);
    for (int i = 0; i < wanted; i++)
        lanes[i] = (struct lane){.worker = lanes[i].worker, .failed = -1};
    lanes[0].heartbeat = heartbeat;
    threads_run(wanted, work, ground);

    const struct lane *first = &lanes[0];
    for (int i = 1; i < wanted; i++)
        if (lanes[i].failed >= 0 && (first->failed < 0 || lanes[i].failed < first->failed))
            first = &lanes[i];
    /* A signal to the whole job ends a bot too, which is no failure of its own. */
    if (first->failed < 0 || *ground->match->interruption)
        return true;
    *error = first->error;
    return false;
}
