/* The value of each of a unit's facts, as a brain reads it. */
#include "army/unit/unit_facts.h"
#include "support/diagram.h"

struct fact_case {
    const char *conditions; /* that all hold for unit 0 */
    struct diagram diagram;
    void (*prepare)(struct skirmish_game *game); /* or NULL */
};

static void throw_fire(struct skirmish_game *game)
{
    field_command(game, 1, (struct unit_command){.verb = VERB_FIREPOT, .aim = {0, 0}});
}

static void strike(struct skirmish_game *game)
{
    field_command(game, 1, (struct unit_command){.verb = VERB_ATTACK, .aim = {0, 0}});
}

static void let_a_mate_strike(struct skirmish_game *game)
{
    field_decide(game, 1);
}

static void board(struct skirmish_game *game)
{
    field_command(game, 0, (struct unit_command){.verb = VERB_BOARD, .aim = {1, 0}});
}

static void ride(struct skirmish_game *game)
{
    field_command(game, 1, (struct unit_command){.verb = VERB_BOARD, .aim = {1, 0}});
    board(game);
}

static void fell_the_captain(struct skirmish_game *game)
{
    field_kill(game, 1);
}

static void come_into_sight(struct skirmish_game *game)
{
    field_skip_rounds(game, 1);
    field_teleport(game, 1, (struct cell){8, 0});
}

/* Its squad has listed the enemy by then. */
static void slip_out_of_sight(struct skirmish_game *game)
{
    field_decide(game, 0);
    field_teleport(game, 1, (struct cell){2, 2});
}

#define FORBIDDING(ban)                           \
    {                                             \
        "Ss", .task = "order: hold, forbid: " ban \
    }

