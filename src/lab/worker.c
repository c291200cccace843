#include "lab/worker.h"

#include <stdlib.h>

#include "lab/worker_games.h"
#include "record/header.h"

struct table *table_new(const struct match *match, const atomic_bool *stop)
{
    struct table *table = NEW(struct table, 1);
    table->match = match;
    table->stop = stop;
    table->atlas = match->scenario ? atlas_new(&match->scenario->setup.map) : NULL;
    for (int side = 0; side < SEATS; side++) {
        struct player *player = &table->player[side];
        player_init(player, match->entrant[side]);
        player->notes = match->explain ? &table->notes[side] : NULL;
        player->solution = match->oracle ? match->oracle->solution : NULL;
        if (player->bot) {
            player->bot->stop = stop;
            player->bot->timeout = match->bot_timeout ? match->bot_timeout : BOT_USUAL_TIMEOUT;
        }
    }
    return table;
}

void table_free(struct table *table)
{
    for (int side = 0; side < SEATS; side++)
        player_free(&table->player[side]);
    atlas_free(table->atlas);
    free(table);
}

static void name_recording(const struct table *table, int64_t number, char path[PATH_MAX])
{
    text_format(path, PATH_MAX, "%s/game-%06lld.feint", table->match->record, (long long)number);
}

void table_unrecord(const struct table *table)
{
    for (int64_t number = table->first; table->match->record && number < table->end; number++) {
        char path[PATH_MAX];
        name_recording(table, number, path);
        remove(path);
    }
}

static struct recorder *recorder_for(struct table *table, struct fixture fixture)
{
    const struct match *match = table->match;
    struct player *const seated[SEATS] = {&table->player[fixture.a_seat],
                                          &table->player[!fixture.a_seat]};
    const struct matchup matchup = {{seated[0]->entrant, seated[1]->entrant},
                                    match->scenario,
                                    match->settings.rules,
                                    match->seed,
                                    .game = (uint64_t)fixture.number / 2};
    char path[PATH_MAX];
    name_recording(table, fixture.number, path);
    return recorder_new(path, header_of(&matchup, seated), false);
}

static bool play_game(struct table *table, struct fixture fixture, enum verdict *verdict,
                      struct error *error)
{
    for (int side = 0; side < SEATS; side++)
        player_forget(&table->player[side]);
    fixture.recorder = table->match->record ? recorder_for(table, fixture) : NULL;
    bool ok = true;
    if (table->match->scenario)
        *verdict = table_play_skirmish(table, fixture);
    else
        ok = table_play_duel(table, fixture, verdict, error);
    if (ok && fixture.recorder && fixture.recorder->failed) {
        *error = fixture.recorder->failure;
        ok = false;
    }
    recorder_free(fixture.recorder);
    return ok;
}

bool table_play(struct table *table, int64_t first, int64_t end, struct error *error)
{
    struct match_tally *tally = &table->tally;
    *tally = (struct match_tally){0};
    table->first = table->end = first;
    enum points previous = POINTS_LOSS;
    for (int64_t number = first; number < end && !*table->stop; number++) {
        const struct fixture fixture = {number, dice_for(table->match->seed, (uint64_t)number / 2),
                                        (int)(number % 2), NULL};
        enum verdict verdict;
        table->end++;
        if (!play_game(table, fixture, &verdict, error))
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
        tally->player[side] = table->player[side].tally;
        table->player[side].tally = (struct player_tally){0};
    }
    return true;
}
