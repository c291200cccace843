#include "army/unit/unit_facts.h"

#include "army/unit/places.h"
#include "army/unit/targets.h"

enum unit_fact {
    ME_HP,
    ME_HP_PERCENT,
    ME_CHARGE,
    ME_CHARGED,
    ME_DAMAGE,
    ME_WEAK,
    ME_HEALS,
    ME_FIREPOTS,
    ME_SMOKES,
    ME_CAN_CHARGE,
    ME_CAN_BLOCK,
    ME_CAN_STUN,
    ME_RANGE,
    ME_CLASS,
    ME_ROLE,
    ME_LEADS,
    ME_STATE,
    ME_PASSENGER,
    ME_IN_BLAST,
    ME_OFF_POST,
    TERRAIN,
    ENEMIES_NEAR,
    ENEMIES_IN_REACH,
    KILL_IN_REACH,
    PATIENTS_NEAR,
    ENEMIES_BESIDE,
    ALLIES_BESIDE,
    VEHICLES_NEAR,
    ENEMY_DISTANCE,
    DANGER,
    DANGER_AT_POST,
    CAN_STRIKE,
    CAN_KILL,
    CAN_JOIN,
    CAN_TEND,
    CAN_BOMB,
    CAN_BLIND,
    CAN_HEX,
    CAN_LEAVE,
    THREAT_DAMAGE,
    TARGET_HP,
    TARGET_CHARGE,
    TARGET_WEAK,
    TARGET_DAMAGE,
    ORDER,
    ORDER_AGGRESSION,
    ORDER_BOARD,
    ORDER_DISMOUNT,
    FIRST_BAN,
    FIRST_ALARM = FIRST_BAN + BANS
};

enum { FAR = 99 };

#define FACT(id, text, meaning) [id] = {.name = (text), .help = (meaning)}
#define NAMED(id, text, meaning, names) [id] = {text, meaning, names, COUNT_OF(names)}

const char *const ground_names[] = {"open", "rough", "cover", "wall", "water"};

static enum ground_kind kind_of(const struct terrain *terrain)
{
    if (terrain->cover > 0)
        return GROUND_COVER;
    return terrain->slow ? GROUND_ROUGH : GROUND_OPEN;
}

