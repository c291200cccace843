/* Computes a report's scores, ratings and rates from its raw counts. */

#include "lab/report/costs_report.h"
#include "lab/report/sides.h"

static void put_real(json_t *object, const char *key, double value)
{
    json_object_set_new(object, key, json_of_real(value));
}

static json_t *never_used(json_t *uses)
{
    json_t *names = json_array();
    const char *name;
    json_t *count;
    json_object_foreach (uses, name, count)
        if (json_integer_value(count) == 0)
            json_array_append_new(names, json_string(name));
    return names;
}

static void derive_player(json_t *player, json_t *timing)
{
    json_int_t forfeits = 0;
    for (int i = 0; i < FORFEIT_REASONS; i++)
        forfeits += report_count(report_field(player, "forfeit_reasons"), forfeit_names[i]);
    json_object_set_new(player, "forfeits", json_integer(forfeits));
    put_real(player, "repeat_rate",
             report_real(player, "repeats.repeated") / report_real(player, "repeats.asked_again"));
    put_real(player, "recycled_share",
             report_real(player, "chains.recycled") / report_real(player, "decisions"));
    json_object_set_new(player, "unused",
                        json_pack("{so so}", "behaviours",
                                  never_used(report_field(player, "uses.behaviours")), "methods",
                                  never_used(report_field(player, "uses.methods"))));
    if (report_field(player, "uses.tasks"))
        json_object_set_new(report_field(player, "unused"), "tasks",
                            never_used(report_field(player, "uses.tasks")));
    put_real(timing, "decision_microseconds",
             report_real(timing, "nanoseconds") / report_real(timing, "timed") / 1000);
}

static void derive_sprt(json_t *sprt, const struct outcomes *pairs)
{
    static const char *const results[] = {
        [SPRT_INCONCLUSIVE] = "inconclusive", [SPRT_H0] = "H0", [SPRT_H1] = "H1"};
    const double llr =
        stats_llr(pairs, (struct sprt){report_real(sprt, "elo0"), report_real(sprt, "elo1")});
    put_real(sprt, "llr", llr);
    put_real(sprt, "lower", -SPRT_BOUND);
    put_real(sprt, "upper", SPRT_BOUND);
    json_object_set_new(sprt, "result", json_string(results[stats_sprt_result(llr)]));
}

/* The games of a bout depend on each other, so with bouts only whole pairs of those count. */
static struct outcomes outcomes_of(const json_t *report)
{
    const json_t *counts =
        report_field(report, report_field(report, "bout") ? "bout.pairs" : "pairs");
    struct outcomes outcomes = {
        .kinds = clamp_int((int)json_array_size(counts), PAIR_OUTCOMES, MOST_OUTCOMES)};
    for (int i = 0; i < outcomes.kinds; i++)
        outcomes.count[i] = json_integer_value(json_array_get(counts, (size_t)i));
    return outcomes;
}

void report_derive(json_t *report)
{
    const struct outcomes pairs = outcomes_of(report);
    const struct estimate estimate = stats_estimate(&pairs);
    put_real(report, "score",
             (report_real(report, "wins") + report_real(report, "draws") / 2) /
                 report_real(report, "games"));
    put_real(report, "score_error", estimate.score_error);
    put_real(report, "elo", estimate.elo);
    put_real(report, "elo_low", estimate.elo_low);
    put_real(report, "elo_high", estimate.elo_high);
    put_real(report, "los", estimate.los);
    sides_derive(report);
    if (report_field(report, "sprt"))
        derive_sprt(report_field(report, "sprt"), &pairs);
    for (size_t side = 0; side < SEATS; side++) {
        json_t *player = json_array_get(report_field(report, "players"), side);
        derive_player(player, json_array_get(report_field(report, "timing.players"), side));
        if (costs_are_present(player))
            costs_derive(player, report_count(report, "games"));
    }
}
