#include "cli/command.h"
#include "content/position.h"
#include "lab/report/report.h"
#include "play/explain/explain.h"
#include "play/players/player.h"

static const char *fighter_name(const struct duel *duel, int seat)
{
    return duel->build[seat] && duel->build[seat]->name[0] ? duel->build[seat]->name : NO_FIGHTER;
}

/* Here and in print_json(), a player that has not decided was stunned. */
static void print_text(const struct call *call, const struct player *player,
                       const struct duel *duel)
{
    const struct setting_text changes = player_spec_changes(player->spec);
    text_line(stdout, "%s, seed %llu%s%s", player->spec->name, (unsigned long long)call->seed,
              changes.text[0] ? ", with " : "", changes.text);
    if (!duel_is_standard(duel))
        text_line(stdout, "  fighters: me %s, foe %s", fighter_name(duel, 0),
                  fighter_name(duel, 1));
    explain_position(stdout, duel);
    if (player->has_decided)
        explain_decision(stdout, &player->mind, &player->decision, player->notes);
    else
        puts("  stunned, and not asked");
}

static void print_json(const struct call *call, const struct player *player,
                       const struct duel *duel)
{
    json_t *plan = json_pack(
        "{si so ss sI so so sb}", "format", REPORT_FORMAT, "name", json_of_text(player->spec->name),
        "changed", player_spec_changes(player->spec).text, "seed", (json_int_t)call->seed, "me",
        json_of_seat(duel, 0), "foe", json_of_seat(duel, 1), "first", duel->first == 0);
    if (!duel_is_standard(duel))
        json_object_set_new(plan, "fighters",
                            json_pack("{so so}", "me", json_of_text(fighter_name(duel, 0)), "foe",
                                      json_of_text(fighter_name(duel, 1))));
    json_absorb(plan, player->has_decided
                          ? json_of_first_decision(&player->mind, &player->decision, player->notes)
                          : json_pack("{sn}", "action"));
    json_print_line(stdout, plan);
}

static void explain(const struct call *call, const struct player_spec *spec,
                    const struct duel *duel, enum format format)
{
    struct plan_notes notes;
    struct player player;
    struct rng rng = dice_stream(dice_for(call->seed, 0), duel->round, STREAM_MIND);
    player_init(&player, spec);
    player.notes = &notes;
    if (!duel->fighter[0].stunned)
        player_choose(&player, duel, 0, &NO_TELL, &rng);
    (format == FORMAT_JSON ? print_json : print_text)(call, &player, duel);
    player_free(&player);
}

static enum status run(struct call *call)
{
    const struct rules rules = config_settings(&call->config).rules;
    struct player_spec spec, human;
    struct rules own_rules[SEATS];
    struct duel duel = duel_new(&rules);
    enum format format = FORMAT_TEXT;
    if (!call_format(call, FORMAT_JSON, &format) ||
        !player_spec_parse(&call->arena, call->operands[0], &call->config, &spec, &call->error) ||
        !call_human(call, &spec, &human))
        return STATUS_BAD_INPUT;
    duel_equip(&duel, (const struct build *[]){player_spec_build(&spec), player_spec_build(&human)},
               own_rules);
    if (!position_parse(call->option[OPTION_ME], call->option[OPTION_FOE], &duel, &call->error))
        return STATUS_BAD_INPUT;
    if (!spec.brain || !brain_file_duels(spec.brain))
        return call_refuse(call,
                           "'%s' makes no duel plans; expected a duellist's brain, such as veteran",
                           spec.name);
    call_warn_of_judges(call, &spec);
    duel.first = !call->option[OPTION_FIRST];
    explain(call, &spec, &duel, format);
    return STATUS_OK;
}

const struct command plan_command = {
    .name = "plan",
    .operands = "PLAYER",
    .fewest = 1,
    .most = 1,
    .options = WITH(ME) | WITH(FOE) | WITH(FIRST) | WITH(FIGHTER) | WITH(FORMAT),
    .summary = "explain one decision",
    .run = run,
};
