/* What must hold at every step of real battles, on every shipped scenario. */
#include "support/field.h"

static void check_cells(const struct skirmish *battle)
{
    for (int id = 0; id < battle->setup->unit_count; id++) {
        const struct unit *unit = &battle->units[id];
        EXPECT(!unit_is_present(unit) || map_passable(battle->map, unit->at));
        EXPECT((unit->presence == UNIT_ON_FIELD) == (skirmish_occupant(battle, unit->at) == id));
        EXPECT(unit->presence != UNIT_RIDING ||
               cell_same(unit->at, battle->vehicles[unit->vehicle].at));
        EXPECT((unit->presence == UNIT_FALLEN) == (unit->fighter.hp == 0));
    }
}

static void check_membership(const struct army *army)
{
    const struct skirmish *battle = army->intel.battle;
    const struct force *side = &battle->force[army->intel.side];
    int members = 0, present = 0;
    for (int i = 0; i < army->squad_count; i++)
        members += army->squads[i].formation.count;
    for (int id = side->first; id < side->first + side->count; id++) {
        const struct posting *posting = membership_of(&army->membership, id);
        present += unit_is_present(&battle->units[id]);
        EXPECT(!unit_is_present(&battle->units[id]) ||
               army->squads[posting->squad].formation.slots[posting->slot].unit == id);
    }
    EXPECT(members == present);
}

static void check_filter(const struct army *army, const struct squad *squad, struct filter filter)
{
    bool has_class = false, has_leader = false, mounted = false;
    for (int i = 0; i < squad->formation.count; i++) {
        const struct unit *unit = &army->intel.battle->units[squad->formation.slots[i].unit];
        has_class = has_class || unit->class - army->intel.battle->setup->classes == filter.class;
        has_leader = has_leader || unit->class->leads;
        mounted = mounted || unit->vehicle != NOBODY;
    }
    EXPECT(filter.class == ANY || has_class);
    EXPECT(filter.leader != !has_leader && filter.mounted != !mounted);
}

static void check_tasks(const struct army *army)
{
    const struct doctrine *doctrine = army->commander.tree.doctrine;
    int load[MOST_SQUAD_TASKS] = {0};
    for (int i = 0; i < doctrine->squad_count; i++) {
        const struct squad *squad = &army->squads[i];
        for (int task = army->commander.tree.task_of[squad->number]; task > 0;
             task = doctrine->tasks[task].parent) {
            load[task] += squad->formation.count;
            EXPECT(army->commander.tree.tasks[task].active &&
                   load[task] <= doctrine->tasks[task].capacity);
            check_filter(army, squad, doctrine->tasks[task].filter);
        }
    }
}

/* As a round begins, a unit is seen exactly if an enemy has it in sight. */
static void check_sight(const struct skirmish *battle)
{
    for (int id = 0; id < battle->setup->unit_count; id++) {
        const struct unit *unit = &battle->units[id];
        bool seen = false;
        for (const struct unit *other = battle->units;
             other < battle->units + battle->setup->unit_count; other++)
            seen = seen ||
                   (other->side != unit->side && other->presence == UNIT_ON_FIELD &&
                    unit->presence == UNIT_ON_FIELD && skirmish_sees(battle, unit->at, other->at));
        EXPECT(seen == unit->seen);
    }
}

TEST(cells_squads_tasks_and_sight_stay_sound_and_every_command_is_legal)
{
    static const char *const opponents[] = {"commander", "mob:clumps=off", "random"};
    struct scenarios scenarios;
    struct error error;
    ck_assert(scenarios_load(&test_arena, true, &scenarios, &error));
    for (int i = 0; i < scenarios.count; i++) {
        for (int seed = 0; seed < test_size(3, 60); seed++) {
            struct skirmish_game *game =
                field_of(scenarios.all[i], "commander", opponents[seed % 3], seed);
            while (skirmish_game_step(game) == GAME_EVENTS) {
                const bool round_began =
                    game->battle.event_count && game->battle.events[0].kind == EVENT_ROUND;
                check_cells(&game->battle);
                for (int side = 0; side < SIDES; side++)
                    check_membership(&game->side[side].army);
                for (int side = 0; round_began && side < SIDES; side++)
                    check_tasks(&game->side[side].army);
                if (round_began)
                    check_sight(&game->battle);
            }
        }
    }
}
