#include "ui/duel/coach_words.h"

static const double WORTH_NAMING = 0.005;

static void add_mix(struct sentence *line, struct reading left)
{
    for (int named = 0;; named++) {
        enum action most = 0;
        for (enum action action = 1; action < ACTION_NONE; action++)
            most = left.share[action] > left.share[most] ? action : most;
        if (left.share[most] < WORTH_NAMING)
            break;
        if (left.share[most] > 1 - WORTH_NAMING)
            TEXT_APPEND(line->text, "%s", action_titles[most]);
        else
            TEXT_APPEND(line->text, "%s %s %.0f%%", named ? "," : "Mix", action_names[most],
                        100 * left.share[most]);
        left.share[most] = 0;
    }
    TEXT_APPEND(line->text, ".");
}

static enum action likeliest_reply(const struct reading *reading)
{
    int most = 0;
    for (int column = 1; column < reading->advice.theirs.count; column++)
        most = reading->belief.share[column] > reading->belief.share[most] ? column : most;
    return reading->advice.theirs.action[most];
}

/* True when, for example, a stun is coming first and the player cannot block. */
static bool choices_are_equal(const struct reading *reading)
{
    const struct action_list *mine = &reading->advice.mine;
    for (int row = 0; row < mine->count; row++)
        if (reading->value[mine->action[row]] < reading->value[reading->best] - ADVICE_ROUNDING)
            return false;
    return true;
}

static struct sentence words_for_estimate(const struct reading *reading)
{
    enum action second = reading->best == ACTION_ATTACK ? ACTION_DEBUFF : ACTION_ATTACK;
    for (enum action action = 0; action < ACTION_NONE; action++)
        if (action != reading->best && reading->value[action] > reading->value[second])
            second = action;
    return sentence_of("Coach: %s. I estimate that you then win %.0f%%; after %s, %.0f%%.",
                       action_names[reading->best], 100 * reading->value[reading->best],
                       action_names[second], 100 * reading->value[second]);
}

struct sentence words_for_hint(const struct reading *reading, const struct tell *shown)
{
    if (reading->is_estimate)
        return words_for_estimate(reading);
    const double blind = 100 * reading->blind, read = 100 * reading->value[reading->best];
    const char *answer = action_names[reading->best];
    if (reading->basis == BASIS_TELL)
        return sentence_of(
            "Coach: it will %s, %s%s.\nThen you win %.0f%%; with no tell it would be %.0f%%.",
            action_capitals[shown->action], choices_are_equal(reading) ? "and " : "so ",
            choices_are_equal(reading) ? "no choice of yours is better than another" : answer, read,
            blind);
    if (reading->basis == BASIS_EXPECTS)
        return sentence_of(
            "Coach: it expects %s, and will probably %s. So %s%s.\nThen you win %.0f%%; "
            "with nothing to go by it would be %.0f%%.",
            action_capitals[shown->expects], action_names[likeliest_reply(reading)], answer,
            reading->best == shown->expects ? " all the same" : "", read, blind);
    struct sentence line =
        sentence_of("Coach: you win %.0f%%.%s\n", blind,
                    shown->doubtful ? " It is wary, so play as if it had no tell." : "");
    add_mix(&line, *reading);
    return line;
}

struct sentence words_for_reads(const struct review *review)
{
    return sentence_of("Reads: %d made, %d missed. Feints: %d landed.", review->reads_made,
                       review->reads_missed, review->feints);
}

struct sentence words_for_mistake(const struct mistake *mistake)
{
    const struct tell *shown = &mistake->shown;
    const struct grade *grade = &mistake->grade;
    struct sentence line = sentence_of("Round %d", mistake->round);
    if (shown->expects != ACTION_NONE)
        TEXT_APPEND(line.text, ", expecting %s", action_capitals[shown->expects]);
    else if (shown->action != ACTION_NONE)
        TEXT_APPEND(line.text, ", %stell %s", shown->doubtful ? "wary " : "",
                    action_capitals[shown->action]);
    TEXT_APPEND(line.text, ": %s left you %.0f%%, where %s gave %.0f%%.",
                action_names[mistake->chosen], 100 * grade->chosen, action_names[grade->better],
                100 * grade->best);
    return line;
}

struct sentence words_for_habit(const struct brain *brain, const struct habit *habit)
{
    const char *says = brain->domain.tasks[habit->link.task].says;
    struct sentence line = sentence_of("%s%s", says, says[0] ? ": " : "");
    for (int step = 0; step < habit->link.step_count; step++)
        TEXT_APPEND(line.text, "%s%s", step ? " then " : "",
                    action_capitals[habit->link.steps[step]]);
    TEXT_APPEND(line.text, ", %d times out of %d", habit->times, habit->occasions);
    return line;
}

struct sentence words_for_hints_left(int left)
{
    return left < 0 ? sentence_of("You have no hints left. The road has more to be earned.")
                    : sentence_of("That leaves you %d hint%s.", left, text_plural(left));
}
