#include "lab/sweep.h"

#include <math.h>
#include <string.h>

#include "content/solvable.h"
#include "lab/bearing.h"
#include "lab/series.h"

enum { LEAST_VALUE_WIDTH = 5 };

/* So that no sweep fails at its last value. */
static bool can_be_played(const struct match *match, const struct assignment *value,
                          struct error *error)
{
    struct settings settings = match->settings;
    settings_assign(&settings, value);
    return !match_needs_solution(match) || solvable_check(&settings.rules, error);
}

/* `text` is the whole of what the user wrote, for messages. */
struct sweep_text {
    struct arena *arena;
    const char *text, *key;
    struct assignments *values;
};

static bool add_value(const struct sweep_text *sweep, const char *value, struct error *error)
{
    if (sweep->values->count == SWEEP_MOST_VALUES)
        return error_set(error, "too many values; the limit is %d", SWEEP_MOST_VALUES);
    const struct node *map = node_from_pairs(
        sweep->arena, arena_format(sweep->arena, "%s=%s", sweep->key, value), sweep->text, error);
    return map && settings_read(sweep->arena, map, SCOPE_ALL, sweep->values, error);
}

/* One value, or every whole number from one end of a range to the other. */
static bool add_values(const struct sweep_text *sweep, char *piece, struct error *error)
{
    char *dots = strstr(piece, "..");
    if (!dots)
        return add_value(sweep, piece, error);
    int64_t at, last;
    *dots = '\0';
    if (!text_to_integer(text_trim(piece), &at) || !text_to_integer(text_trim(dots + 2), &last))
        return error_set(
            error, "cannot read the range '%.40s..%.40s'; expected two whole numbers, such as 0..8",
            piece, dots + 2);
    for (;; at += at < last ? 1 : -1) {
        if (!add_value(sweep, arena_format(sweep->arena, "%lld", (long long)at), error))
            return false;
        if (at == last)
            return true;
    }
}

bool sweep_parse(struct arena *arena, const char *text, const struct match *match,
                 struct assignments *values, struct error *error)
{
    char *rest = arena_copy(arena, text);
    const struct sweep_text sweep = {arena, text,
                                     strchr(text, '=') ? strtok_r(rest, "=", &rest) : NULL, values};
    *values = (struct assignments){0};
    for (char *piece; sweep.key && (piece = strtok_r(rest, ",", &rest));)
        if (!add_values(&sweep, piece, error))
            return false;
    if (values->count == 0)
        return error_set(error,
                         "nothing to sweep in '%.80s'; expected KEY=V1,V2,... such as "
                         "chain.capacity=0,2,8 or chain.capacity=0..8",
                         text);

    const struct setting *setting = values->items[0].setting;
    if (values->items[0].brain)
        return error_set(error, "a sweep changes player A already; expected %s", setting->name);
    for (int i = 0; i < values->count; i++)
        if (!bearing_check(match, &values->items[i], error) ||
            (setting->scope == SCOPE_RULES && !can_be_played(match, &values->items[i], error)))
            return false;
    return true;
}

json_t *sweep_play(const struct match *match, struct assignments values, struct error *error)
{
    const struct setting *setting = values.items[0].setting;
    struct series series = series_begin(match->heartbeat, values.count);
    for (int i = 0; i < values.count && !series.interrupted; i++) {
        struct entrant changed = *match->entrant[0];
        struct match one = *match;
        one.entrant[0] = &changed;
        struct settings *settings =
            setting->scope == SCOPE_RULES ? &one.settings : &changed.settings;
        settings_assign(settings, &values.items[i]);
        json_t *report = series_play(&series, one, error);
        if (!report)
            return NULL;
        json_object_set_new(report, "value", json_of_setting(setting, settings));
    }
    return series_end(&series, match, "key", json_string(setting->name));
}

