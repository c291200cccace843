/* What must hold at every step of real battles, on every shipped scenario. */
#include "support/field.h"

static void check_cells(const struct view *battle)
{
    for (int id = 0; id < battle->setup->unit_count; id++) {
        const struct unit *unit = &battle->units[id];
        EXPECT(!unit_is_present(unit) || map_passable(battle->map, unit->at));
        EXPECT((unit->presence == UNIT_ON_FIELD) == (view_occupant(battle, unit->at) == id));
        EXPECT(unit->presence != UNIT_RIDING ||
               cell_same(unit->at, battle->vehicles[unit->vehicle].at));
        EXPECT((unit->presence == UNIT_FALLEN) == (unit->fighter.hp == 0));
    }
}

static bool is_alike(const struct unit *a, const struct unit *b)
{
    return cell_same(a->at, b->at) && a->presence == b->presence && a->facing == b->facing &&
           a->guarding == b->guarding && a->lost_turn == b->lost_turn && a->vehicle == b->vehicle &&
           a->firepots == b->firepots && a->fighter.hp == b->fighter.hp &&
           a->fighter.charge == b->fighter.charge && a->fighter.weak == b->fighter.weak &&
           a->fighter.stunned == b->fighter.stunned;
}

/* A view has its own units and the enemies in sight as they are, and no other on any cell. */
static void check_view(const struct skirmish *battle, const struct view *view)
{
    int shown = 0;
    for (int id = 0; id < view->setup->unit_count; id++) {
        const struct unit *unit = &battle->truth.units[id], *known = &view->units[id];
        if (unit->side == view->side || battle->sightings[id].seen ||
            known->presence == UNIT_FALLEN)
            EXPECT(is_alike(known, unit));
        else
            EXPECT(known->presence == (view->setup->is_encounter ? UNIT_AWAITED : UNIT_UNSEEN));
        EXPECT((known->presence == UNIT_ON_FIELD) == (view_occupant(view, known->at) == id));
        shown += known->presence == UNIT_ON_FIELD;
    }
    EXPECT(shown == view_count_in(view, 0, map_area(view->map)) +
                        view_count_in(view, 1, map_area(view->map)));
}

static void check_membership(const struct army *army)
{
    const struct view *battle = army->intel.view;
    const struct force *side = &battle->force[army->intel.view->side];
    int members = 0, present = 0;
    for (int i = 0; i < army->squad_count; i++)
        members += army->squads[i].formation.count;
    for (int id = side->first; id < side->first + side->count; id++) {
        const struct member *member = membership_of(&army->membership, id);
        present += unit_is_present(&battle->units[id]);
        EXPECT(!unit_is_present(&battle->units[id]) ||
               army->squads[member->squad].formation.slots[member->slot].unit == id);
    }
    EXPECT(members == present);
}

static void check_filter(const struct army *army, const struct squad *squad, struct filter filter)
{
    bool has_class = false, has_leader = false, mounted = false;
    for (int i = 0; i < squad->formation.count; i++) {
        const struct unit *unit = &army->intel.view->units[squad->formation.slots[i].unit];
        has_class = has_class || unit->class - army->intel.view->setup->classes == filter.class;
        has_leader = has_leader || unit->class->leads;
        mounted = mounted || unit->vehicle != NOBODY;
    }
    EXPECT(filter.class == ANY || has_class);
    EXPECT(filter.leader != !has_leader && filter.mounted != !mounted);
}

static void check_tasks(const struct army *army)
{
    const struct tree_spec *tree_spec = army->commander.tree.tree_spec;
    int load[MOST_SQUAD_TASKS] = {0};
    for (int i = 0; i < tree_spec->squad_count; i++) {
        const struct squad *squad = &army->squads[i];
        for (int task = army->commander.tree.task_of[squad->number]; task > 0;
             task = tree_spec->tasks[task].parent) {
            load[task] += squad->formation.count;
            EXPECT(task_tree_is_active(&army->commander.tree, task) &&
                   load[task] <= tree_spec->tasks[task].capacity);
            check_filter(army, squad, tree_spec->tasks[task].filter);
        }
    }
}

/* As a round begins, a unit is seen exactly if an enemy has it in sight. */
static void check_sight(const struct skirmish_game *game)
{
    const struct view *battle = &game->battle.truth;
    for (int id = 0; id < battle->setup->unit_count; id++) {
        const struct unit *unit = &battle->units[id];
        bool seen = false;
        for (const struct unit *other = battle->units;
             other < battle->units + battle->setup->unit_count; other++)
            seen = seen || (other->side != unit->side && other->presence == UNIT_ON_FIELD &&
                            unit->presence == UNIT_ON_FIELD &&
                            view_sees_between(battle, unit->at, other->at));
        EXPECT(seen == (field_view(game, !unit->side)->units[id].presence == UNIT_ON_FIELD));
    }
}

TEST(cells_squads_tasks_sight_and_views_stay_sound)
{
    static const char *const opponents[] = {"marshal", "mob:clumps=off", "random"};
    struct scenarios scenarios;
    struct error error;
    ck_assert(scenarios_load(&test_arena, true, &scenarios, &error));
    for (int i = 0; i < scenarios.count; i++) {
        for (int seed = 0; seed < test_size(3, 60); seed++) {
            struct skirmish_game *game =
                field_of(scenarios.all[i], "commander", opponents[seed % 3], seed);
            while (skirmish_game_step(game) == GAME_EVENTS) {
                const bool round_began = game->battle.truth.event_count &&
                                         game->battle.truth.events[0].kind == EVENT_ROUND;
                check_cells(&game->battle.truth);
                for (int side = 0; side < SIDES; side++) {
                    check_view(&game->battle, field_view(game, side));
                    check_membership(&game->side[side].army);
                }
                for (int side = 0; round_began && side < SIDES; side++)
                    check_tasks(&game->side[side].army);
                if (round_began)
                    check_sight(game);
            }
        }
    }
}

static struct step_name any_step(struct rng *rng)
{
    struct step_name name;
    step_id step;
    do {
        struct tactic tactic = {.place = rng_below(rng, PLACE_CHASE + 1)};
        tactic.verb = rng_below(rng, VERBS);
        tactic.target = rng_below(rng, TARGET_VEHICLE + 1);
        name = tactic_name(tactic_pack(tactic));
    } while (!tactic_parse(name.text, &step, &(struct error){0}));
    return name;
}

/* The battle asserts that each command is legal, so one that is not ends this test. */
TEST(no_brain_can_give_an_illegal_command)
{
    static const char *const names[] = {"escort", "siege", "bridge", "tower"};
    struct rng rng = {1};
    int64_t verbs = 0;
    for (int seed = 0; seed < test_size(40, 4000); seed++) {
        char methods[1000] = "";
        for (int i = 0; i < 8; i++)
            TEXT_APPEND(methods, "{method: m%d, do: [%s]}, ", i, any_step(&rng).text);
        write_file(
            "odd.yaml",
            arena_format(&test_arena,
                         "extends: commander\ndrills: %s\ntasks: {prepare: [%s], embark: [%s],\n"
                         "  strike: {scored: %s, methods: [%s]}}",
                         seed % 3 ? "on" : "off", methods, methods, seed % 5 < 3 ? "on" : "off",
                         methods));
        struct skirmish_game *game = field_of(scenario_named(names[seed % COUNT_OF(names)]),
                                              "./odd.yaml", "commander", seed);
        field_rounds(game, 20);
        verbs += game->side[0].player->tally.decisions;
    }
    ck_assert_int_gt(verbs, 1000);
}
