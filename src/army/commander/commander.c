/* The commander: which phase it is, which tasks are active, and when to give out tasks again. */
#include "army/commander/commander.h"

#include "army/staff.h"

enum commander_fact {
    ROUND,
    PHASE,
    OURS_PERCENT,
    THEIRS_PERCENT,
    OUR_POINTS,
    THEIR_POINTS,
    ENEMIES_SEEN,
    QUIET_ROUNDS,
    CAPTAIN_HP_PERCENT,
    THEIR_CAPTAIN_SEEN,
    GENERAL_FACTS
};

enum zone_fact { ZONE_HOLDER, ZONE_ALLIES, ZONE_ENEMIES, ZONE_FACTS };

static const char *const holder_names[] = {"nobody", "us", "them"};

static const struct fact general_facts[] = {
    [ROUND] = {.name = "round", .help = "the round, from 1"},
    [PHASE] = {.name = "phase", .help = "the side's phase, by the name that the scenario gives it"},
    [OURS_PERCENT] = {.name = "ours.percent", .help = "the share of our units not fallen"},
    [THEIRS_PERCENT] = {.name = "theirs.percent", .help = "the share of theirs not fallen"},
    [OUR_POINTS] = {.name = "ours.points", .help = "our points"},
    [THEIR_POINTS] = {.name = "theirs.points", .help = "their points"},
    [ENEMIES_SEEN] = {.name = "enemies_seen", .help = "enemies in sight of any of our units"},
    [QUIET_ROUNDS] = {.name = "quiet_rounds", .help = "rounds since an enemy was seen"},
    [CAPTAIN_HP_PERCENT] = {.name = "captain.hp_percent",
                            .help = "our captain's health; 0 without one"},
    [THEIR_CAPTAIN_SEEN] = {.name = "their_captain.seen", .help = "their captain is in sight"},
};

const struct vocabulary *commander_vocabulary(struct arena *arena, struct names zones,
                                              struct names phases)
{
    const int count = GENERAL_FACTS + ZONE_FACTS * zones.count;
    struct fact *facts = ARENA_NEW(arena, struct fact, count);
    for (int i = 0; i < GENERAL_FACTS; i++)
        facts[i] = general_facts[i];
    const char **phase_names = ARENA_NEW(arena, const char *, phases.count);
    for (int i = 0; i < phases.count; i++)
        phase_names[i] = names_at(phases, i);
    facts[PHASE].values = phase_names;
    facts[PHASE].value_count = phases.count;

    for (int i = 0; i < zones.count; i++) {
        struct fact *own = &facts[GENERAL_FACTS + ZONE_FACTS * i];
        const char *zone = names_at(zones, i);
        own[ZONE_HOLDER] =
            (struct fact){arena_format(arena, "%s.holder", zone), "who holds the zone",
                          holder_names, COUNT_OF(holder_names)};
        own[ZONE_ALLIES] = (struct fact){.name = arena_format(arena, "%s.allies", zone),
                                         .help = "our units in the zone"};
        own[ZONE_ENEMIES] = (struct fact){.name = arena_format(arena, "%s.enemies", zone),
                                          .help = "enemies seen in the zone"};
    }
    struct vocabulary *vocabulary = ARENA_NEW(arena, struct vocabulary, 1);
    *vocabulary = (struct vocabulary){"commander", facts, count};
    return vocabulary;
}

static int zone_fact(const struct skirmish *battle, int side, int zone, enum zone_fact fact)
{
    if (fact == ZONE_HOLDER)
        return battle->holder[zone] == NOBODY ? 0 : battle->holder[zone] == side ? 1 : 2;
    const bool enemies = fact == ZONE_ENEMIES;
    return skirmish_count_in(battle, side ^ enemies, battle->setup->zones[zone].area, enemies);
}

static int read_fact(const void *context, const void *state, int fact)
{
    (void)context;
    const struct army *army = state;
    const struct skirmish *battle = army->kit.battle;
    const int side = army->kit.side;
    const struct unit *captain = army_captain(army);
    switch ((enum commander_fact)fact) {
    case ROUND:
        return battle->round;
    case PHASE:
        return army->phase;
    case OURS_PERCENT:
    case THEIRS_PERCENT:
        return skirmish_standing_percent(battle, side ^ (fact == THEIRS_PERCENT));
    case OUR_POINTS:
    case THEIR_POINTS:
        return battle->force[side ^ (fact == THEIR_POINTS)].points;
    case ENEMIES_SEEN:
        return army->seen.count;
    case QUIET_ROUNDS:
        return battle->round - army->last_contact;
    case CAPTAIN_HP_PERCENT:
        return captain ? 100 * captain->fighter.hp / captain->fighter.max_hp : 0;
    case THEIR_CAPTAIN_SEEN:
        return battle->force[!side].captain != NOBODY &&
               battle->units[battle->force[!side].captain].seen;
    default:
        return zone_fact(battle, side, (fact - GENERAL_FACTS) / ZONE_FACTS,
                         (enum zone_fact)((fact - GENERAL_FACTS) % ZONE_FACTS));
    }
}

