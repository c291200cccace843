#include "ui/duel/result_words.h"

const char *const duel_stat_names[] = {"Damage dealt", "Hardest blow", "Parries", "Stuns landed"};

struct known_reply known_reply_of(const struct sign *sign, const struct duel *duel)
{
    if (duel->fighter[1].stunned)
        return (struct known_reply){true, false, ACTION_NONE};
    return (struct known_reply){sign->kind == SIGN_SURE || sign->kind == SIGN_DOUBTFUL,
                                sign->kind == SIGN_DOUBTFUL, sign->tell.action};
}

struct trial {
    const struct duel *before;
    struct duel after;
    struct outcome outcome[SEATS]; /* ACTION_NONE for a fighter that fell before its turn */
    struct duel_events events;
};

static struct trial try_round(const struct duel *duel, enum action action, enum action reply)
{
    struct trial trial = {duel, *duel,
                          .outcome = {{.action = ACTION_NONE}, {.action = ACTION_NONE}}};
    duel_play(&trial.after, (enum action[]){action, reply}, &trial.events);
    for (int i = 0; i < trial.events.count; i++)
        trial.outcome[trial.events.turn[i].seat] = trial.events.turn[i].outcome;
    return trial;
}

static struct change change_of_health(const struct trial *trial, int seat)
{
    const int health = trial->after.fighter[seat].hp, by = health - trial->before->fighter[seat].hp;
    struct change change = {"KO", by == 0                   ? CHANGE_NEUTRAL
                                  : (by > 0) == (seat == 0) ? CHANGE_GOOD
                                                            : CHANGE_BAD};
    if (health > 0)
        TEXT_FORMAT(change.text, "%s%d", by > 0 ? "+" : "", by);
    return change;
}

static struct sentence describe_block(const struct trial *trial)
{
    const struct outcome *theirs = &trial->outcome[1];
    const bool gains = trial->after.fighter[0].charge > trial->before->fighter[0].charge;
    if (theirs->result != TURN_GUARDED)
        return sentence_of(action_can_be_guarded(theirs->action) && theirs->result != TURN_LOST
                               ? "it goes through"
                               : "nothing to block");
    if (theirs->action == ACTION_STUN)
        return sentence_of("stops its stun");
    return sentence_of("parry%s", gains ? ", gain a charge" : "");
}

static struct sentence describe_stun(const struct trial *trial)
{
    if (trial->outcome[0].result == TURN_GUARDED)
        return sentence_of("its guard holds");
    if (trial->after.fighter[1].stunned)
        return sentence_of("it loses next round");
    if (trial->before->fighter[1].stunned)
        return sentence_of("it is already stunned");
    return sentence_of("cancels its %s", action_names[trial->outcome[1].action]);
}

static struct sentence describe_achievement(const struct trial *trial)
{
    const struct outcome *mine = &trial->outcome[0];
    const struct fighter *me = &trial->after.fighter[0], *foe = &trial->after.fighter[1];
    const struct duel_event *turn = duel_event_of(&trial->events, 0);
    if (duel_event_lands_combo(turn) && trial->outcome[1].result == TURN_GUARDED)
        return sentence_of("parry, and %.*s", CLIP(turn->combo->name, 11));
    if (duel_event_lands_combo(turn))
        return words_for_landing(turn);
    if (turn && turn->feint)
        return sentence_of("FEINT, and %s", action_names[mine->action]);
    if (mine->result == TURN_RESISTED)
        return sentence_of("it cannot be %s", mine->action == ACTION_STUN ? "stunned" : "weakened");
    switch (mine->result == TURN_LOST ? ACTION_NONE : mine->action) {
    case ACTION_NONE:
        return sentence_of(me->hp ? "you lose the turn" : "you fall first");
    case ACTION_ATTACK:
        if (mine->result == TURN_GUARDED)
            return sentence_of(
                foe->charge > trial->before->fighter[1].charge ? "parried; it charges" : "parried");
        return sentence_of("%d damage%s", mine->amount, foe->hp ? "" : ": you win");
    case ACTION_CHARGE:
        if (me->charge == 0)
            return (struct sentence){"charge knocked out"};
        return sentence_of("next attack deals %d", duel_damage(me));
    case ACTION_BLOCK:
        return describe_block(trial);
    case ACTION_HEAL:
        return sentence_of("+%d health", mine->amount);
    case ACTION_STUN:
        return describe_stun(trial);
    default:
        return sentence_of("weak for %d turn%s", me->rules->weak_turns,
                           text_plural(me->rules->weak_turns));
    }
}

