#include "cli/lab.h"
#include "cli/unused.h"
#include "lab/series/relevance.h"
#include "lab/series/sweep.h"

static void warn_of_judges(struct call *call, const struct match *match, const struct sweep *sweep)
{
    const struct setting *setting = settings_find(sweep->key);
    for (int i = 0; setting && setting->scope == SCOPE_RULES && i < sweep->count; i++) {
        const struct match *one = sweep_match(&call->arena, match, sweep->changes[i], &call->error);
        for (int side = 0; side < SEATS; side++)
            call_warn_of_weights(one->spec[side], &one->settings.rules,
                                 arena_format(&call->arena, "%s=%d", setting->name,
                                              setting_number(setting, &one->settings)));
    }
}

static enum status run(struct call *call)
{
    struct lab lab;
    struct sweep values;
    if (!lab_read(call, lab_operands(call, 1), FORMAT_SVG, &lab) ||
        !sweep_parse(&call->arena, call->operands[0], &lab.match, &values, &call->error))
        return STATUS_BAD_INPUT;
    warn_of_judges(call, &lab.match, &values);
    unused_warn(lab.match.spec[0], &lab.match.settings.rules, values.key);

    lab.match.heartbeat = meter_start(&lab.meter, "playing", true);
    json_t *sweep = sweep_play(&lab.match, &values, &call->error);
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
    if (!*meter_interruption() && relevance_all_alike(report_field(sweep, "matches")))
        text_line(stderr, "feint: %s has no bearing on these games: every value played alike",
                  report_text(sweep, "key"));
    return lab_conclude_series(call, sweep);
}

const struct command sweep_command = {
    .name = "sweep",
    .operands = "KEY=V1,V2,... A B",
    .fewest = 3,
    .most = 3,
    .options = LAB_OPTIONS,
    .summary = "play a match for each value of a setting or number",
    .run = run,
};
