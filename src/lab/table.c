#include "lab/table.h"

#include <stdlib.h>

#include "lab/table_games.h"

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

bool table_play(struct table *table, int64_t first, int64_t end, struct error *error)
{
    struct match_tally *tally = &table->tally;
    *tally = (struct match_tally){0};
    enum points previous = POINTS_LOSS;
    for (int64_t number = first; number < end && !*table->stop; number++) {
        const struct fixture fixture = {number, dice_for(table->match->seed, (uint64_t)number / 2),
                                        (int)(number % 2)};
        enum verdict verdict;
        if (table->match->scenario)
            verdict = table_play_skirmish(table, fixture);
        else if (!table_play_duel(table, fixture, &verdict, error))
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
