#include "army/unit/unit_facts.h"

#include <limits.h>

#include "army/unit/places.h"
#include "army/unit/targets.h"

/* X(ID, name, value, help). unit_fact() evaluates `value` with its own variables. */
#define UNIT_FACTS(X)                                                                              \
    X(ME_HP, "me.hp", me->hp, "hit points")                                                        \
    X(ME_HP_PERCENT, "me.hp_percent", 100 * me->hp / me->max_hp,                                   \
      "hit points, as a percentage of the maximum")                                                \
    X(ME_CHARGE, "me.charge", me->charge, "charges held")                                          \
    X(ME_CHARGED, "me.charged", me->charge > 0, "holds a charge")                                  \
    X(ME_DAMAGE, "me.damage", fighter_damage(unit_rules(view, unit, VERB_ATTACK), me),             \
      "what an attack would deal to a target in the open")                                         \
    X(ME_WEAK, "me.weak", me->weak, "turns of weakness left")                                      \
    X(ME_HEALS, "me.heals", me->heals, "heals left")                                               \
    X(ME_FIREPOTS, "me.firepots", planned->firepots, "firepots left")                              \
    X(ME_SMOKES, "me.smokes", planned->smokes, "smoke pots left")                                  \
    X(ME_CAN_CHARGE, "me.can_charge", may(scene, me, VERB_CHARGE), "may charge this turn")         \
    X(ME_CAN_BLOCK, "me.can_block", may(scene, me, VERB_BLOCK), "may block this turn")             \
    X(ME_CAN_STUN, "me.can_stun", may(scene, me, VERB_STUN), "may stun this turn")                 \
    X(ME_RANGE, "me.range", unit_range(view, unit, VERB_ATTACK), "the range of its attack")        \
    X(ME_CLASS, "me.class", fact_value_of_name(class_stock(view_mount(view, unit))->name),         \
      "the name of its class", .is_name = true)                                                    \
    X(ME_ROLE, "me.role", unit->class->role, "where in a formation it belongs",                    \
      VALUES(role_names))                                                                          \
    X(ME_LEADS, "me.leads", unit->class->leads, "is a leader")                                     \
    X(ME_STATE, "me.state", scene_state(scene), "its own state", VALUES(unit_state_names))         \
    X(ME_PASSENGER, "me.passenger", unit->presence == UNIT_RIDING,                                 \
      "rides in a vehicle that another drives")                                                    \
    X(ME_IN_BLAST, "me.in_blast", scene_in_blast(scene, unit->at),                                 \
      "stands where a firepot will burst")                                                         \
    X(ME_OFF_POST, "me.off_post", cells_in(cell_distance(unit->at, duty->post)),                   \
      "cells to its slot")                                                                         \
    X(TERRAIN, "terrain", kind_of(map_terrain(view->map, unit->at)), "the ground it stands on",    \
      VALUES(ground_names))                                                                        \
    X(ENEMIES_NEAR, "enemies_near", scene->foes_near, "known enemies about as near as it can see") \
    X(ENEMIES_IN_REACH, "enemies_in_reach", scene_foes_in_reach(scene),                            \
      "enemies within its move and range, as the crow flies")                                      \
    X(DAMAGE_IN_REACH, "damage_in_reach", damage_in_reach(scene),                                  \
      "the most that one of those would deal")                                                     \
    X(KILL_IN_REACH, "kill_in_reach", kill_in_reach(scene, me),                                    \
      "its attack would fell one of the enemies in reach")                                         \
    X(PATIENTS_NEAR, "patients_near", patients_near(scene),                                        \
      "allies about it who need a heal, itself included")                                          \
    X(ENEMIES_BESIDE, "enemies_beside", scene_beside(scene, unit->at).enemies,                     \
      "enemies on the eight cells about it")                                                       \
    X(ALLIES_BESIDE, "allies_beside", scene_beside(scene, unit->at).allies,                        \
      "allies on the eight cells about it")                                                        \
    X(VEHICLES_NEAR, "vehicles_near", scene->clump->vehicles, "vehicles in its squad's region")    \
    X(ENEMY_DISTANCE, "enemy_distance",                                                            \
      scene->foe_count > 0 ? cells_in(scene->foes[0].distance) : FAR,                              \
      "cells to the nearest of those enemies, or 99")                                              \
    X(DANGER, "danger", scene_danger(scene, unit->at),                                             \
      "damage that enemies could deal it here next turn")                                          \
    X(DANGER_AT_POST, "danger_at_post",                                                            \
      scene_danger(scene, path_end(scene_path_to_post(scene), unit->at)),                          \
      "the same, after this turn's march to its slot")                                             \
    X(CAN_STRIKE, "can_strike", unit_can_strike(scene),                                            \
      "can land an attack this turn, within its orders")                                           \
    X(CAN_KILL, "can_kill", can_kill(scene), "that attack would fell the target")                  \
    X(CAN_JOIN, "can_join", can_join(scene),                                                       \
      "a squad mate has a target, and there is one to chase")                                      \
    X(CAN_TEND, "can_tend", me->heals > 0 && can_from_afar(scene, VERB_HEAL, TARGET_PATIENT),      \
      "can heal a patient this turn")                                                              \
    X(CAN_BOMB, "can_bomb",                                                                        \
      planned->firepots > 0 && can_from_afar(scene, VERB_FIREPOT, TARGET_CROWD),                   \
      "can land a firepot on a crowd this turn")                                                   \
    X(CAN_BLIND, "can_blind",                                                                      \
      planned->smokes > 0 && can_from_afar(scene, VERB_SMOKE, TARGET_SHOOTER),                     \
      "can land smoke on a shooter this turn")                                                     \
    X(CAN_HEX, "can_hex", can_from_afar(scene, VERB_DEBUFF, TARGET_THREAT),                        \
      "can debuff an enemy this turn that is not weak already")                                    \
    X(CAN_LEAVE, "can_leave", places_try(scene, PLACE_STAY, VERB_LEAVE, TARGET_NONE)->possible,    \
      "is in a vehicle, and has room to step off")                                                 \
    X(THREAT_DAMAGE, "threat.damage", threat_damage(scene),                                        \
      "the damage of the worst enemy it can stun this turn, or 0")                                 \
    X(TARGET_HP, "target.hp", target_fact(scene, planned, TARGET_HP),                              \
      "of the enemy it would strike, or else the nearest")                                         \
    X(TARGET_CHARGE, "target.charge", target_fact(scene, planned, TARGET_CHARGE),                  \
      "that enemy's charges")                                                                      \
    X(TARGET_WEAK, "target.weak", target_fact(scene, planned, TARGET_WEAK),                        \
      "that enemy's turns of weakness")                                                            \
    X(TARGET_DAMAGE, "target.damage", target_fact(scene, planned, TARGET_DAMAGE),                  \
      "what that enemy's attack would deal")                                                       \
    X(ORDER, "order", duty->doing, "what its squad is doing", VALUES(order_names))                 \
    X(ORDER_AGGRESSION, "order.aggression", duty->aggression,                                      \
      "how many cells it may stray to fight")                                                      \
    X(ORDER_BOARD, "order.board", duty->vehicle != NOBODY, "is told to board a vehicle")           \
    X(ORDER_DISMOUNT, "order.dismount", duty->dismount, "is told to leave its vehicle")            \
    X(FORBIDDEN_FIGHT, "forbidden.fight", duty_bans(duty, BAN_FIGHT),                              \
      "its squad's task forbids fighting")                                                         \
    X(FORBIDDEN_PURSUE, "forbidden.pursue", duty_bans(duty, BAN_PURSUE),                           \
      "its squad's task forbids chasing")                                                          \
    X(FORBIDDEN_THROW, "forbidden.throw", duty_bans(duty, BAN_THROW),                              \
      "its squad's task forbids throwing")                                                         \
    X(FORBIDDEN_HEAL, "forbidden.heal", duty_bans(duty, BAN_HEAL),                                 \
      "its squad's task forbids healing")                                                          \
    X(FORBIDDEN_WITHDRAW, "forbidden.withdraw", duty_bans(duty, BAN_WITHDRAW),                     \
      "its squad's task forbids falling back")                                                     \
    X(HAS_ALARM_FIRE, "alarm.fire", scene->alarms[ALARM_FIRE] > 0,                                 \
      "a firepot has just landed near by")                                                         \
    X(HAS_ALARM_SIGHTING, "alarm.sighting", scene->alarms[ALARM_SIGHTING] > 0,                     \
      "its squad has just seen an enemy, after none")                                              \
    X(HAS_ALARM_LEADER_FELL, "alarm.leader_fell", scene->alarms[ALARM_LEADER_FELL] > 0,            \
      "its leader has just fallen")                                                                \
    X(HAS_ALARM_STRUCK, "alarm.struck", scene->alarms[ALARM_STRUCK] > 0,                           \
      "it has been hit since its last turn")

