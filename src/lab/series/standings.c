#include "lab/series/standings.h"

#include <math.h>
#include <stdlib.h>

#include "lab/report/csv.h"
#include "lab/stats/ratings.h"

struct ranking {
    const struct player_spec *specs;
    const struct tryout *tryouts;
    json_t *const *reports;
    int count;

    /* The table has only ranked players. `row` is each player's place in it, or -1. */
    struct crosstable table;
    int row[MOST_RATED];
    struct rating ratings[MOST_RATED];
    int order[MOST_RATED]; /* the players, by rank */
};

static const json_t *match_between(const struct ranking *ranking, int one, int other)
{
    return ranking->reports[min_int(one, other) * ranking->count + max_int(one, other)];
}

static void fill_table(struct ranking *ranking)
{
    struct crosstable *table = &ranking->table;
    for (int i = 0; i < ranking->count; i++)
        ranking->row[i] = ranking->tryouts[i].admission == ADMISSION_RANKED ? table->players++ : -1;
    for (int pair = 0; pair < ranking->count * ranking->count; pair++) {
        const json_t *report = ranking->reports[pair];
        const int a = ranking->row[pair / ranking->count], b = ranking->row[pair % ranking->count];
        if (!report)
            continue;
        table->games[a][b] = table->games[b][a] = report_real(report, "games");
        table->points[a][b] = report_real(report, "wins") + report_real(report, "draws") / 2;
        table->points[b][a] = table->games[a][b] - table->points[a][b];
    }
}

/* Ratings assume independent games, and those of a bout are not. Returns how many times wider the
 * matches' own error bars are than independent games would have made them. */
static double widening_by_bouts(json_t *const *reports, int count)
{
    double measured = 0, independent = 0;
    for (int i = 0; i < count; i++) {
        const json_t *report = reports[i];
        const double score = report_real(report, "score");
        const double error = report_real(report, "score_error") / STATS_Z_95;
        if (report_field(report, "bout") && isfinite(error)) {
            measured += error * error * report_real(report, "games");
            independent += score * (1 - score);
        }
    }
    return measured > independent && independent > 0 ? sqrt(measured / independent) : 1;
}

static double elo_of(const struct ranking *ranking, int player)
{
    return ranking->row[player] < 0 ? -INFINITY : ranking->ratings[ranking->row[player]].elo;
}

static void rank_players(struct ranking *ranking)
{
    const double widening = widening_by_bouts(ranking->reports, ranking->count * ranking->count);
    ratings_fit(&ranking->table, ranking->ratings);
    for (int i = 0; i < ranking->table.players; i++)
        ranking->ratings[i].error *= widening;
    for (int i = 0; i < ranking->count; i++) {
        int place = i;
        for (; place > 0 && elo_of(ranking, ranking->order[place - 1]) < elo_of(ranking, i);
             place--)
            ranking->order[place] = ranking->order[place - 1];
        ranking->order[place] = i;
    }
}

static json_t *forfeits_of(const struct ranking *ranking, int me)
{
    struct tryout sum = ranking->tryouts[me];
    json_t *first = sum.why.text[0] ? json_pack("{sn sn so}", "against", "game", "why",
                                                json_of_complaint(&sum.why))
                                    : NULL;
    json_int_t total = 0;
    for (int other = 0; other < ranking->count; other++) {
        const json_t *own =
            report_field(match_between(ranking, me, other), me < other ? "players.0" : "players.1");
        for (int reason = 0; reason < FORFEIT_REASONS; reason++)
            sum.forfeits[reason] +=
                report_count(report_field(own, "forfeit_reasons"), forfeit_names[reason]);
        if (!first && json_is_object(report_field(own, "first_forfeit"))) {
            first = json_pack("{ss}", "against", ranking->specs[other].name);
            json_object_update(first, report_field(own, "first_forfeit"));
        }
    }
    for (int reason = 0; reason < FORFEIT_REASONS; reason++)
        total += sum.forfeits[reason];
    return json_pack("{ss sI so so?}", "status", admission_names[sum.admission], "forfeits", total,
                     "forfeit_reasons",
                     report_counts_by_name(forfeit_names, sum.forfeits, FORFEIT_REASONS),
                     "first_forfeit", first);
}

static json_t *standing_of(const struct ranking *ranking, int rank)
{
    const struct crosstable *table = &ranking->table;
    const int me = ranking->order[rank], row = ranking->row[me];
    double games = 0, points = 0;
    json_t *against = json_array();
    for (int i = 0; i < ranking->count; i++) {
        const int column = ranking->row[ranking->order[i]];
        const bool both_count = row >= 0 && column >= 0;
        const double played = both_count ? table->games[row][column] : 0,
                     won = both_count ? table->points[row][column] : 0;
        games += played;
        points += won;
        json_array_append_new(against, json_of_real(won / played));
    }
    const struct rating rating = row < 0 ? (struct rating){NAN, NAN} : ranking->ratings[row];
    json_t *standing = json_pack(
        "{so ss ss so so sI so so}", "rank", row < 0 ? json_null() : json_integer(rank + 1), "name",
        ranking->specs[me].name, "title", ranking->specs[me].title, "elo", json_of_real(rating.elo),
        "elo_error", json_of_real(rating.error), "games", (json_int_t)games, "score",
        json_of_real(points / games), "against", against);
    json_absorb(standing, forfeits_of(ranking, me));
    return standing;
}

json_t *standings_new(const struct player_spec *specs, const struct tryout *tryouts, int count,
                      json_t *const *reports)
{
    struct ranking ranking = {specs, tryouts, reports, .count = count};
    fill_table(&ranking);
    rank_players(&ranking);
    json_t *standings = json_array();
    for (int rank = 0; rank < count; rank++)
        json_array_append_new(standings, standing_of(&ranking, rank));
    return standings;
}

