/* What a side is told of what it cannot see: nothing. */
#include "skirmish/forecast.h"
#include "support/diagram.h"
#include "ui/skirmish/words/skirmish_words.h"

/* All that the first side has decided and been shown since it was last looked at. */
struct witness {
    struct skirmish_game *game;
    struct viewpoint viewpoint;
    struct forecast forecast;
    char before[20000]; /* previews, and then the decision */
    char after[4000];   /* the log */
};

static struct witness *witness_of(struct skirmish_game *game)
{
    struct witness *witness = ARENA_NEW(&test_arena, struct witness, 1);
    witness->game = game;
    witness->viewpoint =
        (struct viewpoint){game->scenario, field_view(game, 0), .army = {&game->side[0].army}};
    forecast_init(&witness->forecast, witness->viewpoint.view);
    return witness;
}

static void note_previews(struct witness *witness)
{
    const struct view *view = witness->viewpoint.view;
    forecast_reach(&witness->forecast);
    forecast_threat(&witness->forecast, 0, area_around(view->units[view->actor].at, MOST_MOVE));
    TEXT_FORMAT(witness->before, "%s:", words_for_progress(&witness->viewpoint).text);
    for (int i = 0; i < witness->forecast.reach.settled_count; i++)
        TEXT_APPEND(
            witness->before, " %d",
            witness->forecast.threat[map_index(view->map, witness->forecast.reach.settled[i])]);
    for (enum verb verb = 0; verb <= VERB_LEAVE; verb++) {
        struct aims aims;
        forecast_aims(&witness->forecast, verb, &(struct path){0}, true, &aims);
        for (int i = 0; i < aims.count; i++)
            TEXT_APPEND(witness->before, " %s",
                        words_for_command(&witness->viewpoint, &aims.command[i]).text);
    }
}

static void note_step(struct witness *witness)
{
    const struct view *view = witness->viewpoint.view;
    const struct army_reports *reports = &witness->viewpoint.army[0]->reports;
    EXPECT(skirmish_game_step(witness->game) == GAME_EVENTS);
    for (int i = 0; i < view->event_count; i++)
        TEXT_APPEND(witness->after, "%d%s", view->events[i].kind,
                    words_for_event(&witness->viewpoint, &view->events[i]).text);
    for (int i = 0; i < reports->count; i++)
        TEXT_APPEND(witness->after, "%s%s", reports->items[i].state.text,
                    words_for_report(&witness->viewpoint, 0, &reports->items[i]).text);
}

/* Plays the first side's next turn, if it is due, and on to the one after. The enemy only waits. */
static void note_turn(struct witness *witness)
{
    struct skirmish_game *game = witness->game;
    const struct view *truth = &game->battle.truth;
    witness->before[0] = witness->after[0] = '\0';
    if (truth->actor != NOBODY && truth->units[truth->actor].side == 0) {
        note_previews(witness);
        note_step(witness);
        TEXT_APPEND(witness->before, " => %d %d,%d by", game->command.verb, game->command.aim.x,
                    game->command.aim.y);
        for (int i = 0; i < game->command.path.count; i++)
            TEXT_APPEND(witness->before, " %d", game->command.path.step[i]);
    }
    while (truth->verdict == VERDICT_OPEN &&
           (truth->actor == NOBODY || truth->units[truth->actor].side == 1)) {
        if (truth->actor != NOBODY)
            EXPECT(skirmish_game_submit(
                game,
                &(struct unit_command){.verb = VERB_WAIT, .aim = truth->units[truth->actor].at}));
        note_step(witness);
    }
}

static int any_unseen_enemy(const struct skirmish_game *game, struct rng *rng)
{
    const struct force *enemy = &field_view(game, 0)->force[1];
    int chosen = NOBODY;
    for (int id = enemy->first, count = 0; id < enemy->first + enemy->count; id++)
        if (field_unit(game, id)->presence == UNIT_ON_FIELD && !game->battle.sightings[id].seen &&
            id != game->battle.truth.actor && rng_below(rng, ++count) == 0)
            chosen = id;
    return chosen;
}

