#include "lab/series/tryout.h"

#include <stdlib.h>

#include "lab/match/worker.h"

/* A bot that crashes in every other game forfeits so many in a row once in 4000 tournaments. */
enum { MOST_GAMES = 12 };

/* A bot that hangs holds up a thread but uses no processor, so there may be more than jobs. */
enum { FEWEST_THREADS = 4 };

const char *const admission_names[] = {"waiting", "ranked", "dropped", "cannot start"};

struct candidate {
    const struct player_spec *spec; /* NULL if it needs no tryout */
    struct tryout result;
    atomic_bool is_over;
};

struct tryouts {
    struct match match;
    struct candidate *candidates;
    int count;
    atomic_int taken;
    atomic_bool stop;
    struct threads threads;
};

static void try_out(const struct tryouts *tryouts, struct candidate *candidate)
{
    struct conduct conduct = {.spare_starts = SPARE_STARTS, .forbids_floods = true};
    struct match match = tryouts->match;
    match.spec[0] = candidate->spec;
    match.conduct[0] = &conduct;
    struct worker *worker = worker_new(&match, &tryouts->stop);
    const struct bot *bot = worker->player[0].bot;
    struct tryout *result = &candidate->result;

    result->admission = ADMISSION_DROPPED;
    for (int game = 0; game < MOST_GAMES && !conduct.is_dropped && !bot->cannot_start; game++) {
        /* Any failure but the bot's will come again in a match, and be reported there. */
        worker_play(worker, game, game + 1, &(struct error){0});
        if (bot->forfeit == FORFEIT_NONE || tryouts->stop) {
            result->admission = ADMISSION_RANKED;
            break;
        }
        result->forfeits[bot->forfeit]++;
        if (game == 0)
            result->why = bot->complaint;
    }
    if (result->admission == ADMISSION_RANKED)
        *result = (struct tryout){.admission = ADMISSION_RANKED};
    else if (bot->cannot_start || conduct_never_started(&conduct))
        *result = (struct tryout){ADMISSION_CANNOT_START, .why = result->why};
    candidate->is_over = true;
    worker_free(worker);
}

static void work(void *context, int index)
{
    (void)index;
    struct tryouts *tryouts = context;
    for (int next; !tryouts->stop && (next = tryouts->taken++) < tryouts->count;)
        if (tryouts->candidates[next].spec)
            try_out(tryouts, &tryouts->candidates[next]);
}

struct tryouts *tryouts_start(const struct match *match, const struct player_spec *specs,
                              const struct tryout *known, int count)
{
    static const struct player_spec RANDOM = {PLAYER_RANDOM, .name = "random", .title = "Random"};
    struct tryouts *tryouts = NEW(struct tryouts, 1);
    tryouts->match = (struct match){{NULL, &RANDOM},
                                    match->settings,
                                    match->seed,
                                    .scenario = match->scenario,
                                    .bot_timeout = match->bot_timeout};
    tryouts->candidates = NEW(struct candidate, count);
    tryouts->count = count;
    int wanted = 0;
    for (int i = 0; i < count; i++) {
        tryouts->candidates[i].spec = known[i].admission == ADMISSION_PENDING ? &specs[i] : NULL;
        wanted += known[i].admission == ADMISSION_PENDING;
    }
    tryouts->threads =
        threads_start(0, min_int(wanted, max_int(match->jobs, FEWEST_THREADS)), work, tryouts);
    if (tryouts->threads.count == 0)
        work(tryouts, 0);
    return tryouts;
}

const struct tryout *tryouts_result(const struct tryouts *tryouts, int player)
{
    return tryouts->candidates[player].is_over ? &tryouts->candidates[player].result : NULL;
}

void tryouts_free(struct tryouts *tryouts)
{
    tryouts->stop = true;
    threads_join(tryouts->threads);
    free(tryouts->candidates);
    free(tryouts);
}
