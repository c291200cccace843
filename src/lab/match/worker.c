#include "lab/match/worker.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "content/generator/generator.h"
#include "lab/match/costs.h"
#include "lab/match/worker_games.h"
#include "record/header.h"
#include "record/recorder_journal.h"

void worker_seat(struct worker *worker, int side, const struct player_spec *spec)
{
    const struct match *match = worker->match;
    struct player *player = &worker->player[side];
    player_free(player);
    player_init(player, spec);
    player->notes = match->explain ? &worker->notes[side] : NULL;
    player->solution = match->oracle ? match->oracle->solution : NULL;
    if (player->bot) {
        player->bot->stop = worker->stop;
        player->bot->conduct = match->conduct[side];
        player->bot->timeout = match->bot_timeout ? match->bot_timeout : BOT_DEFAULT_TIMEOUT;
    }
}

struct worker *worker_new(const struct match *match, const atomic_bool *stop)
{
    struct worker *worker = NEW(struct worker, 1);
    worker->match = match;
    worker->stop = stop;
    worker->costs = match->costs ? NEW(struct costs, 1) : NULL;
    for (int side = 0; side < SEATS; side++)
        worker_seat(worker, side, match->spec[side]);
    return worker;
}

void worker_free(struct worker *worker)
{
    for (int side = 0; side < SEATS; side++)
        player_free(&worker->player[side]);
    pathfinder_free(worker->pathfinder);
    arena_free(&worker->field);
    free(worker->costs);
    free(worker);
}

static void name_recording(const struct match *match, int64_t number, char path[PATH_MAX])
{
    char name[MATCH_NAME_SIZE];
    match_name_recording(number, name);
    text_format(path, PATH_MAX, "%s/%s", match->record, name);
}

void worker_delete_recordings(const struct match *match, struct game_range games)
{
    for (int64_t number = games.first; match->record && number < games.end; number++) {
        char path[PATH_MAX];
        name_recording(match, number, path);
        remove(path);
    }
}

bool worker_bot_started(const struct match *match, int side, const struct complaint *complaint,
                        struct error *error)
{
    return !conduct_never_started(match->conduct[side]) ||
           bot_cannot_start(match->spec[side]->command, &complaint->why, error);
}

/* Returns the number for a game's dice. It counts up through a bout, as it does through rematches,
 * and the second bout of a pair repeats the numbers of the first. */
static uint64_t dice_number(const struct match *match, int64_t number)
{
    const int bout = match_bout(match);
    return (uint64_t)(match->keeps_seats ? number : number / bout / 2 * bout + number % bout);
}

static struct game_info info_for(const struct match *match, int64_t number)
{
    return (struct game_info){number, dice_for(match->seed, dice_number(match, number)),
                              .a_seat =
                                  match->keeps_seats ? 0 : (int)(number / match_bout(match) % 2)};
}

static struct recorder *recorder_for(struct worker *worker, struct game_info info)
{
    const struct match *match = worker->match;
    struct player *const seated[SEATS] = {&worker->player[info.a_seat],
                                          &worker->player[!info.a_seat]};
    const struct matchup matchup = {{seated[0]->spec, seated[1]->spec},
                                    worker->scenario,
                                    match->settings.rules,
                                    match->seed,
                                    .game = dice_number(match, info.number)};
    char path[PATH_MAX];
    name_recording(match, info.number, path);
    return recorder_new(path, header_of(&matchup, seated), false);
}

/* A generated field lasts for a pair of games, and any other for the match. */
static bool set_up_field(struct worker *worker, int64_t number, struct error *error)
{
    const struct match *match = worker->match;
    const struct generator *generator = match->scenario->generator;
    const uint64_t seed = generator_seed(match->seed, dice_number(match, number));
    if (worker->scenario && (!generator || worker->scenario->seed == seed))
        return true;
    pathfinder_free(worker->pathfinder);
    arena_free(&worker->field);
    struct generated field;
    const struct scenario *scenario = match->scenario;
    if (generator)
        scenario = generator_make(&worker->field, generator, seed, &field, error)
                       ? scenario_change(&worker->field, field.scenario, scenario->changes, error)
                       : NULL;
    worker->scenario = scenario;
    worker->pathfinder = scenario ? pathfinder_new(&scenario->setup.map) : NULL;
    return scenario;
}

