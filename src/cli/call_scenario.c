/* The scenario that a command names, and the numbers that --set gives it. */
#include "cli/command.h"
#include "content/generator/generator.h"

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
