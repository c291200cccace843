#include "lab/series/tournament.h"

#include <math.h>

#include "lab/report/csv.h"
#include "lab/series/series.h"

static json_t *standing_of(const struct crosstable *table, const int *order, int rank,
                           const struct player_spec *spec, struct rating rating)
{
    const int me = order[rank];
    double games = 0, points = 0;
    json_t *against = json_array();
    for (int i = 0; i < table->players; i++) {
        games += table->games[me][i];
        points += table->points[me][i];
        json_array_append_new(
            against, json_of_real(table->points[me][order[i]] / table->games[me][order[i]]));
    }
    return json_pack("{si ss ss so so sI so so}", "rank", rank + 1, "name", spec->name, "title",
                     spec->title, "elo", json_of_real(rating.elo), "elo_error",
                     json_of_real(rating.error), "games", (json_int_t)games, "score",
                     json_of_real(points / games), "against", against);
}

/* Ratings assume independent games, and those of a bout are not. Returns how many times wider the
 * matches' own error bars are than independent games would have made them. */
static double widening_by_bouts(const json_t *reports)
{
    double measured = 0, independent = 0;
    for (size_t i = 0; i < json_array_size(reports); i++) {
        const json_t *report = json_array_get(reports, i);
        const double score = report_real(report, "score");
        const double error = report_real(report, "score_error") / STATS_Z_95;
        if (report_field(report, "bout") && isfinite(error)) {
            measured += error * error * report_real(report, "games");
            independent += score * (1 - score);
        }
    }
    return measured > independent && independent > 0 ? sqrt(measured / independent) : 1;
}

static json_t *standings_of(const struct crosstable *table, const struct player_spec *specs,
                            double widening)
{
    struct rating ratings[MOST_RATED];
    int order[MOST_RATED];
    ratings_fit(table, ratings);
    for (int i = 0; i < table->players; i++) {
        ratings[i].error *= widening;
        int place = i;
        for (; place > 0 && ratings[order[place - 1]].elo < ratings[i].elo; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    json_t *standings = json_array();
    for (int rank = 0; rank < table->players; rank++)
        json_array_append_new(
            standings, standing_of(table, order, rank, &specs[order[rank]], ratings[order[rank]]));
    return standings;
}

json_t *tournament_play(const struct match *match, const struct player_spec *specs, int count,
                        struct error *error)
{
    struct crosstable table = {.players = count};
    struct series series = series_begin(match->heartbeat, count * (count - 1) / 2);
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count && !series.interrupted; b++) {
            struct match one = *match;
            one.spec[0] = &specs[a];
            one.spec[1] = &specs[b];
            const json_t *report = series_play(&series, one, error);
            if (!report)
                return NULL;
            table.games[a][b] = table.games[b][a] = report_real(report, "games");
            table.points[a][b] = report_real(report, "wins") + report_real(report, "draws") / 2;
            table.points[b][a] = table.games[a][b] - table.points[a][b];
        }
    }
    return series_end(&series, match, "players",
                      standings_of(&table, specs, widening_by_bouts(series.reports)));
}

void tournament_print_text(FILE *out, const json_t *tournament)
{
    const json_t *players = report_field(tournament, "players");
    const size_t count = json_array_size(players);
    text_line(out, "Round robin: %lld games for each two players, seed %lld%s%s",
              report_count(tournament, "matches.0.games"), report_count(tournament, "seed"),
              figure_bouts(report_field(tournament, "matches.0")).text,
              json_is_true(report_field(tournament, "interrupted")) ? ", interrupted" : "");
    /* Names come last, so that none, however long or wide, can bend the columns. */
    fprintf(out, "\n  #    Elo   +/-   score  ");
    for (size_t i = 0; i < count; i++)
        fprintf(out, "  vs %-2zu", i + 1);
    fputs("  player\n", out);
    for (size_t i = 0; i < count; i++) {
        const json_t *player = json_array_get(players, i);
        const struct figure error = figure_elo(report_real(player, "elo_error"));
        fprintf(out, "%3zu %6s %5s %7s  ", i + 1, figure_elo(report_real(player, "elo")).text,
                error.text + (error.text[0] == '+'),
                figure_percent(report_real(player, "score")).text);
        for (size_t other = 0; other < count; other++) {
            const json_t *score = json_array_get(report_field(player, "against"), other);
            fprintf(out, "%7s",
                    json_is_real(score) ? figure_percent(json_real_value(score)).text : "-  ");
        }
        text_line(out, "  %s", report_text(player, "name"));
    }
}

void tournament_print_csv(FILE *out, const json_t *tournament)
{
    static const char *const keys[] = {"rank",      "name",  "title", "elo",
                                       "elo_error", "games", "score"};
    const json_t *players = report_field(tournament, "players");
    json_t *row = json_array();
    for (int key = 0; key < COUNT_OF(keys); key++)
        json_array_append_new(row, json_string(keys[key]));
    for (size_t i = 0; i < json_array_size(players); i++)
        json_array_append_new(row, json_sprintf("against_%zu", i + 1));
    csv_print_row(out, row);

    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        row = json_array();
        for (int key = 0; key < COUNT_OF(keys); key++)
            json_array_append(row, report_field(player, keys[key]));
        json_array_extend(row, report_field(player, "against"));
        csv_print_row(out, row);
    }
}
