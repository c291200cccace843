#include "cli/lab.h"
#include "cli/output.h"
#include "cli/unused.h"
#include "content/catalogue.h"
#include "content/file.h"
#include "lab/tune/tuned_file.h"

enum { USUAL_DUELS = 100000, USUAL_SKIRMISHES = 10000 };

static bool read_players(struct call *call, struct lab *lab)
{
    const char *const names[] = {call->operands[0], call->option[OPTION_VS]};
    if (!names[1] || !call->option[OPTION_OUT])
        return error_set(&call->error, "%s is missing; expected 'feint tune %s --vs B --out FILE'",
                         names[1] ? "--out" : "--vs", call->command->operands);
    return lab_read(call, NAMES(names), FORMAT_JSON, lab) &&
           (lab->specs[0].kind == PLAYER_BRAIN ||
            error_set(&call->error, "'%.*s' has nothing to tune; expected a brain",
                      CLIP(names[0], 200)));
}

static bool read_tuning(struct call *call, struct lab *lab, struct params *params)
{
    const char *out = call->option[OPTION_OUT];
    struct match *match = &lab->match;
    if (!read_players(call, lab))
        return false;
    match->games = match->scenario ? USUAL_SKIRMISHES : USUAL_DUELS;
    return call_integer(call, OPTION_GAMES, tune_fewest_games(match), MOST_GAMES, &match->games) &&
           params_parse(&call->arena, call->operands + 1, call->operand_count - 1, match, params,
                        &call->error) &&
           output_check(call, OPTION_OUT, out, TUNED_FILE_PREFIX) &&
           tuned_file_check(&call->arena, out, match->spec[0], &call->error);
}

static bool begin_state(struct call *call, const struct lab *lab, const struct params *params,
                        struct state_file *state)
{
    return state_file_begin(state, tune_setup(&lab->match, lab->specs, params), &call->error) &&
           (!file_same(state->path, call->option[OPTION_OUT]) ||
            error_set(&call->error, "--state and --out would both write %s; expected another file",
                      state->path));
}

static void warn_of_config(struct call *call, const struct params *params)
{
    const char *out = call->option[OPTION_OUT], *id = catalogue_name_of(&call->arena, out);
    for (int i = 0; i < params->count; i++) {
        const struct setting *setting = settings_find(params->all[i].name);
        if (setting && config_winner(&call->config, setting, id))
            text_line(stderr,
                      "feint: warning: your settings override %s; while they do, %s will not play "
                      "as it was tested, unless ':stock' follows its name",
                      setting->name, out);
    }
}

/* If the file cannot be written the report still gives the values, so that no work is lost. */
static enum status conclude(struct call *call, const struct lab *lab, const struct params *params,
                            const struct tuned *tuned)
{
    const char *out = call->option[OPTION_OUT];
    const struct player_spec *original = lab->match.spec[0];
    json_t *report = tune_report_new(&lab->match, params, tuned);
    const bool written = tuned_file_write(&call->arena, out, original, tuned, report, &call->error);
    if (lab->format == FORMAT_JSON)
        json_print_line(stdout, json_incref(report));
    else
        tune_print_text(stdout, report);
    json_decref(report);
    if (written && lab->format == FORMAT_TEXT)
        text_line(stdout, "Wrote %s", out);
    if (tuned->forfeits > 0)
        text_line(stderr, "feint: %s forfeited %lld game%s", lab->match.spec[1]->name,
                  (long long)tuned->forfeits, text_plural(tuned->forfeits));
    if (written && tuned->interrupted)
        error_format(&call->error, "interrupted; %s holds the best so far", out);
    return written && !tuned->interrupted ? STATUS_OK : STATUS_FAILED;
}

static enum status tune(struct call *call, struct state_file *state)
{
    struct lab lab;
    struct params params;
    if (!read_tuning(call, &lab, &params) || (state && !begin_state(call, &lab, &params, state)))
        return STATUS_BAD_INPUT;
    for (struct param *param = params.all; param < params.all + params.count; param++)
        param->was_off = unused_warn(lab.match.spec[0], &lab.match.settings.rules, param->name);
    warn_of_config(call, &params);
    const enum status solved =
        match_needs_solution(&lab.match) ? call_solve(call, &lab.match.settings.rules) : STATUS_OK;
    if (solved != STATUS_OK)
        return solved;

    struct tuned tuned;
    lab.match.heartbeat = meter_start(&lab.meter, "tuning", true);
    const bool played = tune_play(&call->arena, &lab.match, &params, state, &tuned, &call->error);
    meter_finish(&lab.meter);
    if (played && tuned.searched == 0)
        error_format(&call->error, "interrupted before anything was learnt; nothing was written");
    return played && tuned.searched > 0 ? conclude(call, &lab, &params, &tuned) : STATUS_FAILED;
}

static enum status run(struct call *call)
{
    return lab_run_with_state(call, tune);
}

const struct command tune_command = {
    .name = "tune",
    .operands = "BRAIN KEY=LO..HI...",
    .fewest = 2,
    .most = ANY_NUMBER,
    .options = LAB_OPTIONS | WITH(VS) | WITH(OUT) | WITH(STATE),
    .summary = "find the numbers with which BRAIN does best",
    .run = run,
};