static const struct fact_case cases[] = {
    {"me.hp == 20, me.hp_percent == 40", {"S.s", .tweaks = {{SET_HP, 0, 20}}}, NULL},
    {"me.class == soldier, not me.charged, enemies_in_reach == 1", {.picture = "S....ss"}, NULL},
    {"me.class == archer, me.charged, enemies_in_reach == 2",
     {"A....ss", .tweaks = {{SET_CHARGE, 0, 1}}},
     NULL},
    {"damage_in_reach == 12", {.picture = "S.g..s.k"}, NULL},
    {"kill_in_reach", {"S....s", .tweaks = {{SET_HP, 1, 12}}}, NULL},
    {"not kill_in_reach", {"S..g..s", .tweaks = {{SET_HP, 1, 12}, {SET_HP, 2, 1}}}, NULL},
    {"patients_near == 1", {"CSS..s", .tweaks = {{SET_HP, 1, 35}, {SET_HP, 2, 36}}}, NULL},
    {"me.charge == 0, me.damage == 12, me.can_charge", {.picture = "S.s"}, NULL},
    {"me.charge == 1, me.damage == 22, not me.can_charge",
     {"S.s", .tweaks = {{SET_CHARGE, 0, 1}}},
     NULL},
    {"me.weak == 2, me.damage == 6", {"S.s", .tweaks = {{SET_WEAK, 0, 2}}}, NULL},
    {"me.heals == 5, me.firepots == 0, me.smokes == 0", {.picture = "C.s"}, NULL},
    {"me.heals == 0, me.firepots == 3, me.smokes == 1", {.picture = "P.s"}, NULL},
    {"me.can_block, me.can_stun", {.picture = "S.s"}, NULL},
    {"not me.can_block, not me.can_stun", {"S.s", .tweaks = {{SET_WAITS, 0, 1}}}, NULL},
    {"me.range == 6, me.role == rear, not me.leads", {.picture = "A.s"}, NULL},
    {"me.range == 1, me.role == middle, me.leads", {.picture = "K.s"}, NULL},

    {"me.state == ready, me.off_post == 0", {.picture = "S..s"}, NULL},
    {"me.state == fighting", {.picture = "S.s"}, NULL},
    {"me.state == fighting", {.picture = "A.....s"}, NULL},
    {"me.state == moving, me.off_post == 6, order == move",
     {"S.........s", .task = "order: move, at: [6, 0], aggression: 1"},
     NULL},
    {"me.state == mounted, not me.passenger, me.range == 9, can_leave, order.dismount",
     {.picture = "Sb...s"},
     board},
    {"me.passenger, order.dismount", {.picture = "SwS...s"}, ride},
    {"not order.dismount, not order.board",
     {"Sb...s", .task = "order: man, vehicle: [1, 0]"},
     board},
    {"order.board, not can_leave, vehicles_near == 1",
     {"Sb...s", .task = "order: man, vehicle: [1, 0]"},
     NULL},
    {"me.state == routed, alarm.leader_fell, order == retreat, forbidden.fight",
     {.picture = "SK....s"},
     fell_the_captain},

    {"not me.in_blast, not alarm.fire, not alarm.struck, not alarm.leader_fell",
     {.picture = "S..p"},
     NULL},
    {"me.in_blast, alarm.fire", {.picture = "S..p"}, throw_fire},
    {"not me.in_blast, alarm.fire", {.picture = "..S.p"}, throw_fire},
    {"alarm.struck", {.picture = "Ss"}, strike},
    {"not alarm.sighting, enemies_near == 0, enemy_distance == 99, vehicles_near == 0",
     {.picture = "S...........s"},
     NULL},
    {"alarm.sighting, enemies_near == 1", {.picture = "S...........s"}, come_into_sight},
    {"enemies_near == 0, danger == 0, not can_strike",
     {.picture = "S...s/.###./....."},
     slip_out_of_sight},

    {"terrain == open", {.picture = "S+s"}, NULL},
    {"enemies_near == 3, enemies_beside == 2, allies_beside == 1, enemy_distance == 1",
     {.picture = "Ss.s/sG.G"},
     NULL},
    {"enemy_distance == 4", {.picture = "S...s.s"}, NULL},
    {"danger == 21", {.picture = "S....ss..a"}, NULL},
    {"danger == 9", {"S....ss..a", .tweaks = {{SET_STUNNED, 1, 1}}}, NULL},
    {"danger == 0, danger_at_post == 12",
     {"S........s", .task = "order: move, at: [6, 0], aggression: 1"},
     NULL},

    {"can_strike, not can_kill", {"S...s", .tweaks = {{SET_HP, 1, 13}}}, NULL},
    {"can_kill", {"S...s", .tweaks = {{SET_HP, 1, 12}}}, NULL},
    {"not can_kill", {"S...g", .tweaks = {{SET_HP, 1, 12}}}, NULL},
    {"not can_strike, not can_join", {.picture = "S.....Ss"}, NULL},
    {"can_join", {.picture = "S.....Ss"}, let_a_mate_strike},
    {"can_tend", {"C.....S...s", .tweaks = {{SET_HP, 1, 10}}}, NULL},
    {"not can_tend", {.picture = "C.....S...s"}, NULL},
    {"can_bomb, not can_blind", {.picture = "P....ss"}, NULL},
    {"not can_bomb, can_blind", {.picture = "P....a"}, NULL},
    {"can_hex", {"C....s", .tweaks = {{SET_WEAK, 1, 1}}}, NULL},
    {"not can_hex", {"C....s", .tweaks = {{SET_WEAK, 1, 2}}}, NULL},

    {"threat.damage == 14", {.picture = "c.S..k"}, NULL},
    {"threat.damage == 0", {"c.S..k", .tweaks = {{SET_WAITS, 0, 1}}}, NULL},
    {"target.hp == 9, target.charge == 1, target.weak == 3, target.damage == 11",
     {"g.S..s", .tweaks = {{SET_HP, 2, 9}, {SET_CHARGE, 2, 1}, {SET_WEAK, 2, 3}}},
     NULL},
    {"target.hp == 66", {.picture = "S.......gs"}, NULL},

    {"order == hold, order.aggression == 2", {"S.s", .task = "order: hold"}, NULL},
    {"order.aggression == 7", {"S.s", .task = "order: hold, aggression: 7"}, NULL},
    {"forbidden.fight, not forbidden.pursue", FORBIDDING("fight"), NULL},
    {"forbidden.pursue, not forbidden.throw", FORBIDDING("pursue"), NULL},
    {"forbidden.throw, not forbidden.heal", FORBIDDING("throw"), NULL},
    {"forbidden.heal, not forbidden.withdraw", FORBIDDING("heal"), NULL},
    {"forbidden.withdraw, not forbidden.fight", FORBIDDING("withdraw"), NULL},
};

TEST(each_fact_has_its_value)
{
    for (const struct fact_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        struct skirmish_game *game = diagram_game(
            &row->diagram,
            arena_format(&test_arena,
                         "behaviours: [{name: holds, when: [%s], weight: 90, want: it},"
                         " {name: fails, weight: 1, want: it}]\n"
                         "tasks: {it: [{method: a, do: [attack]}, {method: b, do: [wait]}]}",
                         row->conditions));
        if (row->prepare)
            row->prepare(game);
        ck_assert_msg(field_decide(game, 0)->behaviour == 0, "on %s, expected %s",
                      row->diagram.picture, row->conditions);
    }
}

static bool names(const char *conditions, const char *fact)
{
    char *rest = arena_copy(&test_arena, conditions);
    for (const char *word; (word = strtok_r(rest, ", ", &rest));)
        if (strcmp(word, fact) == 0)
            return true;
    return false;
}

TEST(no_fact_is_without_a_case)
{
    for (int fact = 0; fact < unit_vocabulary.count; fact++) {
        const char *name = unit_vocabulary.facts[fact].name;
        int row = 0;
        while (row < COUNT_OF(cases) && !names(cases[row].conditions, name))
            row++;
        ck_assert_msg(row < COUNT_OF(cases), "no case for %s", name);
    }
}