struct error standings_remark(const json_t *player)
{
    const long long forfeits = report_count(player, "forfeits");
    const json_t *first = report_field(player, "first_forfeit");
    struct error remark = {.text = ""};
    if (!json_is_integer(report_field(player, "rank")))
        TEXT_APPEND(remark.text, "%s%s", report_text(player, "status"), forfeits ? " after " : "");
    if (forfeits > 0)
        TEXT_APPEND(remark.text, "%lld forfeit%s", forfeits, text_plural(forfeits));
    const char *gap = " (";
    for (int reason = 0; reason < FORFEIT_REASONS; reason++) {
        const long long count =
            report_count(report_field(player, "forfeit_reasons"), forfeit_names[reason]);
        if (count > 0)
            TEXT_APPEND(remark.text, "%s%s %lld", gap, forfeit_names[reason], count);
        gap = count > 0 ? ", " : gap;
    }
    TEXT_APPEND(remark.text, "%s", forfeits > 0 ? ")" : "");
    if (json_is_object(first))
        TEXT_APPEND(remark.text, ": %s", report_text(first, "why"));
    if (json_is_string(report_field(first, "against")))
        TEXT_APPEND(remark.text, " (first in game %lld against %s)", report_count(first, "game"),
                    report_text(first, "against"));
    return remark;
}

static void print_row(FILE *out, const json_t *player, size_t ranked, bool shows_forfeits)
{
    const struct figure error = figure_elo(report_real(player, "elo_error"));
    fprintf(out, "%3lld %6s %5s %7s  ", report_count(player, "rank"),
            figure_elo(report_real(player, "elo")).text, error.text + (error.text[0] == '+'),
            figure_percent(report_real(player, "score")).text);
    for (size_t other = 0; other < ranked; other++) {
        const json_t *score = json_array_get(report_field(player, "against"), other);
        fprintf(out, "%7s",
                json_is_real(score) ? figure_percent(json_real_value(score)).text : "-  ");
    }
    if (shows_forfeits)
        fprintf(out, "%10lld", report_count(player, "forfeits"));
    text_line(out, "  %s", report_text(player, "name"));
}

static void print_remarks(FILE *out, const char *heading, const json_t *players, size_t first,
                          size_t end)
{
    fprintf(out, "\n%s\n", heading);
    for (size_t i = first; i < end; i++) {
        const json_t *player = json_array_get(players, i);
        const struct error remark = standings_remark(player);
        if (remark.text[0])
            text_line(out, "  %s: %s", report_text(player, "name"), remark.text);
    }
}

void standings_print_text(FILE *out, const json_t *tournament)
{
    const json_t *players = report_field(tournament, "players");
    size_t ranked = 0;
    bool has_forfeits = false;
    for (; json_is_integer(report_field(json_array_get(players, ranked), "rank")); ranked++)
        has_forfeits = has_forfeits || report_count(json_array_get(players, ranked), "forfeits");
    text_line(out, "Round robin: %lld games for each two players, seed %lld%s%s",
              report_count(tournament, "matches.0.games"), report_count(tournament, "seed"),
              figure_bouts(report_field(tournament, "matches.0")).text,
              json_is_true(report_field(tournament, "interrupted")) ? ", interrupted" : "");

    /* Names come last, so that none, however long or wide, can bend the columns. */
    fprintf(out, "\n  #    Elo   +/-   score  ");
    for (size_t i = 0; i < ranked; i++)
        fprintf(out, "  vs %-2zu", i + 1);
    fputs(has_forfeits ? "  forfeits  player\n" : "  player\n", out);
    for (size_t i = 0; i < ranked; i++)
        print_row(out, json_array_get(players, i), ranked, has_forfeits);
    if (has_forfeits)
        print_remarks(out, "Forfeits, which count as losses", players, 0, ranked);
    if (ranked < json_array_size(players))
        print_remarks(out, "Not ranked", players, ranked, json_array_size(players));
}

/* Adds the player's values or, if it is NULL, the headings. */
static void add_cells(json_t *row, const json_t *player, struct names keys, const char *prefix)
{
    for (int i = 0; i < keys.count; i++) {
        json_t *value = report_field(player, names_at(keys, i));
        if (!player)
            json_array_append_new(row, json_sprintf("%s%s", prefix, names_at(keys, i)));
        else
            json_array_append(row, value ? value : json_null());
    }
}

static void print_csv_row(FILE *out, const json_t *player, size_t count)
{
    static const char *const
        rating[] = {"rank", "name", "title", "elo", "elo_error", "games", "score"},
        *const conduct[] = {"status", "forfeits"}, *const first[] = {"against", "game", "why"};
    json_t *row = json_array();
    add_cells(row, player, NAMES(rating), "");
    for (size_t i = 0; !player && i < count; i++)
        json_array_append_new(row, json_sprintf("against_%zu", i + 1));
    if (player)
        json_array_extend(row, report_field(player, "against"));
    add_cells(row, player, NAMES(conduct), "");
    add_cells(row, report_field(player, "forfeit_reasons"), NAMES(forfeit_names), "forfeits_");
    add_cells(row, report_field(player, "first_forfeit"), NAMES(first), "first_forfeit_");
    csv_print_row(out, row);
}

void standings_print_csv(FILE *out, const json_t *tournament)
{
    const json_t *players = report_field(tournament, "players");
    print_csv_row(out, NULL, json_array_size(players));
    for (size_t i = 0; i < json_array_size(players); i++)
        print_csv_row(out, json_array_get(players, i), json_array_size(players));
}
