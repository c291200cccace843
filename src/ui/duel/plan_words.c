#include "ui/duel/plan_words.h"

#include "duel/facts.h"
#include "ui/widgets/build_words.h"
#include "ui/widgets/fact_words.h"

/* Plays a step of seat 0 against a foe that does nothing, and words it. */
static struct step_words try_step(struct duel *view, enum action action, struct sentence *warning)
{
    struct step_words step = {"", false};
    TEXT_FORMAT(step.text, "%s", action_names[action]);
    if (!duel_may(&view->fighter[0], action))
        return step;
    /* A foe that fell would hide what the later steps deal. */
    view->fighter[1].hp = view->fighter[1].max_hp;
    struct duel_events events;
    duel_play(view, (enum action[]){action, ACTION_NONE}, &events);
    const struct duel_event *turn = duel_event_of(&events, 0);
    if (!turn)
        return step;
    const bool has_effects = turn->combo || turn->traits[0];
    const int damage = (action == ACTION_ATTACK ? turn->outcome.amount : 0) +
                       (has_effects ? turn->applied[0].of[EFFECT_DAMAGE] : 0);
    if (damage > 0)
        TEXT_APPEND(step.text, " for %d", damage);
    step.finishes = turn->combo;
    if (!turn->combo)
        return step;
    struct effects others = turn->combo->effects;
    others.of[EFFECT_DAMAGE] = 0;
    const struct sentence words = words_for_effects(&others, false);
    if (words.text[0])
        TEXT_APPEND(warning->text, "%s%s", warning->text[0] ? "; " : "", words.text);
    return step;
}

struct plan_words plan_words_of(const struct duel_game *game, int seat, const struct tell *tell)
{
    struct plan_words words = {.count = tell->plan.count, .done = tell->plan.done};
    if (words.count == 0)
        return words;
    const struct method *methods = game->player[seat]->mind.brain->domain.methods;
    struct duel view = duel_seen_from(&game->duel, seat);
    words.name = methods[tell->plan.method].name;
    if (tell->doubtful)
        words.warning = sentence_of("wary: it may feint");
    else if (duel_is_steady(&view, 0))
        words.warning = sentence_of("cannot be stunned");
    for (int i = 0; i < words.count; i++) {
        if (i < words.done)
            TEXT_FORMAT(words.step[i].text, "%s", action_names[tell->plan.steps[i]]);
        else
            words.step[i] = try_step(&view, tell->plan.steps[i], &words.warning);
    }
    if (tell->next.count > 0)
        words.next_name = methods[tell->next.method].name;
    for (int i = 0; i < tell->next.count; i++)
        TEXT_APPEND(words.next_steps.text, "%s%s", i ? ", " : "",
                    action_names[tell->next.steps[i]]);
    return words;
}

struct sentence words_for_plan(const struct plan_words *plan)
{
    struct sentence line = sentence_of("Its plan is %.*s:", CLIP(plan->name, 40));
    for (int i = 0; i < plan->count; i++)
        TEXT_APPEND(line.text, "%s %s%s%s%s", i ? "," : "", i == plan->done ? "now " : "",
                    plan->step[i].text, i < plan->done ? " (done)" : "",
                    plan->step[i].finishes ? " (a combo)" : "");
    if (plan->warning.text[0])
        TEXT_APPEND(line.text, "; %s", plan->warning.text);
    if (plan->next_name)
        TEXT_APPEND(line.text, ". Then %.*s: %s", CLIP(plan->next_name, 40), plan->next_steps.text);
    TEXT_APPEND(line.text, ".");
    return line;
}

struct sentence words_for_break(const struct brain *brain, const struct broken_plan *broken)
{
    static const char *const reasons[] = {
        [BREAK_INTERRUPTED] = "is broken off for something more urgent",
        [BREAK_UNMET] = "is broken: it goes on only while ",
        [BREAK_ILLEGAL] = "is broken: it cannot take the next step",
        [BREAK_LOST_STEP] = "is broken by the stun",
        [BREAK_SURPRISED] = "is broken: it counted on another reply"};
    return sentence_of(
        "%.*s %s%s", CLIP(brain->domain.methods[broken->method].name, 40), reasons[broken->why],
        broken->why == BREAK_UNMET ? words_for_condition(broken->unmet, false).text : "");
}