static bool hold(const struct army *army, struct conditions conditions)
{
    static const struct world world = {.read = read_fact};
    return conditions_hold(conditions, &world, army);
}

/* Phases only go forward, to the last whose conditions hold. */
static void review_phase(struct army *army)
{
    const struct doctrine *doctrine = army->kit.doctrine;
    for (int i = doctrine->phase_count - 1; i > army->phase; i--) {
        if (hold(army, doctrine->phases[i].when)) {
            army->phase = i;
            army_note(army, NOTE_PHASE, NULL, NOBODY, doctrine->phases[i].name);
        }
    }
}

static bool is_under(const struct army *army, const struct squad *squad, int task)
{
    return squad->task >= task && squad->task < army->kit.doctrine->tasks[task].end;
}

/* A capture is finished only while the zone is safely ours. Any other task is finished for good
 * once a squad has carried it out. */
static bool is_finished(struct army *army, int number)
{
    const struct skirmish *battle = army->kit.battle;
    const struct squad_task *task = &army->kit.doctrine->tasks[number];
    const int side = army->kit.side, zone = task->order.zone;
    if (task->has_order && task->order.kind == ORDER_CAPTURE)
        return battle->holder[zone] == side && zone_fact(battle, side, zone, ZONE_ENEMIES) == 0;
    for (int i = 0; i < army->kit.doctrine->squad_count; i++)
        if (army->squads[i].task == number && army->squads[i].finished)
            army->tasks[number].spent = true;
    return false;
}

static bool is_active(struct army *army, int number)
{
    const struct squad_task *task = &army->kit.doctrine->tasks[number];
    struct task_state *state = &army->tasks[number];
    const bool holds = hold(army, task->when);
    state->has_held = state->has_held || holds;
    state->has_lapsed = state->has_lapsed || (state->has_held && !holds);

    bool manned = false;
    for (int i = 0; i < army->kit.doctrine->squad_count; i++)
        manned = manned || is_under(army, &army->squads[i], number);
    const bool finished = is_finished(army, number);
    state->used = state->used || manned;
    state->spent = state->spent || (task->single_use && state->used && (!manned || finished)) ||
                   (task->exhausted_by > 0 && state->deaths >= task->exhausted_by);
    return army->tasks[task->parent].active && !state->spent && !finished &&
           (task->latch == LATCH_ON ? state->has_held
                                    : holds && !(task->latch == LATCH_OFF && state->has_lapsed));
}

void commander_review(struct army *army)
{
    const struct doctrine *doctrine = army->kit.doctrine;
    army->tasks[0].active = true;
    if (army->kit.layers.task_tree)
        review_phase(army);
    for (int i = 1; army->kit.layers.task_tree && i < doctrine->task_count; i++) {
        const bool active = is_active(army, i);
        army->reassign = army->reassign || active != army->tasks[i].active;
        army->tasks[i].active = active;
    }
    for (int i = 0; i < doctrine->squad_count; i++)
        army->reassign = army->reassign || army->squads[i].broken_until >= 0;
    /* Under a human it keeps up with the battle, to be ready to take over. */
    if (!army->reassign || army->under_human)
        return;

    int task_of[MOST_SQUADS];
    trickle_down(army, task_of);
    army->reassign = false;
    for (int i = 0; i < doctrine->squad_count; i++) {
        struct squad *squad = &army->squads[i];
        const bool is_new = task_of[i] != squad->task && task_of[i] != NO_TASK;
        squad->task = task_of[i];
        if (!is_new)
            continue;
        struct order order = doctrine->tasks[squad->task].order;
        order.shape = order.shape ? order.shape : squad->setup->shape;
        army_note(army, NOTE_TASK, squad, NOBODY, doctrine->tasks[squad->task].name);
        squad_take_order(army, squad, &order);
    }
}

void commander_count_death(struct army *army, const struct squad *squad)
{
    for (int task = squad->task; task > 0; task = army->kit.doctrine->tasks[task].parent)
        army->tasks[task].deaths++;
}

bool commander_has_together(const struct army *army, const struct squad *a, const struct squad *b)
{
    const struct squad_task *tasks = army->kit.doctrine->tasks;
    for (int task = a->task; task > 0; task = tasks[task].parent)
        if (tasks[task].led && is_under(army, b, task))
            return true;
    return false;
}