static struct figure value_of(const json_t *report)
{
    const json_t *value = report_field(report, "value");
    struct figure figure;
    if (json_is_integer(value))
        TEXT_FORMAT(figure.text, "%lld", json_integer_value(value));
    else
        TEXT_FORMAT(figure.text, "%s",
                    json_is_string(value) ? json_string_value(value)
                    : json_is_true(value) ? "on"
                                          : "off");
    return figure;
}

static const struct measure {
    const char *heading, *path;
} measures[] = {
    {"score", "score"},
    {"recycled", "players.0.recycled_share"},
    {"repeat rate", "players.0.repeat_rate"},
    {"cost", "timing.players.0.decision_microseconds"},
};
enum { SCORE, RECYCLED, REPEAT_RATE, COST, MEASURES };

static void print_table(FILE *out, const json_t *matches, int width)
{
    text_line(out, "%*s  %7s %6s %6s %9s %12s %10s", width, "value", "score", "+/-", "Elo",
              "recycled", "repeat rate", "cost");
    for (size_t i = 0; i < json_array_size(matches); i++) {
        const json_t *report = json_array_get(matches, i);
        text_line(out, "%*s  %7s %6s %6s %9s %12s %10s", width, value_of(report).text,
                  figure_percent(report_real(report, "score")).text,
                  figure_percent(report_real(report, "score_error")).text,
                  figure_elo(report_real(report, "elo")).text,
                  figure_percent(report_real(report, measures[RECYCLED].path)).text,
                  figure_percent(report_real(report, measures[REPEAT_RATE].path)).text,
                  figure_duration(report_real(report, measures[COST].path)).text);
    }
}

/* Each measure has a scale of its own, from 0 to its largest value, which is written below it. */
static void print_chart(FILE *out, const json_t *matches, int width)
{
    static const char BAR[] = "###############";
    const int room = (int)sizeof BAR - 1;
    double most[MEASURES] = {0};
    char line[400] = "", scale[200] = "";
    for (int m = 0; m < MEASURES; m++) {
        for (size_t i = 0; i < json_array_size(matches); i++)
            most[m] = fmax(most[m], report_real(json_array_get(matches, i), measures[m].path));
        TEXT_APPEND(line, " %-*s", m == COST ? 0 : room + 1, measures[m].heading);
        TEXT_APPEND(scale, "0%*s ", room,
                    (m == COST ? figure_duration(most[m]) : figure_percent(most[m])).text);
    }
    text_line(out, "%*s %s", width, "", line);
    for (size_t i = 0; i < json_array_size(matches); i++) {
        const json_t *report = json_array_get(matches, i);
        TEXT_FORMAT(line, "%*s ", width, value_of(report).text);
        for (int m = 0; m < MEASURES; m++) {
            const double share = report_real(report, measures[m].path) / most[m];
            TEXT_APPEND(line, "|%-*.*s", m == COST ? 0 : room + 1,
                        isfinite(share) ? (int)lround(share * room) : 0, BAR);
        }
        text_line(out, "%s", line);
    }
    text_line(out, "%*s %s", width, "", text_trim(scale));
}

void sweep_print_text(FILE *out, const json_t *sweep)
{
    const json_t *matches = report_field(sweep, "matches");
    int width = LEAST_VALUE_WIDTH;
    for (size_t i = 0; i < json_array_size(matches); i++)
        width = max_int(width, (int)strlen(value_of(json_array_get(matches, i)).text));
    text_line(out, "%s for %s vs %s: %lld games each, seed %lld%s%s", report_text(sweep, "key"),
              report_text(matches, "0.players.0.name"), report_text(matches, "0.players.1.name"),
              report_count(matches, "0.games"), report_count(sweep, "seed"),
              figure_bouts(json_array_get(matches, 0)).text,
              json_is_true(report_field(sweep, "interrupted")) ? ", interrupted" : "");
    fputc('\n', out);
    print_table(out, matches, width);
    fputc('\n', out);
    print_chart(out, matches, width);
}