static bool play_game(struct worker *worker, struct game_info info, enum verdict *verdict,
                      struct error *error)
{
    if (worker->match->scenario && !set_up_field(worker, info.number, error))
        return false;
    struct recorder *recorder = worker->match->record ? recorder_for(worker, info) : NULL;
    info.journal = recorder_journal(recorder);
    bool ok = worker->match->scenario ? worker_play_skirmish(worker, info, verdict, error)
                                      : worker_play_duel(worker, info, verdict, error);
    if (ok && recorder && recorder->failed) {
        *error = recorder->failure;
        ok = false;
    }
    recorder_free(recorder);
    return ok;
}

static void clear_counts(struct worker *worker)
{
    worker->tally = (struct match_tally){0};
    if (worker->costs)
        memset(worker->costs, 0, sizeof *worker->costs);
}

/* Resets the players. If the game is in mid-bout, as --game allows, it first plays the earlier
 * games of the bout without counting them. */
static bool begin_bout(struct worker *worker, int64_t number, struct error *error)
{
    for (int side = 0; side < SEATS; side++)
        player_forget(&worker->player[side]);
    const int earlier = (int)(number % match_bout(worker->match));
    if (earlier == 0)
        return true;

    FILE *trace = worker->trace, *explain = worker->explain;
    worker->trace = worker->explain = NULL;
    bool ok = true;
    enum verdict unwanted;
    for (int64_t game = number - earlier; ok && game < number && !*worker->stop; game++)
        ok = worker_play_duel(worker, info_for(worker->match, game), &unwanted, error);
    worker->trace = trace;
    worker->explain = explain;
    clear_counts(worker);
    for (int side = 0; side < SEATS; side++)
        worker->player[side].tally = (struct player_tally){0};
    return ok;
}

/* `points` holds A's score in each game of the current pair of bouts. */
static void count_pairs(struct worker *worker, const enum points *points, int64_t number)
{
    const int bout = match_bout(worker->match), place = (int)(number % (2 * bout));
    if (place < bout || number - place < worker->first)
        return;
    worker->tally.pairs[points[place - bout] + points[place]]++;
    if (place < 2 * bout - 1)
        return;
    unsigned sum = 0;
    for (int i = 0; i <= place; i++)
        sum += points[i];
    worker->tally.bout_pairs[sum]++;
}

bool worker_play(struct worker *worker, int64_t first, int64_t end, struct error *error)
{
    const int bout = match_bout(worker->match);
    assert(bout <= LONGEST_BOUT && (bout == 1 || !worker->match->scenario));
    clear_counts(worker);
    worker->first = worker->end = first;
    enum points points[2 * LONGEST_BOUT] = {0};
    for (int64_t number = first; number < end && !*worker->stop; number++) {
        if ((number == first || number % bout == 0) && !begin_bout(worker, number, error))
            return false;
        const struct game_info info = info_for(worker->match, number);
        enum verdict verdict;
        worker->end++;
        if (!play_game(worker, info, &verdict, error))
            return false;
        const enum points taken = verdict == VERDICT_DRAW       ? POINTS_DRAW
                                  : (int)verdict == info.a_seat ? POINTS_WIN
                                                                : POINTS_LOSS;
        worker->tally.games[taken]++;
        points[number % (2 * bout)] = taken;
        count_pairs(worker, points, number);
    }
    for (int side = 0; side < SEATS; side++) {
        worker->tally.player[side] = worker->player[side].tally;
        worker->player[side].tally = (struct player_tally){0};
    }
    return true;
}
