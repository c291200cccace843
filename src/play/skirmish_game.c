#include "play/skirmish_game.h"

#include "play/random_unit.h"

void skirmish_game_start(struct skirmish_game *game, const struct scenario *scenario,
                         const struct rules *rules, struct dice dice, struct pathfinder *pathfinder,
                         struct player *side_0, struct player *side_1)
{
    *game = (struct skirmish_game){
        .scenario = scenario, .player = {side_0, side_1}, .commanded = NOBODY};
    skirmish_init(&game->battle, &scenario->setup, rules, dice);
    for (int side = 0; side < SIDES; side++) {
        struct player *player = game->player[side];
        const struct entrant *entrant = player->entrant;
        const struct settings *settings = &entrant->settings;
        const struct army_kit kit = {
            .battle = &game->battle,
            .pathfinder = pathfinder,
            .side = side,
            .dice = dice,
            .doctrine = &scenario->doctrine[side],
            .enemy_home = scenario->doctrine[!side].home,
            .layers = {settings->task_tree, settings->formations, settings->clumps},
            .brain = entrant->brain ? &entrant->brain->brain : NULL,
            .tuning = player->mind.tuning,
            .tally = &player->tally.mind,
        };
        army_init(&game->army[side], &kit);
        army_take_over(&game->army[side], entrant->kind == ENTRANT_HUMAN);
    }
}

void skirmish_game_free(struct skirmish_game *game)
{
    for (int side = 0; side < SIDES; side++)
        army_free(&game->army[side]);
    skirmish_free(&game->battle);
}

bool skirmish_game_submit(struct skirmish_game *game, const struct unit_command *command)
{
    if (!skirmish_allows(&game->battle, command))
        return false;
    game->command = *command;
    game->has_command = true;
    return true;
}

static bool is_sound(const struct skirmish_game *game, const struct order *order)
{
    const struct setup *setup = &game->scenario->setup;
    const struct area place = order->place, map = map_area(&setup->map);
    const bool needs_vehicle = order->kind == ORDER_MAN || order->kind == ORDER_FETCH;
    return (place.width == 0 ||
            (place.width > 0 && place.height > 0 && area_holds(map, area_centre(place)))) &&
           order->zone < setup->zone_count && order->quarry < setup->unit_count &&
           order->vehicle < setup->vehicle_count && (order->vehicle != NOBODY || !needs_vehicle);
}

static bool carry_out(struct skirmish_game *game, const struct directive *directive)
{
    struct army *army = &game->army[directive->side];
    if (game->player[directive->side]->entrant->kind != ENTRANT_HUMAN || game->battle.round == 0 ||
        directive->squad >= army->squad_count)
        return false;
    switch (directive->kind) {
    case DIRECT_ORDER:
        if (!is_sound(game, &directive->order))
            return false;
        army_order(army, directive->squad, &directive->order);
        return true;
    case DIRECT_SHAPE:
        if (directive->order.shape)
            army_reshape(army, directive->squad, directive->order.shape);
        return directive->order.shape;
    case DIRECT_BY_HAND:
        army->squads[directive->squad].by_hand = directive->on;
        return true;
    case DIRECT_DELEGATE:
        army_take_over(army, !directive->on);
        break;
    case DIRECT_PROCEED:
        break;
    }
    game->wants_orders = false;
    return true;
}

bool skirmish_game_direct(struct skirmish_game *game, const struct directive *directive)
{
    if (!carry_out(game, directive))
        return false;
    if (game->journal.directive)
        game->journal.directive(game->journal.context, game, directive);
    return true;
}

static bool has_no_turn(const struct army *army)
{
    const struct skirmish *battle = army->intel.battle;
    for (int i = 0; army->intel.under_human && i < battle->queue_length; i++) {
        const int id = battle->queue[i];
        if (battle->units[id].side == army->intel.side && army_is_by_hand(army, id))
            return false;
    }
    return army->intel.under_human;
}

static void spread_news(struct skirmish_game *game)
{
    const struct skirmish *battle = &game->battle;
    for (int side = 0; side < SIDES; side++) {
        army_notice(&game->army[side]);
        if (battle->events[0].kind == EVENT_ROUND)
            game->wants_orders = game->wants_orders || has_no_turn(&game->army[side]);
    }
}

/* A mind is asked even when its command has been submitted, as in a replay, so that it comes by
 * the same habits. */
static void ask(struct skirmish_game *game, struct army *army, struct player *player)
{
    const struct skirmish *battle = &game->battle;
    const int64_t start = player_start_timing(player);
    struct unit_command command = {.deed = DEED_WAIT, .aim = battle->units[battle->actor].at};
    /* A unit that was handed over in the middle of its turn has only to end it. */
    game->by_mind = !battle->has_moved && player->entrant->brain;
    if (game->by_mind)
        command = army_decide(army, player->notes);
    else if (!battle->has_moved)
        command = random_unit_command(battle, army->intel.pathfinder);
    player_stop_timing(player, start);
    if (!game->has_command)
        game->command = command;
}

static void count_deed(struct player_tally *tally, enum deed deed)
{
    tally->decisions++;
    if (deed_is_action(deed))
        tally->actions[deed]++;
    else
        tally->other_deeds[deed - DEED_WAIT]++;
}

static enum game_step take_turn(struct skirmish_game *game)
{
    struct skirmish *battle = &game->battle;
    const int id = battle->actor, side = battle->units[id].side;
    struct army *army = &game->army[side];
    struct player *player = game->player[side];
    game->by_mind = false;
    if (!army_is_by_hand(army, id))
        ask(game, army, player);
    else if (!game->has_command)
        return GAME_NEEDS_COMMAND;

    if (!skirmish_command(battle, &game->command)) {
        player->tally.illegal++;
        game->command = (struct unit_command){.deed = DEED_WAIT, .aim = battle->units[id].at};
        skirmish_command(battle, &game->command);
    }
    game->has_command = false;
    game->commanded = id;
    player->tally.queries += army->queries;
    army->queries = 0;
    if (battle->actor == NOBODY) {
        count_deed(&player->tally, game->command.deed);
        unit_mind_end_turn(army_mind(army, id));
    }
    return GAME_EVENTS;
}

enum game_step skirmish_game_step(struct skirmish_game *game)
{
    struct skirmish *battle = &game->battle;
    game->commanded = NOBODY;
    game->army[0].reports.count = game->army[1].reports.count = 0;
    if (battle->verdict != VERDICT_OPEN)
        return GAME_OVER;
    if (game->wants_orders)
        return GAME_NEEDS_COMMAND;
    if (battle->actor == NOBODY)
        skirmish_advance(battle);
    else if (take_turn(game) == GAME_NEEDS_COMMAND)
        return GAME_NEEDS_COMMAND;
    if (battle->event_count > 0)
        spread_news(game);
    game->steps++;
    if (game->journal.step)
        game->journal.step(game->journal.context, game);
    return GAME_EVENTS;
}