/* Of a few free cells out of sight, the nearest to the fighting, where it could matter most. */
static bool find_hiding_place(const struct skirmish_game *game, struct rng *rng, struct cell *place)
{
    const struct view *truth = &game->battle.truth, *view = field_view(game, 0);
    for (int tries = 0; tries < 400; tries++) {
        const struct unit *near = &view->units[rng_below(rng, view->setup->unit_count)];
        const int radius = 1 + tries / 30;
        place->x = near->at.x + rng_below(rng, 2 * radius + 1) - radius;
        place->y = near->at.y + rng_below(rng, 2 * radius + 1) - radius;
        if (near->presence == UNIT_ON_FIELD && map_passable(truth->map, *place) &&
            view_occupant(truth, *place) == NOBODY && view_vehicle_at(truth, *place) == NOBODY &&
            !view_in_sight(view, *place))
            return true;
    }
    return false;
}

/* By coming in sight, or by what the rules announce to all: zones, points and the end. */
static bool has_shown_itself(struct witness *const twins[2], int id, const int lost_round)
{
    const struct view *a = twins[0]->viewpoint.view, *b = twins[1]->viewpoint.view;
    for (int i = 0; i < 2; i++) {
        const struct view *view = twins[i]->viewpoint.view;
        if (view->units[id].presence != UNIT_UNSEEN || view->units[id].lost_round != lost_round ||
            view->verdict != VERDICT_OPEN || strstr(twins[i]->after, "runs into"))
            return true;
    }
    return memcmp(a->holder, b->holder, sizeof a->holder) != 0 ||
           a->force[0].points != b->force[0].points || a->force[1].points != b->force[1].points;
}

/* Returns how many turns it compared. */
static int compare_twins(const struct scenario *scenario, int seed, struct rng *rng)
{
    const int steps = 1 + rng_below(rng, 500);
    struct witness *twins[2];
    for (int i = 0; i < 2; i++) {
        twins[i] = witness_of(field_of(scenario, "commander", "commander", seed));
        for (int step = 0; step < steps; step++)
            field_step(twins[i]->game);
    }
    struct skirmish_game *changed = twins[1]->game;
    const int id = any_unseen_enemy(changed, rng);
    struct cell place;
    int turns = 0;
    if (id != NOBODY && changed->battle.truth.verdict == VERDICT_OPEN) {
        const int lost_round = field_view(changed, 0)->units[id].lost_round;
        if (seed % 3 > 0 && find_hiding_place(changed, rng, &place))
            field_teleport(changed, id, place);
        else
            field_kill(changed, id);
        for (; turns < 30 && !has_shown_itself(twins, id, lost_round); turns++) {
            ck_assert_str_eq(twins[0]->after, twins[1]->after);
            note_turn(twins[0]);
            note_turn(twins[1]);
            ck_assert_str_eq(twins[0]->before, twins[1]->before);
        }
    }
    forecast_free(&twins[0]->forecast);
    forecast_free(&twins[1]->forecast);
    return turns;
}

TEST(moving_or_removing_an_unseen_enemy_changes_no_decision_preview_or_line_of_the_log)
{
    struct scenarios scenarios;
    struct error error;
    struct rng rng = {1};
    ck_assert(scenarios_load(&test_arena, true, &scenarios, &error));
    /* The encounters, which come last, have no fog. */
    while (scenarios.all[scenarios.count - 1]->setup.is_encounter)
        scenarios.count--;
    int turns = 0;
    for (int seed = 0; seed < test_size(80, 4000); seed++)
        turns += compare_twins(scenarios.all[seed % scenarios.count], seed, &rng);
    ck_assert_int_gt(turns, 1000);
}

static struct skirmish_game *drawn(const char *picture)
{
    return diagram_game(&(struct diagram){.picture = picture}, brain_that_does("wait"));
}

static const char *log_of(struct skirmish_game *game, int id, struct unit_command command)
{
    const struct viewpoint viewpoint = {game->scenario, .view = field_view(game, 0)};
    const char *log = "";
    field_command(game, id, command);
    for (int i = 0; i < viewpoint.view->event_count; i++)
        log = arena_format(&test_arena, "%s%s", log,
                           words_for_event(&viewpoint, &viewpoint.view->events[i]).text);
    return log;
}

TEST(an_unseen_ally_gives_no_shelter_though_it_did_in_format_1)
{
    const struct unit_command shot = {.verb = VERB_ATTACK, .aim = {4, 1}};
    ck_assert_str_eq(log_of(drawn("....s/A...s"), 0, shot),
                     "Your archer hits their soldier for 6.");
    ck_assert_str_eq(log_of(drawn("...#s/A...s"), 0, shot),
                     "Your archer hits their soldier for 9.");
    struct skirmish_game *game = drawn("...#s/A...s");
    field_set_edition(game, EDITION_FORMAT_1);
    ck_assert_str_eq(log_of(game, 0, shot), "Your archer hits their soldier for 8.");
}