static const struct fact facts[] = {
    FACT(ME_HP, "me.hp", "hit points"),
    FACT(ME_HP_PERCENT, "me.hp_percent", "hit points, as a percentage of the maximum"),
    FACT(ME_CHARGE, "me.charge", "charges held"),
    FACT(ME_CHARGED, "me.charged", "holds a charge"),
    FACT(ME_DAMAGE, "me.damage", "what an attack would deal to a target in the open"),
    FACT(ME_WEAK, "me.weak", "turns of weakness left"),
    FACT(ME_HEALS, "me.heals", "heals left"),
    FACT(ME_FIREPOTS, "me.firepots", "firepots left"),
    FACT(ME_SMOKES, "me.smokes", "smoke pots left"),
    FACT(ME_CAN_CHARGE, "me.can_charge", "may charge this turn"),
    FACT(ME_CAN_BLOCK, "me.can_block", "may block this turn"),
    FACT(ME_CAN_STUN, "me.can_stun", "may stun this turn"),
    FACT(ME_RANGE, "me.range", "the range of its attack"),
    FACT(ME_CLASS, "me.class", "a number for its class, to class chains by"),
    NAMED(ME_ROLE, "me.role", "where in a formation it belongs", role_names),
    FACT(ME_LEADS, "me.leads", "is a leader"),
    NAMED(ME_STATE, "me.state", "its own state", unit_state_names),
    FACT(ME_PASSENGER, "me.passenger", "rides in a vehicle that another drives"),
    FACT(ME_IN_BLAST, "me.in_blast", "stands where a firepot will burst"),
    FACT(ME_OFF_POST, "me.off_post", "cells to its slot"),
    NAMED(TERRAIN, "terrain", "the ground it stands on", ground_names),
    FACT(ENEMIES_NEAR, "enemies_near", "known enemies about as near as it can see"),
    FACT(ENEMIES_IN_REACH, "enemies_in_reach",
         "enemies within its move and range, as the crow flies"),
    FACT(KILL_IN_REACH, "kill_in_reach", "its attack would fell one of those"),
    FACT(PATIENTS_NEAR, "patients_near", "allies about it who need a heal, itself included"),
    FACT(ENEMIES_BESIDE, "enemies_beside", "enemies on the eight cells about it"),
    FACT(ALLIES_BESIDE, "allies_beside", "allies on the eight cells about it"),
    FACT(VEHICLES_NEAR, "vehicles_near", "vehicles in its squad's region"),
    FACT(ENEMY_DISTANCE, "enemy_distance", "cells to the nearest of those enemies, or 99"),
    FACT(DANGER, "danger", "damage that enemies could deal it here next turn"),
    FACT(DANGER_AT_POST, "danger_at_post", "the same, after this turn's march to its slot"),
    FACT(CAN_STRIKE, "can_strike", "can land an attack this turn, within its orders"),
    FACT(CAN_KILL, "can_kill", "that attack would fell the target"),
    FACT(CAN_JOIN, "can_join", "a squad mate has a target, and there is one to chase"),
    FACT(CAN_TEND, "can_tend", "can heal a patient this turn"),
    FACT(CAN_BOMB, "can_bomb", "can land a firepot on a crowd this turn"),
    FACT(CAN_BLIND, "can_blind", "can land smoke on a shooter this turn"),
    FACT(CAN_HEX, "can_hex", "can debuff an enemy this turn that is not weak already"),
    FACT(CAN_LEAVE, "can_leave", "is in a vehicle, and has room to step off"),
    FACT(THREAT_DAMAGE, "threat.damage",
         "the damage of the worst enemy it can stun this turn, or 0"),
    FACT(TARGET_HP, "target.hp", "of the enemy it would strike, or else the nearest"),
    FACT(TARGET_CHARGE, "target.charge", "that enemy's charges"),
    FACT(TARGET_WEAK, "target.weak", "that enemy's turns of weakness"),
    FACT(TARGET_DAMAGE, "target.damage", "what that enemy's attack would deal"),
    NAMED(ORDER, "order", "what its squad is doing", order_names),
    FACT(ORDER_AGGRESSION, "order.aggression", "how many cells it may stray to fight"),
    FACT(ORDER_BOARD, "order.board", "is told to board a vehicle"),
    FACT(ORDER_DISMOUNT, "order.dismount", "is told to leave its vehicle"),
    FACT(FIRST_BAN + BAN_FIGHT, "forbidden.fight", "its squad's task forbids fighting"),
    FACT(FIRST_BAN + BAN_PURSUE, "forbidden.pursue", "its squad's task forbids chasing"),
    FACT(FIRST_BAN + BAN_THROW, "forbidden.throw", "its squad's task forbids throwing"),
    FACT(FIRST_BAN + BAN_HEAL, "forbidden.heal", "its squad's task forbids healing"),
    FACT(FIRST_BAN + BAN_WITHDRAW, "forbidden.withdraw", "its squad's task forbids falling back"),
    FACT(FIRST_ALARM + ALARM_FIRE, "alarm.fire", "a firepot has just landed near by"),
    FACT(FIRST_ALARM + ALARM_SIGHTING, "alarm.sighting",
         "its squad has just seen an enemy, after none"),
    FACT(FIRST_ALARM + ALARM_LEADER_FELL, "alarm.leader_fell", "its leader has just fallen"),
    FACT(FIRST_ALARM + ALARM_STRUCK, "alarm.struck", "it has been hit since its last turn"),
};

const struct vocabulary unit_vocabulary = {"unit", facts, COUNT_OF(facts)};

const struct fact *const unit_class_fact = &facts[ME_CLASS];

static const struct choice *best_blow(struct scene *scene)
{
    return places_try(scene, scene->me->class->role == ROLE_REAR ? PLACE_AFAR : PLACE_NEAR,
                      VERB_ATTACK, TARGET_WEAKEST);
}

bool unit_can_strike(struct scene *scene)
{
    return best_blow(scene)->possible;
}

static bool can_kill(struct scene *scene)
{
    const struct choice *blow = best_blow(scene);
    if (!blow->possible)
        return false;
    const struct view *view = scene->view;
    const struct cell from = path_end(&blow->command.path, scene->me->at);
    return unit_foresee(view, scene->id, from, VERB_ATTACK, blow->command.aim).amount >=
           view->units[unit_landing(view, VERB_ATTACK, blow->target, from).on].fighter.hp;
}

static bool kill_in_reach(const struct scene *scene, const struct fighter *me)
{
    const int damage = fighter_damage(unit_rules(scene->view, scene->me, VERB_ATTACK), me);
    for (int i = scene_foes_in_reach(scene) - 1; i >= 0; i--) {
        const struct unit *foe = scene->foes[i].unit;
        if (damage >= foe->fighter.hp &&
            shelter_lets_through(unit_shelter(scene->view, foe, scene->me->at), damage) >=
                foe->fighter.hp)
            return true;
    }
    return false;
}