#define VALUES(names) names, COUNT_OF(names)
#define FACT_ID(id, ...) id,
#define FACT_ROW(id, name, value, ...) {name, .help = __VA_ARGS__},

enum unit_fact { UNIT_FACTS(FACT_ID) };

static const struct fact facts[] = {UNIT_FACTS(FACT_ROW)};
const struct vocabulary unit_vocabulary = {"unit", facts, COUNT_OF(facts)};
const struct fact *const unit_class_fact = &facts[ME_CLASS];

enum { FAR = 99, MOST_PATIENTS = 8 };

const char *const ground_names[] = {"open", "rough", "cover", "wall", "water"};

static enum ground_kind kind_of(const struct terrain *terrain)
{
    if (terrain->cover > 0)
        return GROUND_COVER;
    return terrain->slow ? GROUND_ROUGH : GROUND_OPEN;
}

static const struct choice *best_attack(struct scene *scene)
{
    return places_try(scene, scene->me->class->role == ROLE_REAR ? PLACE_AFAR : PLACE_NEAR,
                      VERB_ATTACK, TARGET_WEAKEST);
}

bool unit_can_strike(struct scene *scene)
{
    return best_attack(scene)->possible;
}

static bool can_kill(struct scene *scene)
{
    const struct view *view = scene->view;
    int least_hp = INT_MAX;
    for (int i = 0; i < scene->foe_count; i++)
        least_hp = min_int(least_hp, scene->foes[i].unit->fighter.hp);
    if (unit_damage(view, scene->me) < least_hp)
        return false;
    const struct choice *attack = best_attack(scene);
    if (!attack->possible)
        return false;
    const struct cell from = path_end(&attack->command.path, scene->me->at);
    return unit_foresee(view, scene->id, from, VERB_ATTACK, attack->command.aim).amount >=
           view->units[unit_landing(view, VERB_ATTACK, attack->target, from).on].fighter.hp;
}

