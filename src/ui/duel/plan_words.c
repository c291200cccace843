#include "ui/duel/plan_words.h"

#include "duel/facts.h"
#include "ui/widgets/build_words.h"

/* Plays a step of seat 0 against a foe that does nothing, and words it. */
static struct step_words try_step(struct duel *view, enum action action)
{
    struct step_words step = {"", NULL};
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
    step.combo = turn->combo;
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
        words.warning = "wary: it may feint";
    else if (duel_is_steady(&view, 0))
        words.warning = "cannot be stunned";
    for (int i = 0; i < words.count; i++) {
        if (i < words.done)
            TEXT_FORMAT(words.step[i].text, "%s", action_names[tell->plan.steps[i]]);
        else
            words.step[i] = try_step(&view, tell->plan.steps[i]);
    }
    if (tell->next.count > 0)
        words.next_name = methods[tell->next.method].name;
    for (int i = 0; i < tell->next.count; i++)
        TEXT_APPEND(words.next_steps.text, "%s%s", i ? ", " : "",
                    action_names[tell->next.steps[i]]);
    return words;
}

/* What a step's combo does besides damage. It may be empty. */
static struct sentence describe_side_effects(const struct step_words *step)
{
    struct effects others = step->combo ? step->combo->effects : (struct effects){{0}};
    others.of[EFFECT_DAMAGE] = 0;
    return words_for_effects(&others, false);
}

struct sentence words_for_dangers(const struct plan_words *plan)
{
    struct sentence line = sentence_of("%s", plan->warning ? plan->warning : "");
    for (const struct step_words *step = plan->step; step < plan->step + plan->count; step++) {
        const struct sentence effects = describe_side_effects(step);
        if (!effects.text[0])
            continue;
        TEXT_APPEND(line.text, "%s", line.text[0] ? "; " : "");
        if (!text_same(step->combo->name, plan->name))
            TEXT_APPEND(line.text, "%.*s: ", CLIP(step->combo->name, 14));
        TEXT_APPEND(line.text, "%s", effects.text);
    }
    return line;
}

struct sentence words_for_plan(const struct plan_words *plan)
{
    struct sentence line = sentence_of("Its plan is %.*s", CLIP(plan->name, 40));
    if (plan->warning)
        TEXT_APPEND(line.text, " (%s)", plan->warning);
    for (int i = 0; i < plan->count; i++) {
        const struct step_words *step = &plan->step[i];
        const struct sentence effects = describe_side_effects(step);
        TEXT_APPEND(line.text, "%s %s%s%s", i ? "," : ":", i == plan->done ? "now " : "",
                    step->text, i < plan->done ? " (done)" : "");
        if (step->combo)
            TEXT_APPEND(line.text, " (the combo %.*s%s%s)", CLIP(step->combo->name, 30),
                        effects.text[0] ? ": " : "", effects.text);
    }
    if (plan->next_name)
        TEXT_APPEND(line.text, ". Then %.*s: %s", CLIP(plan->next_name, 40), plan->next_steps.text);
    TEXT_APPEND(line.text, ".");
    return line;
}

struct sentence words_for_break(const struct brain *brain, const struct broken_plan *broken,
                                enum owner owner)
{
    static const char *const reasons[] = {
        [BREAK_INTERRUPTED] = "is broken off for something more urgent",
        [BREAK_UNMET] = "is broken: it goes on only while ",
        [BREAK_ILLEGAL] = "is broken: it cannot take the next step",
        [BREAK_LOST_STEP] = "is broken by the stun",
        [BREAK_SURPRISED] = "is broken: it counted on another reply"};
    return sentence_of(
        "%.*s %s%s", CLIP(brain->domain.methods[broken->method].name, 40), reasons[broken->why],
        broken->why == BREAK_UNMET ? words_for_condition(broken->unmet, owner).text : "");
}
