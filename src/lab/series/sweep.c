#include "lab/series/sweep.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "content/solvable.h"
#include "lab/series/range.h"
#include "lab/series/relevance.h"
#include "lab/series/series.h"

enum { LEAST_VALUE_WIDTH = 5 };

static bool change_setting(struct arena *arena, const struct node *change, struct match *match,
                           struct player_spec *player, struct error *error)
{
    struct assignments list = {0};
    if (!settings_read(arena, change, SCOPE_ALL, &list, error))
        return false;
    assert(list.count == 1);
    const struct assignment *value = &list.items[0];
    if (value->brain)
        return error_set(error, "a sweep changes player A already; expected %s",
                         value->setting->name);
    if (!relevance_check(match, value, error))
        return false;
    const bool is_rule = value->setting->scope == SCOPE_RULES;
    settings_assign(is_rule ? &match->settings : &player->settings, value);
    return !is_rule || !match_needs_solution(match) ||
           solvable_check(&match->settings.rules, error);
}

static bool change_scenario(struct arena *arena, const struct node *change, struct match *match,
                            struct error *error)
{
    if (!match->scenario)
        return error_set(error, "%.*s has no bearing on duels; expected --scenario",
                         CLIP(change->items[0].name, 120));
    match->scenario = scenario_change(arena, match->scenario, change, error);
    return match->scenario;
}

const struct match *sweep_match(struct arena *arena, const struct match *match,
                                const struct node *change, struct error *error)
{
    struct match *one = ARENA_NEW(arena, struct match, 1);
    struct player_spec *player = ARENA_NEW(arena, struct player_spec, 1);
    *one = *match;
    *player = *match->spec[0];
    one->spec[0] = player;
    const char *key = change->items[0].name;
    bool ok;
    if (config_is_for_scenario(key))
        ok = change_scenario(arena, change, one, error);
    else if (settings_cover(key) || !player->brain)
        ok = change_setting(arena, change, one, player, error);
    else
        ok = player_spec_change(arena, player, change, error) &&
             relevance_check_number(one, key, error);
    return ok ? one : NULL;
}

/* `text` is the whole of what the user wrote, for messages. */
static bool add_value(struct arena *arena, struct sweep *sweep, const char *value, const char *text,
                      struct error *error)
{
    if (sweep->count == SWEEP_MOST_VALUES)
        return error_set(error, "too many values; the limit is %d", SWEEP_MOST_VALUES);
    sweep->changes[sweep->count] =
        node_from_pairs(arena, arena_format(arena, "%s=%s", sweep->key, value), text, error);
    return sweep->changes[sweep->count++];
}

static bool add_values(struct arena *arena, struct sweep *sweep, const char *piece,
                       const char *text, struct error *error)
{
    if (!strstr(piece, ".."))
        return add_value(arena, sweep, piece, text, error);
    struct range range;
    bool ok = range_parse(arena, piece, SWEEP_MOST_VALUES, &range, error);
    for (int64_t i = 0; ok && i < range.count; i++)
        ok = add_value(arena, sweep, range_value(arena, &range, i), text, error);
    return ok;
}

bool sweep_parse(struct arena *arena, const char *text, const struct match *match,
                 struct sweep *sweep, struct error *error)
{
    char *key = arena_copy(arena, text), *rest = key + strcspn(key, "=,");
    const bool has_key = *rest == '=' && rest > key;
    if (has_key)
        *rest++ = '\0';
    *sweep = (struct sweep){.key = text_trim(key)};
    for (const char *piece; has_key && (piece = strtok_r(rest, ",", &rest));)
        if (!add_values(arena, sweep, piece, text, error))
            return false;
    if (sweep->count == 0)
        return error_set(error,
                         "nothing to sweep in '%.*s'; expected KEY=V1,V2,... such as "
                         "chain.capacity=0,2,8 or chain.capacity=0..8",
                         CLIP(text, 80));
    sweep->key = numbers_spelling(arena, sweep->key);

    /* Try every value now, so that no sweep fails at its last one. */
    bool ok = true;
    for (int i = 0; ok && i < sweep->count; i++) {
        struct arena scratch = {0};
        ok = sweep_match(&scratch, match, sweep->changes[i], error);
        arena_free(&scratch);
    }
    return ok;
}

