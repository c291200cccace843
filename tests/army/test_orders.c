/* A squad does as it is told with an enemy about, and says why when it cannot. */
#include "support/field.h"

enum { SQUAD = 6, WIDTH = 44, HEIGHT = 25 };

/* A human's squad of all arms, and a squad of marshal's that is out to attack it. */
static struct skirmish_game *meeting(struct cell ours, struct cell theirs, struct cell post,
                                     const char *more, int seed)
{
    struct skirmish_game *game = field_of(
        scenario_of(arena_format(
            &test_arena,
            "size: [%d, %d]\nzones: {post: [%d, %d, 3, 3]}\n"
            "objective: {mode: capture, zones: [post], points: 99, breaks_at: 0}\n%s\nsides:\n"
            "- squads: {name: A, at: [%d, %d], units: {guardian: 1, soldier: 2, archer: 2, cleric: "
            "1}}\n"
            "- squads: {name: X, at: [%d, %d], units: {guardian: 1, soldier: 3, archer: 1}}\n"
            "  tasks: {name: t, order: attack}\n",
            WIDTH, HEIGHT, post.x - 1, post.y - 1, more, ours.x, ours.y, theirs.x, theirs.y)),
        "human", "marshal:values.runners.share=0", seed);
    field_rounds(game, 1);
    return game;
}

static const struct squad *squad_of(const struct skirmish_game *game)
{
    return &game->side[0].army.squads[0];
}

static void give(struct skirmish_game *game, enum order_kind kind)
{
    struct order order = order_of(kind, game->scenario->setup.zones[0].area);
    order.zone = 0;
    ck_assert(skirmish_game_direct(game, &(struct directive){DIRECT_ORDER, .order = order}));
}

static bool is_there(const struct skirmish_game *game)
{
    const struct area post = game->scenario->setup.zones[0].area;
    const int alive = squad_of(game)->formation.count;
    return alive > 0 && count_in(game, post) > 0 && 2 * count_in(game, area_grown(post, 2)) > alive;
}

/* The rounds that its slowest unit would need, from the squad's middle, with nobody about. */
static int shortest_time(const struct skirmish_game *game)
{
    const struct view *view = field_view(game, 0);
    const struct cell from = squad_of(game)->middle;
    int pace = INT_MAX;
    for (int id = 0; id < SQUAD; id++)
        pace = min_int(pace, unit_budget(view, &view->units[id]));
    return (cell_distance(from, area_nearest(view->setup->zones[0].area, from)) + pace - 1) / pace;
}

static bool arrives_in_time(enum order_kind kind, int seed)
{
    struct rng rng = {(uint64_t)seed};
    const struct cell ours = {8, HEIGHT / 2};
    struct cell post = {22 + rng_below(&rng, 19), 0}, theirs = {4 + rng_below(&rng, 12), 0};
    post.y = 6 + rng_below(&rng, HEIGHT - 12);
    /* They begin on the flank that the route leans away from, within a move and a blow. */
    theirs.y = ours.y + (post.y > ours.y ? -1 : 1) * (6 + rng_below(&rng, 3));
    struct skirmish_game *game = meeting(ours, theirs, post, "", seed);
    const int allowed = shortest_time(game) + 2;
    give(game, kind);
    for (int round = 0; round < allowed && !is_there(game); round++)
        field_rounds(game, 1);
    return is_there(game);
}

TEST(a_squad_gets_to_an_empty_post_in_good_time_with_an_enemy_on_its_flank)
{
    static const enum order_kind kinds[] = {ORDER_CAPTURE, ORDER_MOVE, ORDER_HOLD, ORDER_RETREAT};
    const int trials = test_size(20, 200);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        int in_time = 0;
        for (int seed = 0; seed < trials; seed++)
            in_time += arrives_in_time(kinds[i], 1000 * test_size(0, 1) + seed);
        printf("%s: in time in %d of %d trials\n", order_names[kinds[i]], in_time, trials);
        ck_assert_int_ge(10 * in_time, 9 * trials);
    }
}

