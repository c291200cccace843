/* A preview always equals what then happens. */
#include "skirmish/forecast.h"
#include "skirmish/risk.h"
#include "support/field.h"
#include "ui/duel/result_words.h"
#include "ui/skirmish/words/skirmish_words.h"

static struct unit_command some_command(struct forecast *forecast, struct rng *rng)
{
    const struct view *battle = forecast->view;
    struct unit_command command = {.verb = VERB_WAIT};
    struct aims aims;
    forecast_reach(forecast);
    if (rng_below(rng, 2))
        forecast_path(forecast,
                      forecast->reach.settled[rng_below(rng, forecast->reach.settled_count)],
                      &command.path);
    const enum verb verb = rng_below(rng, VERBS);
    forecast_aims(forecast, verb, &command.path, true, &aims);
    command.aim = path_end(&command.path, battle->units[battle->actor].at);
    return aims.count > 0 ? aims.command[rng_below(rng, aims.count)] : command;
}

static const struct event *event_of(const struct view *battle, enum event_kind kind, int side)
{
    for (int i = 0; i < battle->event_count; i++)
        if (battle->events[i].kind == kind && battle->events[i].unit != NOBODY &&
            battle->units[battle->events[i].unit].side == side)
            return &battle->events[i];
    return NULL;
}

/* Returns whether it was an attack that landed. */
static bool check_turn(struct skirmish_game *game, struct forecast *forecast, struct rng *rng)
{
    const struct view *battle = field_view(game, 0);
    const struct viewpoint viewpoint = skirmish_game_viewpoint(game);
    const struct unit *actor = &battle->units[battle->actor];
    const struct unit_command command = some_command(forecast, rng);
    const struct cell stand = path_end(&command.path, actor->at);
    const struct outcome foreseen =
        unit_foresee(battle, battle->actor, stand, command.verb, command.aim);
    const struct sentence words = words_for_command(&viewpoint, &command);
    EXPECT(skirmish_game_submit(game, &command) && skirmish_game_step(game) == GAME_EVENTS);

    if (event_of(battle, EVENT_AMBUSH, 0))
        return false;
    const struct event *verb = event_of(battle, EVENT_VERB, 0);
    EXPECT(cell_same(verb->from, stand));
    EXPECT(verb->outcome.result == foreseen.result && verb->outcome.amount == foreseen.amount);
    if (command.verb != VERB_ATTACK || foreseen.result != TURN_DONE)
        return false;
    const int hp = battle->units[verb->target].fighter.hp;
    EXPECT_TEXT(words.text,
                hp ? arena_format(&test_arena, "for %d, to %d.", foreseen.amount, hp) : "it falls");
    return true;
}

TEST(in_a_skirmish_the_preview_is_what_happens)
{
    static const char *const names[] = {"bridge", "ford", "escort", "siege"};
    struct rng rng = {1};
    int blows = 0;
    for (int seed = 0; seed < test_size(4, 80); seed++) {
        struct skirmish_game *game =
            field_of(scenario_named(names[seed % COUNT_OF(names)]), "human", "mob", seed);
        struct forecast forecast;
        forecast_init(&forecast, field_view(game, 0));
        for (int i = 0; i < game->scenario->tree_spec[0].squad_count; i++)
            game->side[0].army.squads[i].by_hand = true;
        for (enum game_step step; (step = skirmish_game_step(game)) != GAME_OVER;)
            if (game->wants_orders)
                skirmish_game_direct(game, &(struct directive){.kind = DIRECT_PROCEED});
            else if (step == GAME_NEEDS_COMMAND)
                blows += check_turn(game, &forecast, &rng);
        forecast_free(&forecast);
    }
    ck_assert_int_gt(blows, 10);
}

TEST(no_blow_is_worse_than_the_threat_shown)
{
    struct skirmish_game *game = field_of(scenario_named("ford"), "commander", "commander", 1);
    const struct view *battle = field_view(game, 0);
    struct forecast forecast;
    forecast_init(&forecast, battle);
    int blows = 0;
    while (battle->verdict == VERDICT_OPEN) {
        const bool shown = battle->actor != NOBODY && battle->units[battle->actor].side == 1;
        if (shown)
            forecast_threat(&forecast, 0, map_area(battle->map));
        field_step(game);
        const struct event *verb = shown ? event_of(battle, EVENT_VERB, 1) : NULL;
        if (verb && verb->verb == VERB_ATTACK && ++blows)
            EXPECT(verb->outcome.amount <= forecast.threat[map_index(battle->map, verb->to)]);
    }
    ck_assert_int_gt(blows, 10);
    forecast_free(&forecast);
}

static int hp_after(const char *change, int before)
{
    return strncmp(change, "KO", 2) == 0 ? 0 : before + (int)strtol(change, NULL, 10);
}