static json_t *json_of_value(const struct match *one, const struct node *item)
{
    const struct setting *setting = settings_find(item->name);
    if (setting)
        return json_of_setting(setting, setting->scope == SCOPE_RULES ? &one->settings
                                                                      : &one->spec[0]->settings);
    int64_t whole;
    double real;
    if (text_to_integer(item->text, &whole))
        return json_integer(whole);
    return json_of_real(text_to_real(item->text, &real) ? real : NAN);
}

static bool play_values(struct series *series, const struct match *match, const struct sweep *sweep,
                        int opponent, struct error *error)
{
    for (int i = 0; i < sweep->count && !series->interrupted; i++) {
        struct arena arena = {0};
        struct match_result result;
        const struct match *one = sweep_match(&arena, match, sweep->changes[i], error);
        assert(one);
        json_t *report = series_play(series, *one, &result, error);
        if (report)
            json_absorb(report, json_pack("{so si}", "value",
                                          json_of_value(one, &sweep->changes[i]->items[0]),
                                          "opponent", opponent));
        arena_free(&arena);
        if (!report)
            return false;
    }
    return true;
}

json_t *sweep_play(const struct match *match, const struct player_spec *opponents, int count,
                   const struct sweep *sweep, struct error *error)
{
    struct series series = series_begin(match->heartbeat, count * sweep->count);
    struct conduct of_player = {.spare_starts = SPARE_STARTS};
    for (int i = 0; i < count; i++) {
        struct conduct of_opponent = {.spare_starts = SPARE_STARTS};
        struct match against = *match;
        against.spec[1] = &opponents[i];
        against.conduct[0] = &of_player;
        against.conduct[1] = &of_opponent;
        if (!play_values(&series, &against, sweep, i, error)) {
            series_free(&series);
            return NULL;
        }
    }
    return series_end(&series, match, "key", json_of_text(sweep->key));
}

json_t *sweep_matches_against(const json_t *sweep, int opponent)
{
    const json_t *all = report_field(sweep, "matches");
    json_t *some = NULL;
    for (size_t i = 0; i < json_array_size(all); i++) {
        if (report_count(json_array_get(all, i), "opponent") != opponent)
            continue;
        some = some ? some : json_array();
        json_array_append(some, json_array_get(all, i));
    }
    return some;
}

struct setting_text sweep_value_of(const json_t *report)
{
    const json_t *value = report_field(report, "value");
    struct setting_text shown;
    if (json_is_number(value))
        TEXT_FORMAT(shown.text, "%.15g", json_number_value(value));
    else
        TEXT_FORMAT(shown.text, "%s",
                    json_is_string(value) ? json_string_value(value)
                    : json_is_true(value) ? "on"
                                          : "off");
    return shown;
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
        text_line(out, "%*s  %7s %6s %6s %9s %12s %10s", width, sweep_value_of(report).text,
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
        TEXT_FORMAT(line, "%*s ", width, sweep_value_of(report).text);
        for (int m = 0; m < MEASURES; m++) {
            const double share = report_real(report, measures[m].path) / most[m];
            TEXT_APPEND(line, "|%-*.*s", m == COST ? 0 : room + 1,
                        isfinite(share) ? (int)lround(share * room) : 0, BAR);
        }
        text_line(out, "%s", line);
    }
    text_line(out, "%*s %s", width, "", text_trim(scale));
}

static void print_opponent(FILE *out, const json_t *sweep, const json_t *matches)
{
    int width = LEAST_VALUE_WIDTH;
    for (size_t i = 0; i < json_array_size(matches); i++)
        width = max_int(width, (int)strlen(sweep_value_of(json_array_get(matches, i)).text));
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

void sweep_print_text(FILE *out, const json_t *sweep)
{
    json_t *matches;
    for (int i = 0; (matches = sweep_matches_against(sweep, i)); i++) {
        fputs(i ? "\n" : "", out);
        print_opponent(out, sweep, matches);
        json_decref(matches);
    }
}
