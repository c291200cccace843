#include "ui/duel/duel_words.h"

#include <string.h>

#include "base/text.h"
#include "ui/widgets/build_words.h"

/* The pronouns and verb forms for a seat. */
struct person {
    const char *subject, *object, *own, *is;
    const char *s; /* the ending of its verbs */
};

static struct person person_in(const struct player_names *names, int seat)
{
    if (names->you && seat == 0)
        return (struct person){"You", "you", "your", "are", ""};
    return (struct person){names->name[seat], names->name[seat], "its", "is", "s"};
}

struct sentence words_for_turn(const struct player_names *names, const struct duel_event *event)
{
    const struct person who = person_in(names, event->seat), whom = person_in(names, !event->seat);
    const struct outcome *outcome = &event->outcome;
    const bool guarded = outcome->result == TURN_GUARDED;
    const char *weakly = outcome->weak ? " (weakened)" : "";
    struct sentence line = {""};
    if (duel_event_lands_combo(event)) {
        line = sentence_of("%.*s! ", CLIP(event->combo->name, 30));
        capitalise_all(line.text);
    }
    TEXT_APPEND(line.text, "%.*s ", CLIP(who.subject, 40));
    if (outcome->result == TURN_RESISTED) {
        const bool stuns = outcome->action == ACTION_STUN;
        TEXT_APPEND(line.text, "cannot %s %.*s now.", stuns ? "stun" : "weaken",
                    CLIP(whom.object, 40));
        return line;
    }

    switch (outcome->result == TURN_LOST ? ACTION_NONE : outcome->action) {
    case ACTION_NONE:
        TEXT_APPEND(line.text, "%s stunned and lose%s %s %s.", who.is, who.s, who.own,
                    outcome->action == ACTION_NONE ? "turn" : action_names[outcome->action]);
        break;
    case ACTION_ATTACK:
        if (guarded)
            TEXT_APPEND(line.text, "attack%s for %d, but %.*s parr%s (charge %d).", who.s,
                        outcome->amount, CLIP(whom.object, 40), whom.s[0] ? "ies" : "y",
                        event->after[!event->seat].charge);
        else
            TEXT_APPEND(line.text, "hit%s %.*s for %d%s.", who.s, CLIP(whom.object, 40),
                        outcome->amount, weakly);
        break;
    case ACTION_CHARGE:
        TEXT_APPEND(line.text, "charge%s: %s next attack deals %d.", who.s, who.own,
                    duel_damage(&event->after[event->seat]));
        break;
    case ACTION_BLOCK:
        TEXT_APPEND(line.text, "block%s.", who.s);
        break;
    case ACTION_HEAL:
        TEXT_APPEND(line.text, "heal%s %d%s.", who.s, outcome->amount, weakly);
        break;
    case ACTION_STUN:
        if (guarded)
            TEXT_APPEND(line.text, "tr%s to stun %.*s, but %s guard holds.", who.s[0] ? "ies" : "y",
                        CLIP(whom.object, 40), whom.own);
        else
            TEXT_APPEND(line.text, "stun%s %.*s%s%s%s.", who.s, CLIP(whom.object, 40),
                        outcome->amount ? ", knocking out " : "", outcome->amount ? whom.own : "",
                        outcome->amount ? " charge" : "");
        break;
    case ACTION_DEBUFF:
        TEXT_APPEND(line.text, "debuff%s %.*s: weak for %d turn%s.", who.s, CLIP(whom.object, 40),
                    event->after[!event->seat].weak, text_plural(event->after[!event->seat].weak));
        break;
    }
    return line;
}

