#include "duel/facts.h"

/* clang-format off */
#define MY_STATUS(id, field, meaning, ...) {.name = "me." #field, .help = (meaning)},
#define FOE_STATUS(id, field, meaning, ...) {.name = "foe." #field, .help = (meaning)},
#define FACTS_ABOUT(who, status_fact) \
    {.name = who ".hp", .help = "hit points"}, \
    {.name = who ".hp_percent", .help = "hit points, as a percentage of the maximum"}, \
    {.name = who ".heals", .help = "heals left"}, \
    {.name = who ".charge", .help = "charges held"}, \
    {.name = who ".damage", .help = "what an attack would deal now"}, \
    STATUS_TABLE(status_fact) \
    {.name = who ".lost_turn", .help = "lost the last turn to a stun"}, \
    {who ".last", "the action taken last round", action_names, ACTION_COUNT + 1, false}, \
    {.name = who ".can_charge", .help = "may charge this round"}, \
    {.name = who ".can_block", .help = "may block this round"}, \
    {.name = who ".can_heal", .help = "may heal this round"}, \
    {.name = who ".can_stun", .help = "may stun this round"}, \
    {.name = who ".steady", .help = "cannot be stunned now"}, \
    {.name = who ".tell", .help = "the action shown for this round", \
     .values = action_names, .value_count = ACTION_COUNT + 1}, \
    {.name = who ".progress", .help = "steps taken of the furthest combo"}, \
    {.name = who ".threat", .help = "could finish a combo now that a guard would stop"}
/* clang-format on */

static const struct fact facts[] = {
    FACTS_ABOUT("me", MY_STATUS),
    FACTS_ABOUT("foe", FOE_STATUS),
    [FACT_FIRST] = {.name = "first", .help = "I won this round's initiative"},
    [FACT_ROUND] = {.name = "round", .help = "the round, from 1"},
};

bool duel_may(const struct fighter *fighter, enum action action)
{
    return !fighter->stunned && duel_refusal(fighter, action) == REFUSAL_NONE;
}

static int furthest_progress(const struct duel *duel, int seat)
{
    const struct build *build = duel->build[seat];
    int furthest = 0;
    for (int i = 0; build && i < build->combo_count; i++)
        furthest = max_int(furthest, combo_progress(&build->combos[i], duel->recent[seat]));
    return furthest;
}

int duel_fact(const struct duel *duel, int reader, int fact)
{
    if (fact >= FACT_FIRST)
        return fact == FACT_FIRST ? duel->first == reader : duel->round;
    const int seat = (fact >= FIGHTER_FACTS) != reader;
    const struct fighter *fighter = &duel->fighter[seat];
    switch ((enum fighter_fact)(fact % FIGHTER_FACTS)) {
    case FACT_HP:
        return fighter->hp;
    case FACT_HP_PERCENT:
        return fighter->hp * 100 / fighter->max_hp;
    case FACT_HEALS:
        return fighter->heals;
    case FACT_CHARGE:
        return fighter->charge;
    case FACT_DAMAGE:
        return duel_damage(fighter);
    case FACT_LOST_TURN:
        return duel->lost_turn[seat];
    case FACT_LAST:
        return (int)duel->last[seat];
    case FACT_CAN_CHARGE:
        return duel_may(fighter, ACTION_CHARGE);
    case FACT_CAN_BLOCK:
        return duel_may(fighter, ACTION_BLOCK);
    case FACT_CAN_HEAL:
        return duel_may(fighter, ACTION_HEAL);
    case FACT_CAN_STUN:
        return duel_may(fighter, ACTION_STUN);
    case FACT_STEADY:
        return duel_is_steady(duel, seat);
    case FACT_TELL:
        return (int)duel->tell[seat];
    case FACT_PROGRESS:
        return furthest_progress(duel, seat);
    case FACT_THREAT:
        return duel_threat(duel, seat) != NULL;
    default:
        return fighter->status[fact % FIGHTER_FACTS - FACT_STATUS];
    }
}

static bool parse_step(const char *text, step_id *step, struct error *error)
{
    const int action = names_find(ACTION_NAMES, text);
    *step = (step_id)action;
    return action >= 0 || error_unknown(error, "action", text, ACTION_NAMES);
}

static struct step_name name_step(step_id step)
{
    struct step_name name;
    TEXT_FORMAT(name.text, "%s", action_names[step]);
    return name;
}

static const struct vocabulary vocabulary = {"duellist", facts, COUNT_OF(facts)};

const struct language duel_language = {&vocabulary, parse_step, name_step, true};