TEST(in_a_duel_the_preview_is_what_happens_given_the_reply)
{
    struct player player[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        player_init(&player[seat], spec("random"));
    for (int number = 0; number < test_size(200, 20000); number++) {
        struct duel_game game;
        duel_game_start(&game, default_rules(), dice_for(1, number), 0, &player[0], &player[1]);
        while (duel_game_step(&game) == GAME_EVENTS) {
            const struct sentence shown =
                words_for_exchange(&game.before, game.choice[0], game.choice[1]).words;
            EXPECT(hp_after(shown.text, game.before.fighter[0].hp) == game.duel.fighter[0].hp);
            EXPECT(hp_after(strchr(shown.text, '/') + 1, game.before.fighter[1].hp) ==
                   game.duel.fighter[1].hp);
        }
    }
}

static int risk_beside(const char *enemy, int x)
{
    struct skirmish_game *game =
        field_of(scenario_of(arena_format(
                     &test_arena,
                     "{size: [16, 7], sight: 20, vehicles: [{class: ballista, at: [15, 0]}],"
                     " classes: {foe: {attack: 10, charge_damage: 7, charge_max: 0, move: 2, burn: "
                     "25, throw_range: 2},"
                     "           ballista: {attack: 50, range: 4}},"
                     " sides: [{name: W, squads: [{name: A, units: [{class: captain, at: [0, 3], "
                     "own: {speed: 99}}]}]},"
                     "         {name: E, squads: [{name: B, units: [{class: foe, %s}]}]}]}",
                     enemy)),
                 "human", "mob", 1);
    struct search scratch;
    field_until_turn(game, 0);
    search_init(&scratch, game->battle.truth.map);
    const int risk = risk_at(field_view(game, 0), &scratch, (struct cell){x, 3});
    search_free(&scratch);
    return risk;
}

TEST(an_enemy_that_has_yet_to_act_is_counted_for_two_turns)
{
    ck_assert_int_eq(risk_beside("at: [6, 3]", 4), 20);
    ck_assert_int_eq(risk_beside("at: [6, 3]", 1), 10);
    ck_assert_int_eq(risk_beside("at: [7, 3]", 0), 0);
    ck_assert_int_eq(risk_beside("at: [6, 3], own: {charge_max: 2}", 1), 24);
    ck_assert_int_eq(risk_beside("at: [6, 3], own: {firepots: 1}", 4), 35);
    ck_assert_int_eq(risk_beside("at: [14, 1]", 13), 50);
}

/* What is known of one unit between two of its turns. */
struct exposure {
    int risk, harm;
    struct cell at;
    bool holds; /* it has not been moved, and only enemies that it saw have harmed it */
    bool saw[64];
};

static int note_harm(const struct view *truth, struct exposure *units, int ours)
{
    int thrower = NOBODY, blows = 0;
    for (const struct event *event = truth->events; event < truth->events + truth->event_count;
         event++) {
        const bool lands = event->kind == EVENT_VERB && event->verb == VERB_ATTACK &&
                           event->outcome.result == TURN_DONE;
        thrower = event->kind == EVENT_BURST ? event->unit : thrower;
        const int victim = lands ? event->target
                           : event->kind == EVENT_BURN || event->kind == EVENT_LOST_TURN
                               ? event->unit
                               : NOBODY;
        if (victim == NOBODY || victim >= ours)
            continue;
        struct exposure *unit = &units[victim];
        unit->holds = unit->holds && event->kind != EVENT_LOST_TURN &&
                      cell_same(unit->at, truth->units[victim].at);
        if (unit->holds && unit->saw[lands ? event->unit : thrower]) {
            unit->harm += event->outcome.amount;
            ck_assert_int_le(unit->harm, unit->risk);
            blows++;
        }
    }
    return blows;
}

TEST(no_unit_loses_more_before_its_next_turn_than_the_risk_shown)
{
    static const char *const names[] = {"ford", "siege", "tower", "patrol"}, *const foes[] = {
                                                                                 "marshal",
                                                                                 "random",
                                                                                 "commander"};
    int blows = 0;
    for (int seed = 0; seed < test_size(12, 240); seed++) {
        struct skirmish_game *game = field_of(scenario_named(names[seed % COUNT_OF(names)]), "mob",
                                              foes[seed % COUNT_OF(foes)], seed);
        const struct view *truth = &game->battle.truth, *view = field_view(game, 0);
        struct exposure units[COUNT_OF(((struct exposure *)NULL)->saw)] = {0};
        struct search scratch;
        search_init(&scratch, truth->map);
        EXPECT(truth->setup->unit_count <= COUNT_OF(units));
        while (field_step(game)) {
            const int id = game->commanded;
            if (truth->actor != NOBODY)
                units[truth->actor].holds = false;
            blows += note_harm(truth, units, truth->force[0].count);
            if (id == NOBODY || truth->units[id].side != 0)
                continue;
            struct view after = *view;
            after.actor = id;
            units[id] = (struct exposure){risk_at(&after, &scratch, view->units[id].at),
                                          .at = view->units[id].at, .holds = true};
            for (int foe = truth->force[1].first; foe < truth->setup->unit_count; foe++)
                units[id].saw[foe] = view->units[foe].presence == UNIT_ON_FIELD;
        }
        search_free(&scratch);
    }
    ck_assert_int_gt(blows, 200);
}
