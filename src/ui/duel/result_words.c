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
        return sentence_of("%s, and %.*s",
                           trial->outcome[1].action == ACTION_ATTACK ? "parry" : "guard",
                           CLIP(turn->combo->name, 11));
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

/* What the foe's turn leaves seat 0 as, or NULL. */
static const char *affliction_of(const struct trial *trial)
{
    const struct duel_event *theirs = duel_event_of(&trial->events, 1);
    if (!theirs || theirs->outcome.result != TURN_DONE)
        return NULL;
    if (theirs->after[0].stunned)
        return "stunned";
    return theirs->outcome.action == ACTION_DEBUFF ||
                   theirs->after[0].weak > trial->before->fighter[0].weak
               ? "weak"
               : NULL;
}

struct result words_for_result(const struct duel *duel, enum action action, enum action reply)
{
    const struct trial trial = try_round(duel, action, reply);
    const struct change own = change_of_health(&trial, 0);
    struct result result = {describe_achievement(&trial),
                            {own, change_of_health(&trial, 1)},
                            own,
                            affliction_of(&trial)};
    if (!result.affliction)
        return result;
    /* A status takes the place of a number that is 0, or is the heal that the words give. */
    const struct outcome *mine = &trial.outcome[0];
    const bool has_plain_heal =
        mine->action == ACTION_HEAL && !duel_event_lands_combo(duel_event_of(&trial.events, 0));
    const bool is_stunned = duel_event_of(&trial.events, 1)->after[0].stunned;
    if (trial.after.fighter[0].hp - duel->fighter[0].hp == (has_plain_heal ? mine->amount : 0))
        result.change[0] =
            is_stunned ? (struct change){"stun", CHANGE_BAD} : (struct change){"weak", CHANGE_BAD};
    else if (is_stunned)
        TEXT_APPEND(result.change[0].text, "*");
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

/* `before` is the two fighters as the turn began. */
static void count_turn(struct duel_stats *stats, const struct fighter before[SEATS],
                       const struct duel_event *turn)
{
    const int seat = turn->seat;
    const struct outcome *outcome = &turn->outcome;
    const bool attacks = outcome->action == ACTION_ATTACK, done = outcome->result == TURN_DONE;
    const struct effects none = {{0}};
    const struct effects *mine = duel_event_lands_combo(turn) || turn->traits[seat]
                                     ? &turn->applied[seat]
                                     : &none,
                         *theirs = turn->traits[!seat] ? &turn->applied[!seat] : &none;
    const int blow = (attacks && done ? outcome->amount : 0) + mine->of[EFFECT_DAMAGE];
    const int health_left = before[seat].hp + mine->of[EFFECT_HEAL] - mine->of[EFFECT_COST];
    stats->count[STAT_BLOW][seat] = max_int(stats->count[STAT_BLOW][seat], blow);
    stats->count[STAT_DAMAGE][seat] += min_int(blow, before[!seat].hp);
    stats->count[STAT_DAMAGE][!seat] +=
        min_int(theirs->of[EFFECT_DAMAGE], health_left) + turn->poison;
    stats->count[STAT_PARRIES][!seat] += attacks && outcome->result == TURN_GUARDED;
    stats->count[STAT_STUNS][seat] += outcome->action == ACTION_STUN && done;
}

void duel_stats_add(struct duel_stats *stats, const struct duel_game *game)
{
    const struct duel_event *turns = game->events.turn;
    for (int i = 0; i < game->events.count; i++)
        count_turn(stats, i ? turns[i - 1].after : game->before.fighter, &turns[i]);
}
