#include "ui/skirmish/words/mind_words.h"

#include "army/commander/commander_facts.h"
#include "army/unit/tactic.h"

/* Singular and plural. */
typedef const char *const verb[2];

static const char *const targets[] = {
    [TARGET_NONE] = "",
    [TARGET_NEAREST] = " the nearest",
    [TARGET_WEAKEST] = " the weakest",
    [TARGET_THREAT] = " the most dangerous",
    [TARGET_LEADER] = " the leader",
    [TARGET_SHOOTER] = " a shooter",
    [TARGET_CROWD] = " a crowd",
    [TARGET_REAR] = " the rear ranks",
    [TARGET_WOUNDED] = " the wounded",
    [TARGET_ANY] = " anyone",
    [TARGET_PATIENT] = " an ally",
    [TARGET_SELF] = "",
    [TARGET_VEHICLE] = " a vehicle",
};

struct sentence words_for_tactic(const struct unit_class *class, step_id step,
                                 enum plurality plurality)
{
    static const verb shoot = {"shoots", "shoot"},
                      verbs[] = {[VERB_ATTACK] = {"strikes", "strike"},
                                 [VERB_CHARGE] = {"charges", "charge"},
                                 [VERB_BLOCK] = {"blocks", "block"},
                                 [VERB_HEAL] = {"heals", "heal"},
                                 [VERB_STUN] = {"stuns", "stun"},
                                 [VERB_DEBUFF] = {"weakens", "weaken"},
                                 [VERB_FIREPOT] = {"throws fire at", "throw fire at"},
                                 [VERB_SMOKE] = {"throws smoke at", "throw smoke at"},
                                 [VERB_BOARD] = {"boards", "board"},
                                 [VERB_LEAVE] = {"steps off", "step off"}},
                      moves[] = {[PLACE_STAY] = {"stands still", "stand still"},
                                 [PLACE_POST] = {"keeps its place", "keep their places"},
                                 [PLACE_AWAY] = {"falls back", "fall back"},
                                 [PLACE_BEST] = {"finds good ground", "find good ground"},
                                 [PLACE_NEAR] = {"closes in", "close in"},
                                 [PLACE_FLANK] = {"goes round", "go round"},
                                 [PLACE_AFAR] = {"keeps its distance", "keep their distance"},
                                 [PLACE_CHASE] = {"gives chase", "give chase"}};
    const struct tactic tactic = tactic_unpack(step);
    const bool shoots = tactic.verb == VERB_ATTACK && class->range[VERB_ATTACK] > 1;
    struct sentence words = {""};
    if (tactic.verb == VERB_WAIT || tactic.place == PLACE_AWAY || tactic.place == PLACE_CHASE)
        TEXT_FORMAT(words.text, "%s%s", moves[tactic.place][plurality],
                    tactic.verb == VERB_WAIT ? "" : " and ");
    if (tactic.verb != VERB_WAIT)
        TEXT_APPEND(words.text, "%s%s%s", (shoots ? shoot : verbs[tactic.verb])[plurality],
                    targets[tactic.target], tactic.place == PLACE_FLANK ? " from the side" : "");
    return words;
}

struct sentence words_for_unit_state(const struct unit_mind *self)
{
    static const char *const alarms[] = {[ALARM_FIRE] = "Fire has landed near it.",
                                         [ALARM_SIGHTING] = "It has just seen the enemy.",
                                         [ALARM_LEADER_FELL] = "Its leader has fallen.",
                                         [ALARM_STRUCK] = "It has just been hit."};
    struct sentence words = sentence_of("It is %s.", unit_state_names[self->state]);
    for (int i = 0; i < ALARMS; i++)
        if (self->alarms[i])
            TEXT_APPEND(words.text, " %s", alarms[i]);
    return words;
}

struct sentence words_for_activity(const struct squad *squad)
{
    static const struct {
        const char *doing, *aim;
    } orders[] = {[ORDER_MOVE] = {"marching", "to move on"},
                  [ORDER_ATTACK] = {"attacking", "to attack"},
                  [ORDER_HOLD] = {"holding", "to hold"},
                  [ORDER_CAPTURE] = {"capturing", "to capture"},
                  [ORDER_MAN] = {"manning a vehicle", "to man a vehicle"},
                  [ORDER_FOLLOW] = {"following", "to follow"},
                  [ORDER_PATROL] = {"on patrol", "to patrol"},
                  [ORDER_SEARCH] = {"searching", "to search"},
                  [ORDER_RETREAT] = {"retreating", "to retreat"},
                  [ORDER_REGROUP] = {"regrouping", "to regroup"},
                  [ORDER_FETCH] = {"fetching a vehicle", "to fetch a vehicle"}};
    struct sentence words = sentence_of("%s", orders[squad_doing(squad)].doing);
    if (squad_doing(squad) != squad->stack[0].kind)
        TEXT_APPEND(words.text, ", sent %s", orders[squad->stack[0].kind].aim);
    return words;
}

struct sentence words_for_squad(const struct squad *squad)
{
    return sentence_of("%.*s, %s%.*s: %.*s", CLIP(squad->setup->name, 40),
                       squad->intent.loose ? "loose" : "in ",
                       CLIP(squad->intent.loose ? "" : squad->formation.shape->name, 30),
                       CLIP(words_for_activity(squad).text, 80));
}

