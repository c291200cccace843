/* Reports as rows of a table. Columns are only ever added at the end. */
#include "lab/report/costs_report.h"
#include "lab/report/csv.h"

struct column {
    const char *heading, *path;
};

static const struct column match_columns[] = {
    {"a", "players.0.name"},
    {"b", "players.1.name"},
    {"scenario", "scenario.name"},
    {"seed", "seed"},
    {"games", "games"},
    {"wins", "wins"},
    {"losses", "losses"},
    {"draws", "draws"},
    {"score", "score"},
    {"elo", "elo"},
    {"elo_low", "elo_low"},
    {"elo_high", "elo_high"},
    {"los", "los"},
    {"pairs_0", "pairs.0"},
    {"pairs_1", "pairs.1"},
    {"pairs_2", "pairs.2"},
    {"pairs_3", "pairs.3"},
    {"pairs_4", "pairs.4"},
    {"turns", "turns"},
    {"sprt", "sprt.result"},
    {"llr", "sprt.llr"},
    {"interrupted", "interrupted"},
};

static const struct column player_columns[] = {
    {"title", "title"},
    {"changed", "changed"},
    {"decisions", "decisions"},
    {"forfeits", "forfeits"},
    {"repeat_rate", "repeat_rate"},
#define ACTION_COLUMN(id, name, title, target) {name, "actions." name},
    ACTION_TABLE(ACTION_COLUMN){"recycled", "chains.recycled"},
    {"created", "chains.created"},
    {"continued", "chains.continued"},
    {"deleted", "chains.deleted"},
    {"failed", "chains.failed"},
    {"perception_queries", "perception_queries"},
};

static const struct column later_columns[] = {
    {"seconds", "timing.seconds"},
    {"a_decision_microseconds", "timing.players.0.decision_microseconds"},
    {"b_decision_microseconds", "timing.players.1.decision_microseconds"},

    {"bout", "bout.games"},
    {"first_side", "sides.0.name"},
    {"first_side_wins", "sides.0.wins"},
    {"second_side", "sides.1.name"},
    {"second_side_wins", "sides.1.wins"},
    {"ended_broken", "endings.broken"},
    {"ended_points", "endings.points"},
    {"ended_held_out", "endings.held out"},
    {"ended_zone_lost", "endings.zone lost"},
    {"ended_captain_fell", "endings.captain fell"},
    {"ended_escorted", "endings.escorted"},
    {"ended_too_late", "endings.too late"},
    {"ended_forfeit", "endings.forfeit"},
    {"ended_round_limit", "endings.round limit"},
};

static const struct column review_columns[] = {
    {"a_loss_per_game", "players.0.loss_per_game"},
    {"b_loss_per_game", "players.1.loss_per_game"},
};

/* Adds the columns' values in `source` or, if that is NULL, their headings. */
static void add_cells(json_t *row, const struct column *columns, int count, const char *prefix,
                      const json_t *source)
{
    for (int i = 0; i < count; i++) {
        json_t *value = report_field(source, columns[i].path);
        if (!source)
            json_array_append_new(row, json_sprintf("%s%s", prefix, columns[i].heading));
        else
            json_array_append(row, value ? value : json_null());
    }
}

static void print_row(FILE *out, const json_t *report, const char *key, bool is_review)
{
    json_t *row = json_array();
    if (key)
        add_cells(row, &(struct column){key, "value"}, 1, "", report);
    add_cells(row, match_columns, COUNT_OF(match_columns), "", report);
    add_cells(row, player_columns, COUNT_OF(player_columns), "a_",
              report_field(report, "players.0"));
    add_cells(row, player_columns, COUNT_OF(player_columns), "b_",
              report_field(report, "players.1"));
    add_cells(row, later_columns, COUNT_OF(later_columns), "", report);
    if (is_review)
        add_cells(row, review_columns, COUNT_OF(review_columns), "", report);
    csv_print_row(out, row);
}

void report_print_csv(FILE *out, const json_t *reports, const char *key)
{
    const bool is_review = costs_are_present(report_field(reports, "0.players.0"));
    print_row(out, NULL, key, is_review);
    for (size_t i = 0; i < json_array_size(reports); i++)
        print_row(out, json_array_get(reports, i), key, is_review);
}