TEST(an_archer_that_is_told_to_retreat_leaves_a_melee)
{
    struct skirmish_game *game = field_against_statues(
        scenario_of(
            "size: [20, 1]\nsides:\n- squads: {name: A, units: [{class: archer, at: [9, 0]}]}\n"
            "  tasks: {name: t, order: retreat, at: [0, 0]}\n"
            "- squads: {name: X, units: [{class: soldier, at: [10, 0]}, {class: soldier, at: [4, "
            "0]}]}\n"),
        "marshal");
    field_decide(game, 0);
    ck_assert_int_lt(field_unit(game, 0)->at.x, 9);
}

TEST(an_order_to_get_away_calls_off_a_tell)
{
    struct skirmish_game *game =
        meeting((struct cell){20, 12}, (struct cell){25, 12}, (struct cell){3, 12}, "", 1);
    struct army *army = &game->side[0].army;
    const struct order attack = order_of(ORDER_ATTACK, (struct area){0});
    army_order(army, 0, &attack);
    while (game->battle.truth.actor == NOBODY || game->battle.truth.actor >= SQUAD ||
           army_mind(army, game->battle.truth.actor)->tell.round != game->battle.truth.round)
        ck_assert(field_step(game));
    give(game, ORDER_RETREAT);
    const int id = game->battle.truth.actor;
    while (game->commanded != id)
        ck_assert(field_step(game));
    ck_assert_int_ne(game->command.verb, VERB_ATTACK);
}

/* Four soldiers about [6, 10] take the task, and statues stand about a cell. */
static struct skirmish_game *facing_statues(const char *task, struct cell at, int statues,
                                            const char *more)
{
    return field_against_statues(
        scenario_of(arena_format(
            &test_arena,
            "size: [40, 21]\nzones: {goal: [30, 9, 3, 3]}\n%s\nsides:\n"
            "- {squads: {name: A, at: [6, 10], units: {soldier: 4}}, tasks: {name: t, %s}}\n"
            "- squads: {name: X, at: [%d, %d], units: {guardian: %d}}\n",
            more, task, at.x, at.y, statues)),
        "marshal");
}

static bool has_said(const struct skirmish_game *game, enum hindrance hindrance)
{
    const struct army_reports *reports = &game->side[0].army.reports;
    for (int i = 0; i < reports->count; i++)
        if (reports->items[i].what == hindrance_texts[hindrance].why)
            return true;
    return false;
}

static void play_until_it_says(struct skirmish_game *game, enum hindrance hindrance)
{
    while (!has_said(game, hindrance))
        ck_assert_msg(field_step(game) && game->battle.truth.round < 12, "it never said: %s",
                      hindrance_texts[hindrance].why);
    ck_assert_int_eq(squad_of(game)->hindrance, hindrance);
}

