#include "lab/tune/tune_report.h"

#include <math.h>

static json_t *json_of_value(double value, bool whole)
{
    return whole && isfinite(value) ? json_integer((json_int_t)value) : json_of_real(value);
}

static json_t *json_of_param(const struct param *param, const struct node *change)
{
    double value;
    text_to_real(change->text, &value);
    return json_pack("{so so so so sb so}", "key", json_of_text(param->name), "low",
                     json_of_value(param->low, param->whole), "high",
                     json_of_value(param->high, param->whole), "was",
                     json_of_value(param->was, param->whole), "was_off", param->was_off, "value",
                     json_of_value(value, param->whole));
}

json_t *tune_report_new(const struct match *match, const struct params *params,
                        const struct tuned *tuned)
{
    json_t *keys = json_array();
    for (int i = 0; i < params->count; i++)
        json_array_append_new(keys, json_of_param(&params->all[i], &tuned->changes->items[i]));
    json_t *test =
        tuned->tested == 0
            ? json_null()
            : json_pack("{sI sI sf sf sf sf sb}", "seed", (json_int_t)tuned->test_seed, "games",
                        (json_int_t)tuned->tested, "score", tuned->score, "was", tuned->was, "gain",
                        tuned->score - tuned->was, "gain_error", tuned->gain_error, "better",
                        tuned->score - tuned->was > tuned->gain_error);
    return json_pack("{si sI sb ss ss so sI so so}", "format", REPORT_FORMAT, "seed",
                     (json_int_t)match->seed, "interrupted", tuned->interrupted, "brain",
                     match->spec[0]->name, "vs", match->spec[1]->name, "scenario",
                     match->scenario ? json_of_text(match->scenario->id) : json_null(), "games",
                     (json_int_t)tuned->searched, "keys", keys, "test", test);
}

static struct figure figure_of(const json_t *key, const char *field)
{
    struct figure figure = {"-"};
    if (isfinite(report_real(key, field)))
        TEXT_FORMAT(figure.text, "%.15g", report_real(key, field));
    return figure;
}

void tune_summarise(struct arena *arena, const json_t *report, const char *lines[TUNE_LINES])
{
    const char *scenario = report_text(report, "scenario");
    const json_t *test = report_field(report, "test");
    lines[SEARCH_LINE] = arena_format(
        arena, "%s, tuned against %s%s%s: %lld games, seed %lld%s", report_text(report, "brain"),
        report_text(report, "vs"), scenario[0] ? " on " : "", scenario,
        report_count(report, "games"), report_count(report, "seed"),
        json_is_true(report_field(report, "interrupted")) ? ", interrupted" : "");
    if (json_is_null(test)) {
        lines[TEST_LINE] = "These values are the best so far.";
        lines[VERDICT_LINE] = "They have not been tested.";
        return;
    }
    lines[TEST_LINE] =
        arena_format(arena, "On %lld fresh games, seed %lld, it scores %s and the original %s.",
                     report_count(test, "games"), report_count(test, "seed"),
                     figure_percent(report_real(test, "score")).text,
                     figure_percent(report_real(test, "was")).text);
    lines[VERDICT_LINE] =
        arena_format(arena, "%s: %+.1f points, give or take %.1f.",
                     json_is_true(report_field(test, "better"))
                         ? "It is better"
                         : "It is no better, as far as this test can tell",
                     100 * report_real(test, "gain"), 100 * report_real(test, "gain_error"));
}

static bool is_near_an_end(const json_t *key)
{
    const double low = report_real(key, "low"), high = report_real(key, "high");
    const double value = report_real(key, "value");
    return fmin(value - low, high - value) < (high - low) / 20;
}

void tune_print_text(FILE *out, const json_t *report)
{
    struct arena arena = {0};
    const char *lines[TUNE_LINES];
    tune_summarise(&arena, report, lines);
    text_line(out, "%s", lines[SEARCH_LINE]);
    fputc('\n', out);
    text_line(out, "%9s %9s %14s  %s", "was", "now", "range", "key");
    const json_t *keys = report_field(report, "keys");
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t *key = json_array_get(keys, i);
        text_line(
            out, "%9s %9s %14s  %s%s",
            json_is_true(report_field(key, "was_off")) ? "off" : figure_of(key, "was").text,
            figure_of(key, "value").text,
            arena_format(&arena, "%s..%s", figure_of(key, "low").text, figure_of(key, "high").text),
            report_text(key, "key"), is_near_an_end(key) ? " (near an end)" : "");
    }
    fputc('\n', out);
    text_line(out, "%s", lines[TEST_LINE]);
    text_line(out, "%s", lines[VERDICT_LINE]);
    arena_free(&arena);
}