/* "3 or more" */
static struct sentence words_for_bound(const struct condition *condition, const char *unit)
{
    static const char *const bounds[][2] = {[IS_LESS] = {"under ", ""},
                                            [IS_EQUAL] = {"just ", ""},
                                            [IS_GREATER] = {"over ", ""},
                                            [IS_LESS | IS_EQUAL] = {"at most ", ""},
                                            [IS_GREATER | IS_EQUAL] = {"", " or more"},
                                            [IS_LESS | IS_GREATER] = {"other than ", ""}};
    return sentence_of("%s%d%s%s", bounds[condition->accepts][0], condition->operand, unit,
                       bounds[condition->accepts][1]);
}

static struct sentence words_for_zone_need(const struct setup *setup, const struct condition *need)
{
    static const char *const holders[] = {"nobody's", "ours", "theirs"};
    const char *zone = setup->zones[(need->fact - COMMANDER_GENERAL_FACTS) / ZONE_FACTS].name;
    const int fact = (need->fact - COMMANDER_GENERAL_FACTS) % ZONE_FACTS;
    if (fact == ZONE_RUNNER)
        return sentence_of("with %s runner bound for the %.*s",
                           need->accepts & (need->operand > 0 ? IS_LESS : IS_EQUAL) ? "no" : "a",
                           CLIP(zone, 40));
    if (fact != ZONE_HOLDER)
        return sentence_of("with %.*s of %s in the %.*s", CLIP(words_for_bound(need, "").text, 40),
                           fact == ZONE_ALLIES ? "ours" : "theirs", CLIP(zone, 40));
    return sentence_of("if the %.*s is %s%s", CLIP(zone, 40),
                       need->accepts == IS_EQUAL ? "" : "not ", holders[need->operand]);
}

/* Whether the condition is == or != with a value from 0 to `values` - 1. */
static bool is_plain_choice(const struct condition *need, int values)
{
    return (need->accepts == IS_EQUAL || need->accepts == (IS_LESS | IS_GREATER)) &&
           need->operand >= 0 && need->operand < values;
}

/* Returns a condition in words, or empty if the scenario's own text is as clear. */
static struct sentence words_for_need(const struct task_tree *tree, const struct condition *need)
{
    enum { HOLDERS = 3 };
    static const struct {
        const char *before, *unit, *after;
    } amounts[] = {[COMMANDER_ROUND] = {"when the round is ", "", ""},
                   [COMMANDER_OURS_PERCENT] = {"with ", "%", " of ours left"},
                   [COMMANDER_THEIRS_PERCENT] = {"with ", "%", " of theirs left"},
                   [COMMANDER_OUR_POINTS] = {"when we have ", "", " points"},
                   [COMMANDER_THEIR_POINTS] = {"when they have ", "", " points"},
                   [COMMANDER_ENEMIES_SEEN] = {"with ", "", " foes in sight"},
                   [COMMANDER_QUIET_ROUNDS] = {"after ", "", " quiet rounds"},
                   [COMMANDER_CAPTAIN_HP_PERCENT] = {"with the captain at ", "%", ""}};
    const bool is = need->accepts == IS_EQUAL;
    struct sentence words = {""};
    if (need->operand_is_fact)
        return words;
    if (need->fact >= COMMANDER_GENERAL_FACTS) {
        if ((need->fact - COMMANDER_GENERAL_FACTS) % ZONE_FACTS != ZONE_HOLDER ||
            is_plain_choice(need, HOLDERS))
            words = words_for_zone_need(tree->intel->view->setup, need);
    } else if (need->fact == COMMANDER_PHASE) {
        if (is_plain_choice(need, tree->tree_spec->phase_count))
            TEXT_FORMAT(words.text, "%s the %.*s", is ? "only in" : "not in",
                        CLIP(tree->tree_spec->phases[need->operand].name, 40));
    } else if (need->fact == COMMANDER_THEIR_CAPTAIN_SEEN) {
        if (is_plain_choice(need, 2))
            TEXT_FORMAT(words.text, "if their captain is %sseen",
                        is == need->operand ? "" : "not ");
    } else if (need->fact == COMMANDER_ROUND && (need->accepts & IS_EQUAL) && !is) {
        TEXT_FORMAT(words.text, "%s round %d", need->accepts & IS_LESS ? "until" : "from",
                    need->operand);
    } else {
        TEXT_FORMAT(words.text, "%s%.*s%s", amounts[need->fact].before,
                    CLIP(words_for_bound(need, amounts[need->fact].unit).text, 40),
                    amounts[need->fact].after);
    }
    return words;
}

struct sentence words_for_reason(const struct task_tree *tree, int task, struct reason reason)
{
    const struct squad_task *asked = &tree->tree_spec->tasks[task];
    struct sentence words = {""};
    if (reason.kind == REASON_UNMET)
        words = words_for_need(tree, &asked->when.items[reason.figure]);
    else if (reason.kind == REASON_LAPSED)
        TEXT_FORMAT(words.text, "its time is past");
    else if (reason.kind == REASON_TAKEN)
        TEXT_FORMAT(words.text, "taken");
    else if (reason.kind == REASON_COSTLIER)
        TEXT_FORMAT(words.text, "no nearer");
    if (!words.text[0])
        TEXT_FORMAT(words.text, "%s", reason_text(reason, asked, tree->intel->view->setup).text);
    return words;
}