TEST(a_squad_that_cannot_obey_says_why)
{
    static const struct {
        const char *task, *more;
        struct cell at;
        int statues;
        enum hindrance hindrance;
    } cases[] = {
        {"order: move, at: goal", "", {16, 10}, 4, HINDRANCE_IN_THE_WAY},
        /* One is enough, in a gap. */
        {"order: move, at: goal",
         "ground: [wall: [16, 0, 1, 10], wall: [16, 11, 1, 10]]",
         {16, 10},
         1,
         HINDRANCE_IN_THE_WAY},
        {"order: retreat, at: goal", "", {16, 10}, 4, HINDRANCE_GOING_ROUND},
        {"order: capture, at: goal", "", {31, 10}, 1, HINDRANCE_PLACE_HELD},
        {"order: move, at: goal", "ground: [water: [20, 0, 1, 21]]", {38, 1}, 1, HINDRANCE_NO_WAY},
        {"order: follow", "", {38, 1}, 1, HINDRANCE_NO_CAPTAIN}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        play_until_it_says(
            facing_statues(cases[i].task, cases[i].at, cases[i].statues, cases[i].more),
            cases[i].hindrance);
}

TEST(a_squad_that_must_not_fight_gives_an_enemy_in_its_way_a_wide_berth)
{
    struct skirmish_game *game =
        facing_statues("order: retreat, at: goal", (struct cell){18, 10}, 4, "");
    for (int round = 0; round < 8; round++) {
        field_rounds(game, 1);
        ck_assert_int_eq(count_in(game, (struct area){17, 8, 3, 5}), 0);
    }
    ck_assert_int_eq(count_in(game, (struct area){28, 7, 7, 7}), 4);
    ck_assert_int_eq(game->side[0].player->tally.actions[ACTION_ATTACK], 0);
}

/* The squad holds [20, 5], and an archer shoots it twice from the east. */
static struct skirmish_game *shot_at(const char *task, const char *escort)
{
    struct skirmish_game *game = field_against_statues(
        scenario_of(arena_format(
            &test_arena,
            "size: [40, 11]\nground: [wall: [17, 2, 1, 3]]\nsides:\n"
            "- {squads: {name: A, at: [20, 5], units: {guardian: 3}}, tasks: {name: t, order: "
            "hold, %s}}\n"
            "- squads: {name: X, units: [{class: archer, at: [28, 5], own: {range: 9}}%s]}\n",
            task, escort)),
        "marshal");
    for (int shots = 0; shots < 2; shots++) {
        ck_assert_int_eq(squad_of(game)->hindrance, HINDRANCE_NONE);
        field_command(game, 3,
                      (struct unit_command){.verb = VERB_ATTACK, .aim = squad_of(game)->middle});
        field_skip_rounds(game, 1);
    }
    return game;
}

TEST(a_holding_squad_that_is_shot_from_afar_charges_or_takes_cover_as_it_may)
{
    struct skirmish_game *game = shot_at("aggression: 2", "");
    ck_assert_int_eq(squad_of(game)->hindrance, HINDRANCE_CHARGING);
    field_rounds(game, 5);
    ck_assert_int_lt(field_unit(game, 3)->fighter.hp, field_unit(game, 3)->fighter.max_hp);

    static const char *const cowed[][2] = {
        {"forbid: pursue", ""},
        {"aggression: 2", ", {class: soldier, at: [29, 5]}, {class: soldier, at: [29, 6]}, {class: "
                          "soldier, at: [29, 4]}"}};
    for (int i = 0; i < COUNT_OF(cowed); i++) {
        game = shot_at(cowed[i][0], cowed[i][1]);
        ck_assert_int_eq(squad_of(game)->hindrance, HINDRANCE_TAKING_COVER);
        ck_assert(!view_line_is_clear(field_view(game, 0), field_unit(game, 3)->at,
                                      squad_of(game)->intent.goal));
        field_rounds(game, 4);
        ck_assert_str_eq(state_of(game, 0), "hold");
    }
    ck_assert_int_eq(squad_of(shot_at("forbid: [pursue, withdraw]", ""))->hindrance,
                     HINDRANCE_PINNED);
}

static struct skirmish_game *with_a_post(const char *player, int enemy_x)
{
    return field_against_statues(
        scenario_of(
            arena_format(&test_arena,
                         "size: [60, 21]\nzones: {mill: [14, 1, 3, 3]}\nobjective: {mode: capture, "
                         "zones: [mill], points: 99}\nsides:\n"
                         "- squads: {name: A, at: [10, 10], units: {captain: 1, soldier: 5}}\n"
                         "  tasks: [{name: go, when: not mill.runner, order: hold, at: [10, 10]}, "
                         "{name: on, priority: 1, order: attack, at: [10, 19]}]\n"
                         "- squads: {name: X, at: [%d, 2], units: {guardian: 1}}\n",
                         enemy_x)),
        player);
}

TEST(one_runner_takes_an_empty_post_while_its_squad_goes_on)
{
    struct skirmish_game *game = with_a_post("marshal", 58);
    const int runner = game->side[0].army.intel.runner[0];
    ck_assert(runner != NOBODY && !field_unit(game, runner)->class->leads);
    ck_assert_str_eq(task_of(game, 0), "on");
    field_rounds(game, 2);
    ck_assert_int_eq(game->battle.truth.holder[0], 0);
    ck_assert_int_eq(count_in(game, (struct area){0, 0, 60, 10}), 1);
    ck_assert_int_eq(game->side[0].army.intel.runner[0], NOBODY);

    ck_assert_int_eq(with_a_post("marshal", 13)->side[0].army.intel.runner[0], NOBODY);
    ck_assert_int_eq(with_a_post("commander", 58)->side[0].army.intel.runner[0], NOBODY);
}
