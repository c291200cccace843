/* The charts of a sweep and of a tournament, from their reports. */
#include <stdlib.h>

#include "lab/report/report.h"
#include "lab/series/chart.h"
#include "lab/series/sweep.h"
#include "lab/series/tournament.h"

static const char *battle_of(struct arena *arena, const json_t *series)
{
    const char *scenario = report_text(series, "matches.0.scenario.name");
    const long long bout = report_count(series, "matches.0.bout.games");
    return scenario[0] ? arena_format(arena, "on %s", scenario)
           : bout > 1  ? arena_format(arena, "in bouts of %lld duels", bout)
                       : "in duels";
}

static const char *footnote_of(struct arena *arena, const json_t *series, const char *each)
{
    const long long games = report_count(series, "matches.0.games");
    return arena_format(arena, "%lld game%s for each %s, seed %lld%s. Bars are 95%% intervals.",
                        games, text_plural(games), each, report_count(series, "seed"),
                        json_is_true(report_field(series, "interrupted")) ? ", interrupted" : "");
}

static int by_place(const void *a, const void *b)
{
    const struct mark *left = a, *right = b;
    return (left->at > right->at) - (left->at < right->at);
}

void sweep_print_svg(FILE *out, const json_t *sweep)
{
    struct arena arena = {0};
    const json_t *matches = report_field(sweep, "matches");
    const int count = (int)json_array_size(matches);
    struct mark *marks = ARENA_NEW(&arena, struct mark, count);
    for (int i = 0; i < count; i++) {
        const json_t *report = json_array_get(matches, (size_t)i);
        marks[i] = (struct mark){arena_copy(&arena, sweep_value_of(report).text),
                                 report_real(report, "value"), report_real(report, "score"),
                                 report_real(report, "score_error")};
    }
    const char *key = report_text(sweep, "key"), *player = report_text(matches, "0.players.0.name");
    const struct chart chart = {.title = arena_format(&arena, "Score of %s by %s", player, key),
                                .subtitle = arena_format(&arena, "against %s, %s",
                                                         report_text(matches, "0.players.1.name"),
                                                         battle_of(&arena, sweep)),
                                .footnote = footnote_of(&arena, sweep, "value"),
                                .measure = "score",
                                .across = key,
                                .shares = true,
                                .even = 0.5,
                                .marks = marks,
                                .count = count};
    if (json_is_number(report_field(matches, "0.value"))) {
        qsort(marks, (size_t)count, sizeof *marks, by_place);
        chart_print_curve(out, &chart);
    } else {
        chart_print_rows(out, &chart);
    }
    arena_free(&arena);
}

void tournament_print_svg(FILE *out, const json_t *tournament)
{
    struct arena arena = {0};
    const json_t *players = report_field(tournament, "players");
    const int count = (int)json_array_size(players);
    struct mark *marks = ARENA_NEW(&arena, struct mark, count);
    for (int i = 0; i < count; i++) {
        const json_t *player = json_array_get(players, (size_t)i);
        marks[i] = (struct mark){report_text(player, "name"), .value = report_real(player, "elo"),
                                 .error = report_real(player, "elo_error")};
    }
    chart_print_rows(
        out, &(struct chart){.title = arena_format(&arena, "A round robin of %d players", count),
                             .subtitle = battle_of(&arena, tournament),
                             .footnote = footnote_of(&arena, tournament, "two players"),
                             .measure = "Elo rating, with a mean of 0",
                             .marks = marks,
                             .count = count});
    arena_free(&arena);
}
