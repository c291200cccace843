#include "support/field.h"

#include "skirmish/field.h"
#include "skirmish/fog.h"

enum { MOST_STEPS = 100000 };

static struct error error;

const struct scenario *scenario_named(const char *name)
{
    const struct scenario *scenario = scenario_load(&test_arena, name, &error);
    ck_assert_msg(scenario, "%s", error.text);
    return scenario;
}

const struct scenario *scenario_of(const char *text)
{
    const struct scenario *scenario = scenario_from_node(&test_arena, yaml(text), &error);
    ck_assert_msg(scenario, "%s", error.text);
    return scenario;
}

static struct player *player_named(const char *name)
{
    struct player_spec *human = ARENA_NEW(&test_arena, struct player_spec, 1);
    const bool is_human = text_same(name, "human");
    ck_assert(!is_human || player_spec_human_side(&test_arena, &(struct config){0}, human, &error));
    struct player *player = ARENA_NEW(&test_arena, struct player, 1);
    player_init(player, is_human ? human : spec(name));
    return player;
}

struct skirmish_game *field_of(const struct scenario *scenario, const char *a, const char *b,
                               int seed)
{
    struct skirmish_game *game = ARENA_NEW(&test_arena, struct skirmish_game, 1);
    struct player *first = player_named(a), *second = player_named(b);
    skirmish_game_start(game, scenario, default_rules(), EDITION_CURRENT,
                        dice_for((uint64_t)seed, 0), 0, pathfinder_new(&scenario->setup.map), first,
                        second);
    return game;
}

struct skirmish_game *field_against_statues(const struct scenario *scenario, const char *player)
{
    struct skirmish_game *game = field_of(scenario, player, "human", 1);
    for (int i = 0; i < game->scenario->tree_spec[1].squad_count; i++)
        game->side[1].army.squads[i].by_hand = true;
    field_rounds(game, 1);
    return game;
}

struct skirmish_game *field(const char *text)
{
    return field_against_statues(scenario_of(text), "commander");
}

/* From "captain 1 2, wagon 0 2". */
static const char *units_in_order(const char *list, int *speed)
{
    const char *units = "";
    char *rest = arena_copy(&test_arena, list);
    for (char *unit; (unit = strtok_r(rest, ",", &rest)); *speed -= 10) {
        const char *class = strtok_r(unit, " ", &unit), *x = strtok_r(unit, " ", &unit);
        units = arena_format(&test_arena, "%s{class: %s, at: [%s, %s], own: {speed: %d}}, ", units,
                             class, x, unit, *speed);
    }
    return units;
}

struct skirmish_game *field_encounter(const char *ours, const char *theirs, const char *rest,
                                      const char *enemy)
{
    int speed = 99;
    const char *first = units_in_order(ours, &speed), *second = units_in_order(theirs, &speed);
    const char *tasks = strstr(rest, "tasks:");
    const char *text = arena_format(&test_arena,
                                    "encounter: on\nsize: [9, 6]\n%.*s\nsides:\n- squads: {name: "
                                    "Us, units: [%s]}\n- squads: {name: Them, units: [%s]}\n  %s",
                                    (int)(tasks ? tasks - rest : (ptrdiff_t)strlen(rest)), rest,
                                    first, second, tasks ? tasks : "");
    struct skirmish_game *game = field_of(scenario_of(text), "human", enemy, 1);
    field_rounds(game, 1);
    return game;
}

void field_turn(struct skirmish_game *game, int id, struct cell to, enum verb verb, struct cell aim)
{
    struct unit_command command = {.verb = verb, .aim = aim};
    field_until_turn(game, id);
    struct search *reach = &game->side[0].army.intel.pathfinder->reach;
    unit_flood(&game->battle.truth, id, reach);
    EXPECT(unit_path_to(&game->battle.truth, id, reach, to, &command.path));
    EXPECT(skirmish_game_submit(game, &command));
    skirmish_game_step(game);
}

const struct view *field_view(const struct skirmish_game *game, int side)
{
    return &game->battle.view[side];
}

const struct unit *field_unit(const struct skirmish_game *game, int id)
{
    return &game->battle.truth.units[id];
}

