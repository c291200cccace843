#include "cli/command.h"
#include "content/position.h"
#include "duellist/duellist.h"
#include "play/explain.h"
#include "play/player.h"

static void explain(const struct call *call, const struct entrant *entrant,
                    const struct rules *rules, const struct duel *duel)
{
    const struct setting_text changes = entrant_changes(entrant);
    text_line(stdout, "%s, seed %llu%s%s", entrant->name, (unsigned long long)call->seed,
              changes.text[0] ? ", with " : "", changes.text);
    explain_position(stdout, duel);
    if (duel->fighter[0].stunned) {
        puts("  stunned, and not asked");
        return;
    }

    struct plan_notes notes;
    struct player player;
    struct rng rng = dice_stream(dice_for(call->seed, 0), duel->round, STREAM_MIND);
    player_init(&player, entrant);
    player.notes = &notes;
    player_choose(&player, rules, duel, 0, &NO_TELL, &rng);
    explain_decision(stdout, &player.mind, &player.decision, &notes);
    player_free(&player);
}

static enum status run(struct call *call)
{
    const struct rules rules = config_settings(&call->config).rules;
    struct entrant entrant;
    struct duel duel;
    if (!entrant_parse(&call->arena, call->operands[0], &call->config, &entrant, &call->error) ||
        !position_parse(call->option[OPTION_ME], call->option[OPTION_FOE], &rules, &duel,
                        &call->error))
        return STATUS_BAD_INPUT;
    if (!entrant.brain || entrant.brain->brain.language != &duellist_language) {
        error_format(&call->error,
                     "'%s' makes no duel plans; expected a duellist's brain, such as veteran",
                     entrant.name);
        return STATUS_BAD_INPUT;
    }
    call_warn_of_judges(call, &entrant);
    duel.first = !call->option[OPTION_FIRST];
    explain(call, &entrant, &rules, &duel);
    return STATUS_OK;
}

const struct command plan_command = {
    .name = "plan",
    .operands = "PLAYER",
    .fewest = 1,
    .most = 1,
    .options = WITH(ME) | WITH(FOE) | WITH(FIRST),
    .summary = "explain one decision",
    .run = run,
};