static int patients_near(const struct scene *scene)
{
    struct candidates patients;
    targets_rank(scene, (struct tactic){PLACE_BEST, VERB_HEAL, TARGET_PATIENT}, &patients);
    return patients.count;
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

static int target_fact(struct scene *scene, const struct unit_outlook *outlook, enum unit_fact fact)
{
    if (scene->foe_count == 0)
        return 0;
    const bool imagined = outlook->target_id != NOBODY &&
                          scene->view->units[outlook->target_id].side != scene->me->side;
    const int id = imagined                     ? outlook->target_id
                   : best_blow(scene)->possible ? best_blow(scene)->target
                                                : scene->foes[0].id;
    const struct unit *unit = &scene->view->units[id];
    const struct fighter *target = imagined ? &outlook->target : &unit->fighter;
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

int unit_fact(struct scene *scene, const struct unit_outlook *outlook, int fact)
{
    const struct unit *unit = scene->me;
    const struct fighter *me = &outlook->me;
    const struct duty *duty = scene->duty;
    switch ((enum unit_fact)fact) {
    case ME_HP:
        return me->hp;
    case ME_HP_PERCENT:
        return 100 * me->hp / me->max_hp;
    case ME_CHARGE:
        return me->charge;
    case ME_CHARGED:
        return me->charge > 0;
    case ME_DAMAGE:
        return fighter_damage(unit_rules(scene->view, unit, VERB_ATTACK), me);
    case ME_WEAK:
        return me->weak;
    case ME_HEALS:
        return me->heals;
    case ME_FIREPOTS:
        return outlook->firepots;
    case ME_SMOKES:
        return outlook->smokes;
    case ME_CAN_CHARGE:
        return may(scene, me, VERB_CHARGE);
    case ME_CAN_BLOCK:
        return may(scene, me, VERB_BLOCK);
    case ME_CAN_STUN:
        return may(scene, me, VERB_STUN);
    case ME_RANGE:
        return unit_range(scene->view, unit, VERB_ATTACK);
    case ME_CLASS:
        return (int)(class_stock(view_mount(scene->view, unit)) - scene->view->setup->classes);
    case ME_ROLE:
        return (int)unit->class->role;
    case ME_LEADS:
        return unit->class->leads;
    case ME_STATE:
        return (int)scene_state(scene);
    case ME_PASSENGER:
        return unit->presence == UNIT_RIDING;
    case ME_IN_BLAST:
        return scene_in_blast(scene, unit->at);
    case ME_OFF_POST:
        return cells_in(cell_distance(unit->at, duty->post));
    case TERRAIN:
        return (int)kind_of(map_terrain(scene->view->map, unit->at));
    case ENEMIES_NEAR:
        return scene->foes_near;
    case ENEMIES_IN_REACH:
        return scene_foes_in_reach(scene);
    case KILL_IN_REACH:
        return kill_in_reach(scene, me);
    case PATIENTS_NEAR:
        return patients_near(scene);
    case ENEMIES_BESIDE:
        return scene_beside(scene, unit->at).enemies;
    case ALLIES_BESIDE:
        return scene_beside(scene, unit->at).allies;
    case VEHICLES_NEAR:
        return scene->clump->vehicles;
    case ENEMY_DISTANCE:
        return scene->foe_count > 0 ? cells_in(scene->foes[0].distance) : FAR;
    case DANGER:
        return scene_danger(scene, unit->at);
    case DANGER_AT_POST:
        return scene_danger(scene, path_end(scene_march(scene), unit->at));
    case CAN_STRIKE:
        return unit_can_strike(scene);
    case CAN_KILL:
        return can_kill(scene);
    case CAN_JOIN:
        return can_join(scene);
    case CAN_TEND:
        return me->heals > 0 && places_try(scene, PLACE_AFAR, VERB_HEAL, TARGET_PATIENT)->possible;
    case CAN_BOMB:
        return outlook->firepots > 0 &&
               places_try(scene, PLACE_AFAR, VERB_FIREPOT, TARGET_CROWD)->possible;
    case CAN_BLIND:
        return outlook->smokes > 0 &&
               places_try(scene, PLACE_AFAR, VERB_SMOKE, TARGET_SHOOTER)->possible;
    case CAN_HEX:
        return places_try(scene, PLACE_AFAR, VERB_DEBUFF, TARGET_THREAT)->possible;
    case CAN_LEAVE:
        return places_try(scene, PLACE_STAY, VERB_LEAVE, TARGET_NONE)->possible;
    case THREAT_DAMAGE:
        return threat_damage(scene);
    case TARGET_HP:
    case TARGET_CHARGE:
    case TARGET_WEAK:
    case TARGET_DAMAGE:
        return target_fact(scene, outlook, (enum unit_fact)fact);
    case ORDER:
        return (int)duty->doing;
    case ORDER_AGGRESSION:
        return duty->aggression;
    case ORDER_BOARD:
        return duty->vehicle != NOBODY;
    case ORDER_DISMOUNT:
        return duty->dismount;
    default:
        return fact >= FIRST_ALARM ? scene->alarms[fact - FIRST_ALARM] > 0
                                   : (int)(duty->bans >> (fact - FIRST_BAN) & 1);
    }
}