bool field_step(struct skirmish_game *game)
{
    const enum game_step step = skirmish_game_step(game);
    if (step == GAME_NEEDS_COMMAND && game->wants_orders) {
        const int side = game->side[0].army.intel.under_human ? 0 : 1;
        EXPECT(
            skirmish_game_direct(game, &(struct directive){.kind = DIRECT_PROCEED, .side = side}));
    } else if (step == GAME_NEEDS_COMMAND) {
        const struct cell at = game->battle.truth.units[game->battle.truth.actor].at;
        EXPECT(skirmish_game_submit(game, &(struct unit_command){.verb = VERB_WAIT, .aim = at}));
    }
    return step != GAME_OVER;
}

void field_rounds(struct skirmish_game *game, int rounds)
{
    for (const int last = game->battle.truth.round + rounds;
         game->battle.truth.round < last && field_step(game);)
        continue;
}

void field_until_turn(struct skirmish_game *game, int id)
{
    for (int steps = 0; game->battle.truth.actor != id || game->has_command; steps++)
        EXPECT(field_step(game) && steps < MOST_STEPS);
}

static void tell_sides(struct skirmish_game *game)
{
    fog_update(&game->battle);
    for (int side = 0; side < SIDES; side++)
        side_update_army(&game->side[side]);
}

void field_teleport(struct skirmish_game *game, int id, struct cell to)
{
    struct skirmish *battle = &game->battle;
    battle->truth.event_count = 0;
    field_remove(battle, id);
    field_put(battle, id, to);
    emit_event(battle, EVENT_MOVE, id, to);
    field_update_sight(battle, id);
    tell_sides(game);
}

void field_kill(struct skirmish_game *game, int id)
{
    game->battle.truth.event_count = 0;
    game->battle.truth.units[id].fighter.hp = 0;
    field_set_fallen(&game->battle, id);
    tell_sides(game);
}

void field_alter(struct skirmish_game *game, int id, const struct unit *unit)
{
    game->battle.truth.units[id] = *unit;
    game->battle.truth.event_count = 0;
    fog_touch(&game->battle, id);
    tell_sides(game);
}

void field_set(struct skirmish_game *game, struct tweak tweak)
{
    struct unit unit = *field_unit(game, tweak.unit);
    struct fighter *fighter = &unit.fighter;
    switch (tweak.trait) {
    case SET_HP:
        fighter->hp = tweak.value;
        break;
    case SET_CHARGE:
        fighter->charge = tweak.value;
        break;
    case SET_WEAK:
        fighter->weak = tweak.value;
        break;
    case SET_WAITS:
        fighter->stun_wait = fighter->block_wait = tweak.value;
        break;
    case SET_STUNNED:
        fighter->stunned = tweak.value;
        break;
    case SET_GUARD:
        unit.guarding = tweak.value;
        break;
    case SET_NOTHING:
        break;
    }
    field_alter(game, tweak.unit, &unit);
}

void field_give_turn(struct skirmish_game *game, int id)
{
    game->battle.truth.actor = id;
    game->battle.truth.has_moved = false;
    game->battle.truth.event_count = 0;
    tell_sides(game);
}

const struct decision *field_decide(struct skirmish_game *game, int id)
{
    field_give_turn(game, id);
    EXPECT(skirmish_game_step(game) == GAME_EVENTS);
    return &army_mind(&game->side[0].army, id)->decision;
}

void field_command(struct skirmish_game *game, int id, struct unit_command command)
{
    field_give_turn(game, id);
    EXPECT(skirmish_game_submit(game, &command) && field_step(game));
}

void field_skip_rounds(struct skirmish_game *game, int rounds)
{
    for (int i = 0; i < rounds; i++) {
        game->battle.truth.actor = NOBODY;
        game->battle.queue_at = game->battle.queue_length;
        field_rounds(game, 1);
    }
}

const char *task_of(const struct skirmish_game *game, int squad)
{
    const int task = game->side[0].army.commander.tree.task_of[squad];
    return task == NO_TASK ? "none" : game->scenario->tree_spec[0].tasks[task].name;
}

const char *state_of(const struct skirmish_game *game, int squad)
{
    return arena_copy(&test_arena, squad_state_text(&game->side[0].army.squads[squad]).text);
}

int count_in(const struct skirmish_game *game, struct area area)
{
    return view_count_in(&game->battle.truth, 0, area);
}

void field_set_edition(struct skirmish_game *game, enum edition edition)
{
    struct skirmish *battle = &game->battle;
    battle->truth.edition = battle->view[0].edition = battle->view[1].edition = edition;
}