TEST(a_blow_out_of_the_fog_does_not_say_whose_it_was)
{
    struct skirmish_game *game = field(
        "size: [9, 3]\nsight: 2\nsides:\n- squads: {name: A, at: [1, 1], units: {soldier: 1}}\n"
        "- squads: {name: X, units: [{class: archer, at: [6, 1]}, {class: soldier, at: [0, "
        "0]}]}\n");
    ck_assert_str_eq(log_of(game, 1, (struct unit_command){.verb = VERB_ATTACK, .aim = {1, 1}}),
                     "Something unseen hits your soldier for 9.");
    ck_assert(cell_same(field_view(game, 0)->events[0].from, (struct cell){1, 1}));
}

/* The enemy walks two cells south. Returns that move as the first side is told of it. */
static struct event move_as_told(const char *picture)
{
    struct skirmish_game *game = drawn(picture);
    const struct view *view = field_view(game, 0);
    field_command(game, 1, (struct unit_command){{2, {SOUTH, SOUTH}}, VERB_WAIT, .aim = {4, 2}});
    for (int i = 0; i < view->event_count; i++)
        if (view->events[i].kind == EVENT_MOVE)
            return view->events[i];
    ck_abort_msg("no move was seen on %s", picture);
}

TEST(an_enemy_that_steps_out_of_the_fog_does_not_say_where_it_has_been)
{
    const struct cell start = {4, 0}, end = {4, 2};
    const struct event seen = move_as_told("....s/...../S...."),
                       hidden = move_as_told("...#s/####./S....");
    ck_assert(cell_same(seen.from, start) && cell_same(seen.to, end));
    ck_assert_int_eq(seen.path.count, 2);
    ck_assert(cell_same(hidden.from, end) && cell_same(hidden.to, end));
    ck_assert_int_eq(hidden.path.count, 0);
}

TEST(a_heal_does_not_give_away_its_patient)
{
    struct skirmish_game *game = drawn("...#s/S...c");
    field_set(game, (struct tweak){SET_HP, 1, 5});
    ck_assert_str_eq(log_of(game, 2, (struct unit_command){.verb = VERB_HEAL, .aim = {4, 0}}), "");
}

TEST(a_firepot_is_known_once_any_of_its_blast_is_in_sight)
{
    struct skirmish_game *game = drawn("S#......../.#......../.#......../.........p");
    ck_assert_str_eq(log_of(game, 1, (struct unit_command){.verb = VERB_FIREPOT, .aim = {5, 1}}),
                     "");
    ck_assert_int_eq(field_view(game, 0)->aim_count, 0);
    field_teleport(game, 0, (struct cell){2, 0});
    ck_assert_int_eq(field_view(game, 0)->aim_count, 1);
    field_until_turn(game, 1);
    ck_assert_int_eq(field_view(game, 0)->aim_count, 0);
}

TEST(a_vehicle_is_remembered_where_it_was_and_boarding_one_that_has_gone_costs_the_verb)
{
    struct skirmish_game *game = drawn("###ws./S...#./#####.");
    const struct vehicle *wagon = &field_view(game, 0)->vehicles[0];
    field_command(game, 1, (struct unit_command){.verb = VERB_BOARD, .aim = {3, 0}});
    field_teleport(game, 1, (struct cell){5, 2});
    ck_assert(cell_same(wagon->at, (struct cell){3, 0}) && wagon->riders == 0 && !wagon->missing);
    EXPECT_TEXT(
        log_of(game, 0, (struct unit_command){{3, {EAST, EAST, EAST}}, VERB_BOARD, .aim = {3, 0}}),
        "loses its action");
    ck_assert(wagon->missing && field_unit(game, 0)->vehicle == NOBODY);
}

TEST(a_human_who_is_playing_has_only_its_own_viewpoint)
{
    struct skirmish_game *game = field_of(scenario_named("ford"), "human", "commander", 1);
    struct viewpoint viewpoint = skirmish_game_viewpoint(game);
    ck_assert(viewpoint.view->side == 0 && !viewpoint.army[1] && !viewpoint.view->setup->units);
    game->is_replay = true;
    viewpoint = skirmish_game_viewpoint(game);
    ck_assert(viewpoint.view->side == NOBODY && viewpoint.army[1]);
}
