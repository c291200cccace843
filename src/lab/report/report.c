#include "lab/report/report.h"

#include <inttypes.h>

#include "base/hash.h"
#include "lab/report/costs_report.h"
#include "lab/report/sides.h"

json_t *report_counts_by_name(const char *const *names, const int64_t *counts, int count)
{
    json_t *object = json_object();
    for (int i = 0; i < count; i++)
        json_object_set_new(object, names[i], json_integer(counts[i]));
    return object;
}

static json_t *counts_in_order(const int64_t *counts, int count)
{
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(array, json_integer(counts[i]));
    return array;
}

static void put_count(json_t *object, const char *key, int64_t count)
{
    json_object_set_new(object, key, json_integer(count));
}

static json_t *json_of_fingerprint(uint64_t fingerprint)
{
    return json_sprintf("%016" PRIx64, fingerprint);
}

json_t *json_of_complaint(const struct error *why)
{
    struct error safe = *why;
    text_sanitize(safe.text);
    json_t *text = safe.text[0] ? json_string(safe.text) : json_null();
    if (text)
        return text;
    for (char *byte = safe.text; *byte; byte++)
        *byte = (char)(*byte & 0x80 ? '?' : *byte);
    return json_string(safe.text);
}

/* Returns how often each leaf behaviour won and each method was taken. */
static json_t *uses_of(const struct brain_file *file, const struct mind_tally *tally)
{
    struct arena arena = {0};
    json_t *behaviours = json_object(), *methods = json_object();
    const struct brain *brain = file ? &file->brain : &(struct brain){0};
    for (int i = 0; i < brain->behaviour_count; i++)
        if (brain->behaviours[i].task >= 0)
            put_count(behaviours, brain->behaviours[i].name, tally->behaviours[i]);
    for (int i = 0; i < brain->domain.task_count; i++) {
        const struct task *task = &brain->domain.tasks[i];
        for (int m = task->first_method; m < task->first_method + task->method_count; m++)
            put_count(methods,
                      arena_format(&arena, "%s/%s", task->name, brain->domain.methods[m].name),
                      tally->methods[m]);
    }
    arena_free(&arena);
    return json_pack("{so so}", "behaviours", behaviours, "methods", methods);
}

/* The nulls keep places for report_derive(), so that the keys come in a readable order. */
static json_t *player_report(const struct match *match, int side, const struct match_result *result)
{
    const struct player_tally *tally = &result->tally.player[side];
    const struct player_spec *spec = match->spec[side];
    const struct mind_tally *mind = &tally->mind;
    json_t *chains = report_counts_by_name(origin_names, mind->origins, ORIGIN_COUNT);
    put_count(chains, "deleted", mind->deleted);

    json_t *player = json_pack(
        "{ss ss sI sn sn so ss so so so}", "name", spec->name, "title", spec->title, "decisions",
        (json_int_t)tally->decisions, "forfeits", "repeat_rate", "settings",
        json_of_settings(&spec->settings, player_spec_scopes(spec)), "changed",
        player_spec_changes(spec).text, "fingerprint",
        json_of_fingerprint(player_spec_fingerprint(spec)), "actions",
        report_counts_by_name(action_names, tally->actions, ACTION_COUNT), "chains", chains);
    const struct node *judge =
        spec->brain ? brain_file_judge(spec->brain, &match->settings.rules) : NULL;
    json_object_set_new(player, "judge",
                        judge ? json_of_fingerprint(node_hash(HASH_START, judge)) : json_null());
    put_count(player, "illegal", tally->illegal);
    put_count(player, "perception_queries", tally->queries);
    put_count(player, "turns_in_plays", tally->in_plays);
    json_object_set_new(player, "near_enemy",
                        report_counts_by_name(origin_names, tally->near_enemy, ORIGIN_COUNT));
    json_object_set_new(
        player, "other_deeds",
        report_counts_by_name(verb_names + VERB_WAIT, tally->other_verbs, VERBS - VERB_WAIT));
    json_object_set_new(player, "forfeit_reasons",
                        report_counts_by_name(forfeit_names, tally->forfeits, FORFEIT_REASONS));
    const struct complaint *first = &result->complaint[side];
    json_object_set_new(player, "first_forfeit",
                        first->why.text[0] ? json_pack("{sI so}", "game", (json_int_t)first->game,
                                                       "why", json_of_complaint(&first->why))
                                           : json_null());
    put_count(player, "unplayed", result->tally.unplayed[side]);
    json_object_set_new(player, "repeats",
                        json_pack("{sI sI}", "asked_again", (json_int_t)mind->asked_again,
                                  "repeated", (json_int_t)mind->repeated));
    json_object_set_new(player, "multi_step",
                        json_pack("{sI sI}", "begun", (json_int_t)mind->begun, "finished",
                                  (json_int_t)mind->finished));
    json_object_set_new(player, "uses", uses_of(spec->brain, mind));
    if (match->costs)
        costs_report(player, spec->brain, &match->costs->player[side]);
    return player;
}