struct result words_for_result(const struct duel *duel, enum action action, enum action reply)
{
    const struct trial trial = try_round(duel, action, reply);
    struct result result = {describe_achievement(&trial),
                            {change_of_health(&trial, 0), change_of_health(&trial, 1)}};
    /* Where no health is lost, a status is shown in its place. A heal is in the words. */
    const struct duel_event *theirs = duel_event_of(&trial.events, 1);
    if (!theirs || theirs->outcome.result != TURN_DONE)
        return result;
    const bool is_hurt = trial.after.fighter[0].hp < duel->fighter[0].hp;
    const bool is_stunned = theirs->after[0].stunned;
    if (is_stunned && is_hurt)
        TEXT_APPEND(result.change[0].text, "*");
    else if (is_stunned)
        result.change[0] = (struct change){"stun", CHANGE_BAD};
    else if (theirs->outcome.action == ACTION_DEBUFF && !is_hurt)
        result.change[0] = (struct change){"weak", CHANGE_BAD};
    return result;
}

struct exchange words_for_exchange(const struct duel *duel, enum action action, enum action reply)
{
    const struct trial trial = try_round(duel, action, reply);
    struct exchange exchange = {.cancelled =
                                    trial.after.lost_turn[0] && trial.after.fighter[0].hp > 0};
    exchange.harmless = !exchange.cancelled && trial.after.fighter[0].hp == duel->fighter[0].hp &&
                        trial.after.fighter[1].hp == duel->fighter[1].hp;
    TEXT_FORMAT(exchange.words.text, "%s/%s%s", change_of_health(&trial, 0).text,
                change_of_health(&trial, 1).text, exchange.cancelled ? "*" : "");
    return exchange;
}

struct replies words_for_forecast(const struct duel *duel, enum action action)
{
    const struct action_list replies = duel_choices(&duel->fighter[1]);
    struct replies forecast = {.count = replies.count};
    for (int i = 0; i < replies.count; i++) {
        const struct exchange exchange = words_for_exchange(duel, action, replies.action[i]);
        TEXT_FORMAT(forecast.cases[i].text, "%s %s", action_names[replies.action[i]],
                    exchange.words.text);
        forecast.cancelled = forecast.cancelled || exchange.cancelled;
    }
    return forecast;
}

void duel_stats_add(struct duel_stats *stats, const struct duel_events *round)
{
    for (const struct duel_event *turn = round->turn; turn < round->turn + round->count; turn++) {
        const struct outcome *outcome = &turn->outcome;
        const bool attacks = outcome->action == ACTION_ATTACK, done = outcome->result == TURN_DONE;
        const bool has_effects = duel_event_lands_combo(turn) || turn->traits[turn->seat];
        const int damage = (attacks && done ? outcome->amount : 0) +
                           (has_effects ? turn->applied[turn->seat].of[EFFECT_DAMAGE] : 0);
        int *hardest = &stats->count[STAT_BLOW][turn->seat];
        *hardest = max_int(*hardest, damage);
        stats->count[STAT_DAMAGE][turn->seat] += damage;
        if (turn->traits[!turn->seat])
            stats->count[STAT_DAMAGE][!turn->seat] += turn->applied[!turn->seat].of[EFFECT_DAMAGE];
        stats->count[STAT_PARRIES][!turn->seat] += attacks && outcome->result == TURN_GUARDED;
        stats->count[STAT_STUNS][turn->seat] += outcome->action == ACTION_STUN && done;
    }
}