/* Names a seat's traits that took effect in a turn, and says what they and any combo did. */
static void add_effects(struct sentence *line, const struct duel *before,
                        const struct duel_event *turn, int seat)
{
    const bool has_combo = seat == turn->seat && duel_event_lands_combo(turn);
    if (!has_combo && !turn->traits[seat])
        return;
    struct sentence names = {""};
    for (int i = 0; i < before->build[seat]->trait_count; i++)
        if (turn->traits[seat] >> i & 1)
            TEXT_APPEND(names.text, "%s%.*s", names.text[0] ? ", " : "",
                        CLIP(before->build[seat]->traits[i].name, 24));
    const struct sentence effects = words_for_effects(&turn->applied[seat], false);
    const int count = __builtin_popcount(turn->traits[seat]);
    if (count > 1 && strlen(names.text) + strlen(effects.text) + strlen("(: )") > DUEL_LOG_COLUMNS)
        names = sentence_of("%d traits", count);
    if (effects.text[0])
        TEXT_APPEND(line->text, "%s(%s%s%s)", line->text[0] ? " " : "", names.text,
                    names.text[0] ? ": " : "", effects.text);
}

struct sentence words_for_turn_effects(const struct player_names *names, const struct duel *before,
                                       const struct duel_event *turn)
{
    struct sentence line = {""};
    if (turn->combo && !duel_event_lands_combo(turn))
        line = sentence_of("%.*s is wasted.", CLIP(turn->combo->name, 30));
    add_effects(&line, before, turn, turn->seat);
    add_effects(&line, before, turn, !turn->seat);
    if (turn->poison)
        TEXT_APPEND(line.text, "%sPoison costs %.*s %d.", line.text[0] ? " " : "",
                    CLIP(person_in(names, turn->seat).object, 20), turn->poison);
    return line;
}

struct sentence words_for_verdict(const struct player_names *names, enum verdict verdict,
                                  int rounds)
{
    if (verdict == VERDICT_DRAW)
        return sentence_of("A draw: both still stand after %d round%s.", rounds,
                           text_plural(rounds));
    const struct person winner = person_in(names, (int)verdict);
    return sentence_of("%.*s win%s in %d round%s.", CLIP(winner.subject, 40), winner.s, rounds,
                       text_plural(rounds));
}

static struct sentence words_for_refusal(const struct fighter *me, enum refusal refusal)
{
    const int wait = refusal == REFUSAL_STUN_WAIT ? me->stun_wait : me->block_wait;
    if (refusal == REFUSAL_STUN_WAIT || refusal == REFUSAL_BLOCK_WAIT)
        return sentence_of("ready in %d turn%s", wait, text_plural(wait));
    return sentence_of("%s", refusal == REFUSAL_FULL_CHARGE ? "fully charged"
                             : refusal == REFUSAL_NO_HEALS  ? "no heals left"
                                                            : "not hurt");
}

struct sentence words_for_landing(const struct duel_event *turn)
{
    const struct effects *effects = &turn->applied[turn->seat];
    const int damage = effects->of[EFFECT_DAMAGE] +
                       (turn->outcome.action == ACTION_ATTACK ? turn->outcome.amount : 0);
    struct sentence line = sentence_of("%.*s!", CLIP(turn->combo->name, 14));
    capitalise_all(line.text);
    if (damage > 0)
        TEXT_APPEND(line.text, " for %d", damage);
    else if (effects->of[EFFECT_HEAL] > 0)
        TEXT_APPEND(line.text, " heal %d", effects->of[EFFECT_HEAL]);
    return line;
}

/* Returns seat 0's turn in a trial round. An attack waits for its place in the round, since a
 * status that adds to it may end first. If the foe would fall before then, it is tried first. */
static struct duel_event try_turn(const struct duel *duel, enum action action, enum action reply)
{
    for (int first = action == ACTION_ATTACK ? duel->first : 0; first >= 0; first--) {
        struct duel tried = *duel;
        struct duel_events events;
        tried.first = first;
        duel_play(&tried, (enum action[]){action, reply}, &events);
        const struct duel_event *turn = duel_event_of(&events, 0);
        if (turn)
            return *turn;
    }
    /* The foe fell on its block, which always goes first. */
    return (struct duel_event){.outcome.result = TURN_LOST,
                               .after = {duel->fighter[0], duel->fighter[1]}};
}

