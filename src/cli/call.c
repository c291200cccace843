#include "cli/command.h"

#include <sched.h>
#include <unistd.h>

#include "base/threads.h"
#include "cli/meter.h"
#include "content/file.h"
#include "content/generator/generator.h"
#include "content/solvable.h"

/* If the path is not a regular file it holds no settings, so any command may go on without it. */
static bool read_usual_config(struct call *call)
{
    const char *path = config_usual_path(&call->arena);
    struct error error;
    if (!file_exists(path))
        return true;
    const bool is_file = file_is_regular(path, &error);
    if (is_file && config_read(&call->arena, path, &call->config, &error))
        return true;
    const bool optional =
        call->command->config_optional ||
        (call->command->config_optional_if_one_operand && call->operand_count == 1);
    if (is_file && !optional) {
        call->error = error;
        TEXT_APPEND(call->error.text, " (--no-config runs without the file)");
        return false;
    }
    call->config = (struct config){0};
    broken_add(&call->arena, &call->config.broken, path, &error);
    text_line(stderr, "feint: going on without the config: %s", error.text);
    return true;
}

bool call_load_config(struct call *call)
{
    const char *path = call->option[OPTION_CONFIG];
    if (!call_exclusive(call, OPTION_CONFIG, OPTION_NO_CONFIG))
        return false;
    call->config.disabled = call->option[OPTION_NO_CONFIG];
    if (path ? !config_read(&call->arena, path, &call->config, &call->error)
             : !call->config.disabled && !read_usual_config(call))
        return false;
    for (int i = 0; i < call->set_count; i++)
        if (!config_set(&call->arena, call->sets[i], &call->config, &call->error))
            return false;
    return keymap_check(&call->config.keys, &call->error);
}

bool call_integer(struct call *call, enum option_id option, int64_t low, int64_t high,
                  int64_t *value)
{
    const char *text = call->option[option];
    return !text || (text_to_integer(text, value) && *value >= low && *value <= high) ||
           error_set(&call->error, "--%s is '%.*s'; expected a whole number from %lld to %lld",
                     options_table[option].name, CLIP(text, 80), (long long)low, (long long)high);
}

bool call_format(struct call *call, enum format last, enum format *format)
{
    static const char *const words[] = {"text", "json", "csv", "svg"};
    const struct names names = {words, (int)last + 1, sizeof *words};
    const char *text = call->option[OPTION_FORMAT];
    const int found = text ? names_find(names, text) : (int)*format;
    *format = (enum format)found;
    return found >= 0 || error_unknown(&call->error, "format", text, names);
}

/* A batch system may allow fewer cores than the machine has. */
static int usable_cores(void)
{
#if HAVE_DECL_SCHED_GETAFFINITY && HAVE_DECL_CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1);
}

bool call_jobs(struct call *call, int *jobs)
{
    int64_t count = usable_cores();
    const bool ok = call_integer(call, OPTION_JOBS, 1, MOST_THREADS, &count);
    *jobs = min_int((int)count, MOST_THREADS);
    return ok;
}

bool call_exclusive(struct call *call, enum option_id one, enum option_id other)
{
    return !call->option[one] || !call->option[other] ||
           error_set(&call->error, "--%s and --%s contradict each other", options_table[one].name,
                     options_table[other].name);
}

void call_warn_of_weights(const struct player_spec *spec, const struct rules *rules,
                          const char *which)
{
    if (player_spec_lacks_judge(spec, rules))
        text_line(stderr,
                  "feint: %s has no judge for %s, and falls back on its weights; 'feint train' "
                  "under the same rules makes one",
                  spec->name, which);
}

void call_warn_of_judges(struct call *call, const struct player_spec *spec)
{
    if (!spec->brain)
        return;
    /* Every brain with a judge meets the same broken files, so each is reported only once. */
    const struct broken_files *broken = &spec->brain->lineage.broken_judges;
    for (; call->broken_judges_reported < broken->count; call->broken_judges_reported++)
        text_line(stderr, "feint: a judge was passed over: %s",
                  broken->files[call->broken_judges_reported].why);
    const struct rules rules = config_settings(&call->config).rules;
    call_warn_of_weights(spec, &rules, "these rules");
}

bool call_player(struct call *call, const char *name, enum battle_kind kind,
                 struct player_spec *spec)
{
    const struct rules rules = config_settings(&call->config).rules;
    if (!player_spec_parse(&call->arena, name, &call->config, spec, &call->error))
        return false;
    call_warn_of_judges(call, spec);
    call->has_bot = call->has_bot || spec->kind == PLAYER_BOT;
    return player_spec_suits(spec, kind, &call->error) &&
           (!player_spec_needs_solution(spec) || solvable_check(&rules, &call->error));
}

bool call_opponent(struct call *call, const char *usual, enum battle_kind kind,
                   struct player_spec *spec)
{
    if (call->option[OPTION_VS]) {
        const bool ok = call_player(call, call->option[OPTION_VS], kind, spec);
        /* A human's wins are listed by the opponent's name, so one that is given is only a title.
         */
        spec->name = call->option[OPTION_VS];
        return ok;
    }
    struct error passed_over;
    if (!player_spec_usual(&call->arena, usual, kind, &call->config, spec, &passed_over,
                           &call->error))
        return false;
    if (passed_over.text[0])
        text_line(stderr, "feint: the shipped %s stands in for yours: %s", usual, passed_over.text);
    return true;
}

const struct scenario *call_scenario(struct call *call, const char *name, uint64_t seed)
{
    const struct scenario *scenario =
        generator_make_or_load(&call->arena, name, seed, &call->error);
    return scenario_change(&call->arena, scenario, call->config.scenario, &call->error);
}

bool call_has_scenario_to_set(struct call *call)
{
    const bool named = call->option[OPTION_SCENARIO] ||
                       (call->command == &skirmish_play_command && call->operand_count > 0);
    return named || !call->config.scenario ||
           error_set(&call->error,
                     "--set %.*s has no scenario to change; expected --scenario, or 'feint "
                     "skirmish SCENARIO'",
                     CLIP(call->config.scenario->items[0].name, 120));
}

enum status call_solve(struct call *call, const struct rules *rules)
{
    struct meter meter;
    if (!call_jobs(call, &call->oracle.jobs))
        return STATUS_BAD_INPUT;
    call->oracle.heartbeat = meter_start(&meter, "solving", true);
    const bool solved = oracle_ask(&call->oracle, rules, &call->error);
    meter_finish(&meter);
    call->oracle.heartbeat = (struct heartbeat){0};
    return solved ? STATUS_OK : *meter_interruption() ? STATUS_FAILED : STATUS_BAD_INPUT;
}

bool call_human(struct call *call, const struct player_spec *opponent, struct player_spec *human)
{
    const char *usual = opponent->fighter ? USUAL_FIGHTER : NO_FIGHTER;
    *human = HUMAN;
    return player_spec_equip(&call->arena, human,
                             call->option[OPTION_FIGHTER] ? call->option[OPTION_FIGHTER] : usual,
                             &call->error) &&
           player_specs_can_duel((const struct player_spec *[]){human, opponent}, &call->error);
}
