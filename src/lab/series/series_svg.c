/* The charts of a sweep and of a tournament, from their reports. */
#include <math.h>
#include <stdlib.h>

#include "lab/report/report.h"
#include "lab/series/chart.h"
#include "lab/series/standings.h"
#include "lab/series/sweep.h"

static const char *battle_of(struct arena *arena, const json_t *series)
{
    const char *scenario = report_text(series, "matches.0.scenario.name");
    const long long bout = report_count(series, "matches.0.bout.games");
    if (!report_field(series, "matches.0"))
        return "no match was played";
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

/* `error_path` is NULL for a measure that has no interval. */
static struct curve curve_of(struct arena *arena, const json_t *matches, const char *path,
                             const char *error_path)
{
    const int count = (int)json_array_size(matches);
    struct mark *marks = ARENA_NEW(arena, struct mark, count);
    for (int i = 0; i < count; i++) {
        const json_t *report = json_array_get(matches, (size_t)i);
        marks[i] = (struct mark){arena_copy(arena, sweep_value_of(report).text),
                                 report_real(report, "value"), report_real(report, path),
                                 .error = error_path ? report_real(report, error_path) : NAN};
    }
    if (json_is_number(report_field(matches, "0.value")))
        qsort(marks, (size_t)count, sizeof *marks, by_place);
    return (struct curve){report_text(matches, "0.players.1.name"), marks, count};
}

static bool has_recycled(const json_t *matches)
{
    for (size_t i = 0; i < json_array_size(matches); i++)
        if (report_count(json_array_get(matches, i), "players.0.chains.recycled") > 0)
            return true;
    return false;
}

void sweep_print_svg(FILE *out, const json_t *sweep)
{
    _Static_assert((int)SWEEP_MOST_OPPONENTS <= CHART_MOST_CURVES, "each opponent has a curve");
    struct arena arena = {0};
    const json_t *all = report_field(sweep, "matches");
    const char *key = report_text(sweep, "key");
    struct chart chart = {
        .title =
            arena_format(&arena, "Score of %s by %s", report_text(all, "0.players.0.name"), key),
        .footnote = footnote_of(&arena, sweep, "value"),
        .across = key,
        .panels = {{"score", true, .even = 0.5}, {"decisions recycled", true, .even = 0}},
        .panel_count = 1 + has_recycled(all)};
    for (json_t *matches; (matches = sweep_matches_against(sweep, chart.curve_count));
         chart.curve_count++) {
        chart.panels[0].curves[chart.curve_count] =
            curve_of(&arena, matches, "score", "score_error");
        chart.panels[1].curves[chart.curve_count] =
            curve_of(&arena, matches, "players.0.recycled_share", NULL);
        json_decref(matches);
    }
    chart.subtitle =
        arena_format(&arena, "against %s, %s",
                     chart.curve_count > 1 ? "each of these" : report_text(all, "0.players.1.name"),
                     battle_of(&arena, sweep));
    (json_is_number(report_field(all, "0.value")) ? chart_print_curves : chart_print_rows)(out,
                                                                                           &chart);
    arena_free(&arena);
}

void standings_print_svg(FILE *out, const json_t *tournament)
{
    struct arena arena = {0};
    const json_t *players = report_field(tournament, "players");
    const int count = (int)json_array_size(players);
    struct mark *marks = ARENA_NEW(&arena, struct mark, count);
    for (int i = 0; i < count; i++) {
        const json_t *player = json_array_get(players, (size_t)i);
        marks[i] = (struct mark){report_text(player, "name"), .value = report_real(player, "elo"),
                                 .error = report_real(player, "elo_error")};
        const struct error remark = standings_remark(player);
        marks[i].remark = remark.text[0] ? arena_copy(&arena, remark.text) : NULL;
    }
    chart_print_rows(
        out, &(struct chart){
                 .title = arena_format(&arena, "A round robin of %d players", count),
                 .subtitle = battle_of(&arena, tournament),
                 .footnote = footnote_of(&arena, tournament, "two players"),
                 .panels = {{"Elo rating, with a mean of 0", .curves = {{NULL, marks, count}}}},
                 .panel_count = 1,
                 .curve_count = 1});
    arena_free(&arena);
}