static int damage_in_reach(const struct scene *scene)
{
    int most = 0;
    for (int i = scene_foes_in_reach(scene) - 1; i >= 0; i--)
        most = max_int(most, unit_damage(scene->view, scene->foes[i].unit));
    return most;
}

static bool kill_in_reach(const struct scene *scene, const struct fighter *me)
{
    const int damage = fighter_damage(unit_rules(scene->view, scene->me, VERB_ATTACK), me);
    for (int i = scene_foes_in_reach(scene) - 1; i >= 0; i--) {
        const struct unit *foe = scene->foes[i].unit;
        if (damage >= foe->fighter.hp &&
            unit_damage_let_through(scene->view, foe, scene->me->at, damage) >= foe->fighter.hp)
            return true;
    }
    return false;
}

static int patients_near(const struct scene *scene)
{
    struct candidates patients;
    targets_rank(scene, (struct tactic){PLACE_BEST, VERB_HEAL, TARGET_PATIENT}, &patients);
    return min_int(patients.count, MOST_PATIENTS);
}

static bool can_join(struct scene *scene)
{
    for (int i = 0; i < scene->foe_count; i++)
        if (blackboard_says(scene->blackboard, scene->view->round, MESSAGE_MY_TARGET,
                            scene->foes[i].id, scene->id))
            return places_try(scene, PLACE_CHASE, VERB_ATTACK, TARGET_NEAREST)->possible;
    return false;
}

static int threat_damage(struct scene *scene)
{
    const struct choice *stun = places_try(scene, PLACE_NEAR, VERB_STUN, TARGET_THREAT);
    return stun->possible ? unit_damage(scene->view, &scene->view->units[stun->target]) : 0;
}

static int target_fact(struct scene *scene, const struct unit_plan_state *planned,
                       enum unit_fact fact)
{
    if (scene->foe_count == 0)
        return 0;
    const bool imagined = planned->target_id != NOBODY &&
                          scene->view->units[planned->target_id].side != scene->me->side;
    const int id = imagined                       ? planned->target_id
                   : best_attack(scene)->possible ? best_attack(scene)->target
                                                  : scene->foes[0].id;
    const struct unit *unit = &scene->view->units[id];
    const struct fighter *target = imagined ? &planned->target : &unit->fighter;
    return fact == TARGET_HP       ? target->hp
           : fact == TARGET_CHARGE ? target->charge
           : fact == TARGET_WEAK
               ? target->weak
               : fighter_damage(unit_rules(scene->view, unit, VERB_ATTACK), target);
}

static bool may(const struct scene *scene, const struct fighter *me, enum verb verb)
{
    return fighter_refusal(unit_rules(scene->view, scene->me, verb), me, (enum action)verb, me) ==
           REFUSAL_NONE;
}

static bool can_from_afar(struct scene *scene, enum verb verb, enum target_selector target)
{
    return places_try(scene, PLACE_AFAR, verb, target)->possible;
}

/* A function for each fact: in one switch, the cheap ones would pay to set up for the costly. */
#define FACT_READER(id, name, value, ...)                                            \
    static int read_##id(struct scene *scene, const struct unit_plan_state *planned) \
    {                                                                                \
        const struct view *view = scene->view;                                       \
        const struct unit *unit = scene->me;                                         \
        const struct fighter *me = &planned->me;                                     \
        const struct duty *duty = scene->duty;                                       \
        (void)view, (void)unit, (void)me, (void)duty;                                \
        return (int)(value);                                                         \
    }
#define FACT_READER_NAME(id, ...) read_##id,

UNIT_FACTS(FACT_READER)

unit_fact_reader *const unit_fact_readers[] = {UNIT_FACTS(FACT_READER_NAME)};
