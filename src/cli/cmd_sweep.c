#include "cli/lab.h"
#include "cli/unused.h"
#include "lab/series/relevance.h"
#include "lab/series/sweep.h"

static void warn_of_judges(struct call *call, const struct match *match, const struct sweep *sweep,
                           int first_side)
{
    const struct setting *setting = settings_find(sweep->key);
    for (int i = 0; setting && setting->scope == SCOPE_RULES && i < sweep->count; i++) {
        const struct match *one = sweep_match(&call->arena, match, sweep->changes[i], &call->error);
        for (int side = first_side; side < SEATS; side++)
            call_warn_of_weights(one->spec[side], &one->settings.rules,
                                 arena_format(&call->arena, "%s=%d", setting->name,
                                              setting_number(setting, &one->settings)));
    }
}

static bool played_alike(const json_t *sweep)
{
    bool alike = true;
    json_t *matches;
    for (int i = 0; alike && (matches = sweep_matches_against(sweep, i)); i++) {
        alike = relevance_all_alike(matches);
        json_decref(matches);
    }
    return alike;
}

static enum status run(struct call *call)
{
    struct lab lab;
    struct sweep values;
    const int opponents = call->operand_count - 2;
    if (opponents > SWEEP_MOST_OPPONENTS)
        return call_refuse(call, "too many opponents; the limit is %d", SWEEP_MOST_OPPONENTS);
    if (!lab_read(call, lab_operands(call, 1), FORMAT_SVG, &lab))
        return STATUS_BAD_INPUT;
    int checked = 0;
    do {
        lab.match.spec[1] = &lab.specs[1 + checked];
        if (!sweep_parse(&call->arena, call->operands[0], &lab.match, &values, &call->error))
            return STATUS_BAD_INPUT;
        warn_of_judges(call, &lab.match, &values, checked > 0);
    } while (++checked < opponents);
    unused_warn(lab.match.spec[0], &lab.match.settings.rules, values.key);

    lab.match.heartbeat = meter_start(&lab.meter, "playing", true);
    json_t *sweep = sweep_play(&lab.match, &lab.specs[1], opponents, &values, &call->error);
    meter_finish(&lab.meter);
    if (!sweep)
        return STATUS_FAILED;
    if (lab.format == FORMAT_JSON)
        json_print_line(stdout, json_incref(sweep));
    else if (lab.format == FORMAT_CSV)
        report_print_csv(stdout, report_field(sweep, "matches"), report_text(sweep, "key"));
    else if (lab.format == FORMAT_SVG)
        sweep_print_svg(stdout, sweep);
    else
        sweep_print_text(stdout, sweep);
    if (!*meter_interruption() && played_alike(sweep))
        text_line(stderr, "feint: %s has no bearing on these games: every value played alike",
                  report_text(sweep, "key"));
    return lab_conclude_series(call, sweep);
}

const struct command sweep_command = {
    .name = "sweep",
    .operands = "KEY=V1,V2,... A B...",
    .fewest = 3,
    .most = ANY_NUMBER,
    .options = LAB_OPTIONS,
    .summary = "play a match for each value of a setting or number",
    .run = run,
};
