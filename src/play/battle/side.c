#include "play/battle/side.h"

#include "play/bot/skirmish_bot.h"
#include "play/players/company_learner.h"
#include "play/players/random_unit.h"

static bool choose_by_mind(struct side *side, struct unit_command *command)
{
    *command = army_decide(&side->army, side->player->notes);
    const struct unit_mind *self = army_mind(&side->army, side->army.intel.view->actor);
    side->player->tally.near_enemy[self->decision.origin] += self->was_near_enemy;
    return true;
}

static bool choose_by_warband(struct side *side, struct unit_command *command)
{
    *command = warband_decide(side->warband, &side->last_play);
    side->player->tally.in_plays += side->last_play && side->last_play->cast_size > 1;
    return true;
}

static bool choose_as_learner(struct side *side, struct unit_command *command)
{
    const struct intel *intel = &side->army.intel;
    commands_list(&side->commands, intel->view, &intel->pathfinder->reach);
    *command = company_learner_choose(intel->view, &side->commands);
    return true;
}

static bool choose_as_tactician(struct side *side, struct unit_command *command)
{
    const struct intel *intel = &side->army.intel;
    *command = company_tactician_choose(side->tactician, intel->view, &intel->pathfinder->reach);
    return true;
}

static bool choose_at_random(struct side *side, struct unit_command *command)
{
    const struct intel *intel = &side->army.intel;
    *command = random_unit_command(intel->view, intel->dice, intel->pathfinder);
    return true;
}

/* A replay has no bot, and gets here only where the bot forfeited. */
static bool choose_by_bot(struct side *side, struct unit_command *command)
{
    struct bot *bot = side->player->bot;
    if (!bot)
        return false;
    if (skirmish_bot_choose(bot, &side->army, command))
        return true;
    side->player->tally.forfeits[bot->forfeit]++;
    return false;
}

void side_start(struct side *side, struct player *player, const struct scenario *scenario,
                const struct view *view, struct dice dice, struct pathfinder *pathfinder)
{
    const struct player_spec *spec = player->spec;
    const struct settings *settings = &spec->settings;
    const bool runs_plays = spec->brain && brain_file_kind(spec->brain) == BATTLE_ENCOUNTER;
    const struct army_config kit = {
        .view = view,
        .pathfinder = pathfinder,
        .dice = dice,
        .tree_spec = &scenario->tree_spec[view->side],
        .enemy_home = scenario->tree_spec[!view->side].home,
        .enemy_squads = scenario->tree_spec[!view->side].squad_count,
        .layers = {settings->task_tree, settings->formations, settings->clumps},
        .brain = spec->brain && !runs_plays ? &spec->brain->brain : NULL,
        .unit_profile = spec->brain ? &spec->brain->unit_profile : NULL,
        .tuning = player->mind.tuning,
        .tally = &player->tally.mind,
    };
    *side = (struct side){player, .choose = choose_at_random};
    army_init(&side->army, &kit);
    army_take_over(&side->army, spec->kind == PLAYER_HUMAN);
    for (int i = 0; i < side->army.squad_count; i++)
        side->army.squads[i].by_hand = view->setup->is_encounter && spec->kind == PLAYER_HUMAN;
    if (spec->brain && runs_plays) {
        side->warband =
            warband_new(&side->army, &spec->brain->brain, &kit.tuning, kit.tally, settings->plays);
        side->choose = choose_by_warband;
    } else if (spec->brain) {
        side->choose = choose_by_mind;
    } else if (spec->kind == PLAYER_BOT) {
        side->choose = choose_by_bot;
    } else if (spec->kind == PLAYER_LEARNER) {
        side->choose = choose_as_learner;
    } else if (spec->kind == PLAYER_TACTICIAN) {
        side->tactician = company_tactician_new(view);
        side->choose = choose_as_tactician;
    }
}

void side_free(struct side *side)
{
    warband_free(side->warband);
    company_tactician_free(side->tactician);
    free(side->commands.all);
    army_free(&side->army);
}