static json_t *timing_report(const struct match *match, const struct match_result *result)
{
    json_t *players = json_array();
    for (int side = 0; side < SEATS; side++) {
        const struct player_tally *tally = &result->tally.player[side];
        json_array_append_new(players, json_pack("{sI sI}", "timed", (json_int_t)tally->timed,
                                                 "nanoseconds", (json_int_t)tally->nanoseconds));
    }
    return json_pack("{sf si so}", "seconds", result->seconds, "jobs", max_int(match->jobs, 1),
                     "players", players);
}

json_t *report_new(const struct match *match, const struct match_result *result)
{
    const struct match_tally *tally = &result->tally;
    json_t *pairs = counts_in_order(tally->pairs, PAIR_OUTCOMES);
    json_t *report = json_pack(
        "{si sI sI sI sI sI sn so sn sn sn sn sn}", "format", REPORT_FORMAT, "seed",
        (json_int_t)match->seed, "games", (json_int_t)match_games(tally), "wins",
        (json_int_t)tally->games[POINTS_WIN], "losses", (json_int_t)tally->games[POINTS_LOSS],
        "draws", (json_int_t)tally->games[POINTS_DRAW], "score", "pairs", pairs, "score_error",
        "elo", "elo_low", "elo_high", "los");
    put_count(report, "turns", tally->turns);
    put_count(report, "rounds", tally->rounds);
    put_count(report, "at_round_limit", tally->at_limit);
    json_object_set_new(report, "interrupted", json_boolean(result->interrupted));
    json_object_set_new(report, "version", json_string(PACKAGE_VERSION));
    json_object_set_new(report, "rules", json_of_rules(&match->settings.rules));
    if (match->scenario)
        json_object_set_new(
            report, "scenario",
            json_pack(
                "{so so}", "name", json_of_text(match->scenario->id), "fingerprint",
                json_of_fingerprint(node_hash(node_hash(HASH_START, match->scenario->document),
                                              match->scenario->shipped))));
    if (match->keeps_seats)
        json_object_set_new(report, "no_swap", json_true());
    if (match->bout > 1)
        json_object_set_new(
            report, "bout",
            json_pack("{si so}", "games", match->bout, "pairs",
                      counts_in_order(tally->bout_pairs, match_outcomes(match, tally).kinds)));
    if (match->shard.count)
        json_object_set_new(report, "shard",
                            json_pack("{si si sI}", "index", match->shard.index, "count",
                                      match->shard.count, "match_games", (json_int_t)match->games));
    if (match->sprt)
        json_object_set_new(
            report, "sprt",
            json_pack("{sf sf}", "elo0", match->sprt->elo0, "elo1", match->sprt->elo1));
    json_object_set_new(
        report, "players",
        json_pack("[oo]", player_report(match, 0, result), player_report(match, 1, result)));
    if (match->scenario)
        sides_report(report, match, tally);
    json_object_set_new(report, "timing", timing_report(match, result));
    report_derive(report);
    return report;
}
