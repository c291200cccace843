#include "lab/worker.h"

#include <stdlib.h>

#include "lab/worker_games.h"
#include "record/header.h"
#include "record/scribe.h"

struct worker *worker_new(const struct match *match, const atomic_bool *stop)
{
    struct worker *worker = NEW(struct worker, 1);
    worker->match = match;
    worker->stop = stop;
    worker->pathfinder = match->scenario ? pathfinder_new(&match->scenario->setup.map) : NULL;
    for (int side = 0; side < SEATS; side++) {
        struct player *player = &worker->player[side];
        player_init(player, match->entrant[side]);
        player->notes = match->explain ? &worker->notes[side] : NULL;
        player->solution = match->oracle ? match->oracle->solution : NULL;
        if (player->bot) {
            player->bot->stop = stop;
            player->bot->timeout = match->bot_timeout ? match->bot_timeout : BOT_USUAL_TIMEOUT;
        }
    }
    return worker;
}

void worker_free(struct worker *worker)
{
    for (int side = 0; side < SEATS; side++)
        player_free(&worker->player[side]);
    pathfinder_free(worker->pathfinder);
    free(worker);
}

static void name_recording(const struct worker *worker, int64_t number, char path[PATH_MAX])
{
    char name[MATCH_NAME_SIZE];
    match_name_recording(number, name);
    text_format(path, PATH_MAX, "%s/%s", worker->match->record, name);
}

void worker_unrecord(const struct worker *worker)
{
    for (int64_t number = worker->first; worker->match->record && number < worker->end; number++) {
        char path[PATH_MAX];
        name_recording(worker, number, path);
        remove(path);
    }
}

static struct recorder *recorder_for(struct worker *worker, struct fixture fixture)
{
    const struct match *match = worker->match;
    struct player *const seated[SEATS] = {&worker->player[fixture.a_seat],
                                          &worker->player[!fixture.a_seat]};
    const struct matchup matchup = {{seated[0]->entrant, seated[1]->entrant},
                                    match->scenario,
                                    match->settings.rules,
                                    match->seed,
                                    .game = (uint64_t)fixture.number / 2};
    char path[PATH_MAX];
    name_recording(worker, fixture.number, path);
    return recorder_new(path, header_of(&matchup, seated), false);
}

static bool play_game(struct worker *worker, struct fixture fixture, enum verdict *verdict,
                      struct error *error)
{
    for (int side = 0; side < SEATS; side++)
        player_forget(&worker->player[side]);
    struct recorder *recorder = worker->match->record ? recorder_for(worker, fixture) : NULL;
    fixture.journal = scribe_for(recorder);
    bool ok = true;
    if (worker->match->scenario)
        *verdict = worker_play_skirmish(worker, fixture);
    else
        ok = worker_play_duel(worker, fixture, verdict, error);
    if (ok && recorder && recorder->failed) {
        *error = recorder->failure;
        ok = false;
    }
    recorder_free(recorder);
    return ok;
}

bool worker_play(struct worker *worker, int64_t first, int64_t end, struct error *error)
{
    struct match_tally *tally = &worker->tally;
    *tally = (struct match_tally){0};
    worker->first = worker->end = first;
    enum points previous = POINTS_LOSS;
    for (int64_t number = first; number < end && !*worker->stop; number++) {
        const struct fixture fixture = {number, dice_for(worker->match->seed, (uint64_t)number / 2),
                                        .a_seat = (int)(number % 2)};
        enum verdict verdict;
        worker->end++;
        if (!play_game(worker, fixture, &verdict, error))
            return false;
        const enum points points = verdict == VERDICT_DRAW          ? POINTS_DRAW
                                   : (int)verdict == fixture.a_seat ? POINTS_WIN
                                                                    : POINTS_LOSS;
        tally->games[points]++;
        if (number % 2 == 1 && number > first)
            tally->pairs[previous + points]++;
        previous = points;
    }
    for (int side = 0; side < SEATS; side++) {
        tally->player[side] = worker->player[side].tally;
        worker->player[side].tally = (struct player_tally){0};
    }
    return true;
}