void side_update_army(struct side *side)
{
    side->army.reports.count = 0;
    if (side->army.intel.view->event_count > 0)
        army_notice(&side->army);
    side->changed_plays = side->warband ? warband_notice(side->warband) : 0;
    /* Nothing that a bot's squads decide is acted on. */
    if (side_is_bot(side))
        side->army.reports.count = 0;
}

bool side_is_by_hand(const struct side *side, int id)
{
    return army_is_by_hand(&side->army, id);
}

static bool has_turn_to_come(const struct view *view, int id)
{
    const struct unit *unit = &view->units[id];
    return id == view->actor ||
           (unit_is_present(unit) && !unit->has_acted && !unit->fighter.stunned);
}

bool side_needs_prompt(const struct side *side)
{
    const struct view *view = side->army.intel.view;
    const struct force *force = &view->force[view->side];
    if (!side->army.intel.under_human || view->setup->is_encounter ||
        side->last_input_round == view->round || view->verdict != VERDICT_OPEN)
        return false;
    for (int id = force->first; id < force->first + force->count; id++)
        if (has_turn_to_come(view, id) && side_is_by_hand(side, id))
            return false;
    return true;
}

/* A brain may say how a routed unit runs, but cannot make it fight. No other player is asked. */
static bool choose_for_routed(struct side *side, struct unit_command *command)
{
    const bool runs =
        side->choose == choose_by_mind && choose_by_mind(side, command) &&
        (command->verb == VERB_WAIT || command->verb == VERB_BLOCK || command->verb == VERB_LEAVE);
    if (!runs)
        *command = army_run_home(&side->army);
    return true;
}

bool side_choose(struct side *side, struct unit_command *command)
{
    const int64_t start = player_start_timing(side->player);
    const bool is_routed = army_is_routed(&side->army, side->army.intel.view->actor);
    const bool chose = (is_routed ? choose_for_routed : side->choose)(side, command);
    player_stop_timing(side->player, start);
    side->player->tally.queries += side->army.queries;
    side->army.queries = 0;
    return chose;
}

/* The time that this takes is added to the player's total, but not counted as a decision. */
struct army_tell side_declare_tell(struct side *side, int id)
{
    const int64_t start = side->army.drills ? player_start_timing(side->player) : 0;
    const struct army_tell tell = army_choose_tell(&side->army, id);
    player_stop_timing(side->player, start);
    side->player->tally.timed -= start != 0;
    return tell;
}

void side_end_turn(struct side *side, int id, enum verb verb)
{
    struct player_tally *tally = &side->player->tally;
    tally->decisions++;
    if (verb_is_action(verb))
        tally->actions[verb]++;
    else
        tally->other_verbs[verb - VERB_WAIT]++;
    unit_mind_end_turn(army_mind(&side->army, id));
}

static bool is_valid_order(const struct setup *setup, const struct order *order)
{
    const struct area place = order->place, map = map_area(&setup->map);
    const bool needs_vehicle = order->kind == ORDER_MAN || order->kind == ORDER_FETCH;
    return (place.width == 0 ||
            (place.width > 0 && place.height > 0 && area_holds(map, area_centre(place)))) &&
           order->zone < setup->zone_count && order->quarry < setup->unit_count &&
           order->vehicle < setup->vehicle_count && (order->vehicle != NOBODY || !needs_vehicle);
}

bool side_direct(struct side *side, const struct directive *directive)
{
    struct army *army = &side->army;
    const struct view *view = army->intel.view;
    if (side->player->spec->kind != PLAYER_HUMAN || view->round == 0 ||
        directive->squad >= army->squad_count)
        return false;
    switch (directive->kind) {
    case DIRECT_ORDER:
        if (!is_valid_order(view->setup, &directive->order))
            return false;
        army_order(army, directive->squad, &directive->order);
        break;
    case DIRECT_SHAPE:
        if (!directive->order.shape)
            return false;
        army_reshape(army, directive->squad, directive->order.shape);
        break;
    case DIRECT_BY_HAND:
        army->squads[directive->squad].by_hand = directive->on;
        break;
    case DIRECT_DELEGATE:
        army_take_over(army, !directive->on);
        break;
    case DIRECT_PROCEED:
        break;
    }
    if (directive->kind != DIRECT_DELEGATE)
        side->last_input_round = view->round;
    return true;
}
