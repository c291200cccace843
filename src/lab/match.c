#include "lab/match.h"

#include "base/clock.h"
#include "lab/table.h"

bool match_play(const struct match *match, struct match_result *result, struct error *error)
{
    const double start = clock_seconds();
    struct table table;
    *result = (struct match_result){0};
    table_init(&table, match);
    table_play(&table, match->first_game, match->first_game + match->games, &result->tally);
    table_free(&table);
    result->seconds = clock_seconds() - start;
    return !match->trace || fflush(match->trace) == 0 || error_set(error, "cannot write the trace");
}

int64_t match_games(const struct match_tally *tally)
{
    return tally->games[POINTS_LOSS] + tally->games[POINTS_DRAW] + tally->games[POINTS_WIN];
}

double match_score(const struct match_tally *tally)
{
    return share_of(2 * tally->games[POINTS_WIN] + tally->games[POINTS_DRAW],
                    2 * match_games(tally));
}
