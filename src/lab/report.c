#include "lab/report.h"

#include <math.h>
#include <string.h>

json_t *report_field(const json_t *object, const char *path)
{
    char key[64];
    const size_t length = strcspn(path, ".");
    TEXT_FORMAT(key, "%.*s", (int)length, path);
    json_t *value = json_is_array(object) ? json_array_get(object, (size_t)(key[0] - '0'))
                                          : json_object_get(object, key);
    return path[length] ? report_field(value, path + length + 1) : value;
}

long long report_count(const json_t *object, const char *path)
{
    return json_integer_value(report_field(object, path));
}

double report_real(const json_t *object, const char *path)
{
    const json_t *value = report_field(object, path);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

const char *report_text(const json_t *object, const char *path)
{
    const char *text = json_string_value(report_field(object, path));
    return text ? text : "";
}

static json_t *counts_by_name(const char *const *names, const int64_t *counts, int count)
{
    json_t *object = json_object();
    for (int i = 0; i < count; i++)
        json_object_set_new(object, names[i], json_integer(counts[i]));
    return object;
}

static json_t *player_report(const struct entrant *entrant, const struct player_tally *tally)
{
    const struct mind_tally *mind = &tally->mind;
    json_t *chains = counts_by_name(origin_names, mind->origins, ORIGIN_COUNT);
    json_object_set_new(chains, "deleted", json_integer(mind->deleted));
    return json_pack("{ss ss sI si so so ss so so sI s{sI sI}}", "name", entrant->name, "title",
                     entrant->title, "decisions", (json_int_t)tally->decisions, "forfeits", 0,
                     "repeat_rate",
                     json_of_real((double)mind->repeated / (double)mind->asked_again), "settings",
                     json_of_settings(&entrant->settings, entrant->brain ? SCOPE_MIND : 0),
                     "changed", entrant_changes(entrant).text, "actions",
                     counts_by_name(action_names, tally->actions, ACTION_COUNT), "chains", chains,
                     "illegal", (json_int_t)tally->illegal, "multi_step", "begun",
                     (json_int_t)mind->begun, "finished", (json_int_t)mind->finished);
}

json_t *report_new(const struct match *match, const struct match_result *result)
{
    const struct match_tally *tally = &result->tally;
    json_t *pairs = json_array();
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        json_array_append_new(pairs, json_integer(tally->pairs[i]));
    return json_pack(
        "{si sI sI sI sI sI sf so sI s[oo] s{sf}}", "format", REPORT_FORMAT, "seed",
        (json_int_t)match->seed, "games", (json_int_t)match_games(tally), "wins",
        (json_int_t)tally->games[POINTS_WIN], "losses", (json_int_t)tally->games[POINTS_LOSS],
        "draws", (json_int_t)tally->games[POINTS_DRAW], "score", match_score(tally), "pairs", pairs,
        "turns", (json_int_t)tally->turns, "players",
        player_report(match->entrant[0], &tally->player[0]),
        player_report(match->entrant[1], &tally->player[1]), "timing", "seconds", result->seconds);
}