static bool can_be_blocked(const struct duel *duel, enum action action)
{
    const struct fighter *foe = &duel->fighter[1];
    return !foe->stunned && duel_refusal(foe, ACTION_BLOCK) == REFUSAL_NONE &&
           try_turn(duel, action, ACTION_BLOCK).outcome.result == TURN_GUARDED;
}

struct sentence words_for_preview(const struct duel *duel, enum action action)
{
    const struct fighter *me = &duel->fighter[0], *foe = &duel->fighter[1];
    const struct rules *rules = me->rules;
    const enum refusal refusal = duel_refusal(me, action);
    if (refusal != REFUSAL_NONE)
        return words_for_refusal(me, refusal);

    const struct duel_event tried = try_turn(duel, action, ACTION_NONE), *turn = &tried;
    const struct fighter *after = turn->after;
    if (turn->combo)
        return words_for_landing(turn);
    if (turn->outcome.result == TURN_RESISTED)
        return sentence_of("it cannot be %s", action == ACTION_STUN ? "stunned" : "weakened");
    const bool open = !can_be_blocked(duel, action);
    switch (action) {
    case ACTION_ATTACK:
        return sentence_of("%d damage, %s", turn->outcome.amount,
                           open ? "unblockable" : "0 if blocked");
    case ACTION_CHARGE:
        return sentence_of("next attack deals %d", duel_damage(&after[0]));
    case ACTION_BLOCK:
        if (foe->stunned)
            return sentence_of("nothing to block now");
        return sentence_of("parry %d%s", duel_damage(foe),
                           me->charge < rules->charge_max ? ", gain a charge" : " or a stun");
    case ACTION_HEAL:
        return sentence_of("+%d health, %d left", turn->outcome.amount, me->heals);
    case ACTION_STUN:
        return sentence_of("%s", duel->first != 0 ? "it loses next round"
                                 : foe->stunned   ? "it is already stunned"
                                 : open           ? "cancel its move now"
                                                  : "cancel any move but a block");
    default:
        return sentence_of("weaken it for %d turn%s", rules->weak_turns,
                           text_plural(rules->weak_turns));
    }
}

void words_for_rules(const struct rules *rules, char *text, size_t size)
{
    text_format(
        text, size,
        "Bring your opponent's health to 0; you have %d. Each round you both choose in secret, and "
        "the turns "
        "then happen in the order of initiative, which you see first. A block always goes "
        "ahead.\n\n"
        "1 Attack\tDeals %d, and %d more for each charge. Spends your charge.\n"
        "2 Charge\tGains a charge, up to %d.\n"
        "3 Block\tStops an attack, and gains you a charge for it. Stops a stun. Then rests for %d "
        "turn%s.\n"
        "4 Heal\tRestores %d%% of full health. You have %d.\n"
        "5 Stun\tCosts it its charge and its next turn: this round's if you are first, next "
        "round's if you are second. Then rests for %d turn%s.\n"
        "6 Debuff\tCuts its attacks and heals to %d%% for %d turn%s. Passes a block.\n",
        rules->hp, rules->attack, rules->charge_damage, rules->charge_max, rules->block_wait,
        text_plural(rules->block_wait), rules->heal_percent, rules->heals, rules->stun_wait,
        text_plural(rules->stun_wait), rules->weak_percent, rules->weak_turns,
        text_plural(rules->weak_turns));
}

struct sentence words_for_status(const struct fighter *fighter, enum status_id status)
{
    const struct status_info *info = &statuses[status];
    if (info->kind == STATUS_COOLDOWN)
        return sentence_of("%s in %d", action_names[info->action], fighter->status[status]);
    if (info->kind == STATUS_LASTING)
        return sentence_of("%s for %d", info->state, fighter->status[status]);
    return sentence_of("%s", info->state);
}
