#include "ui/duel/lessons.h"

#include <assert.h>

#include "play/players/learner.h"
#include "ui/duel/help_words.h"
#include "ui/term/key_labels.h"

enum { YOU, FOE };

/* One entry for each round. The last blow ends the duel. */
static const struct staged_round {
    int first;
    enum action yours;
    const char *text;
} script[] = {
    {YOU, ACTION_CHARGE,
     "Welcome. Each round you both choose in secret, and the turns then play out one at a time. "
     "Bring its health to 0 to win. A plain attack is only 4, but a charge makes the next one 12, "
     "and two make it 20."},
    {YOU, ACTION_DEBUFF,
     "It has charged too. Blunt it: a debuff halves its attacks for three turns, and passes "
     "through a block."},
    {FOE, ACTION_ATTACK,
     "It blocked, and nobody can block twice running, so now is the time to strike. On the right, "
     "see it store each plan that it makes."},
    {FOE, ACTION_STUN,
     "That bar is its TELL: a stored plan fits, so it will CHARGE again. You are 2nd, so a stun "
     "will knock that charge out and cost it the next round. (Were you 1st, a stun would cancel "
     "this round's move.)"},
    {YOU, ACTION_HEAL,
     "It is stunned, so this round is free. You have two heals for the whole duel, each a quarter "
     "of your health."},
    {YOU, ACTION_ATTACK,
     "The same tell, from the marked line on the right. This time you are 1st, and it will not be "
     "guarding, so the hit is free. Beside each move is just what it will come to."},
    {FOE, ACTION_BLOCK,
     "A new tell: ATTACK. Every tell has a counter. A block always goes first, and a parried "
     "attack gives YOU a charge."},
    {YOU, ACTION_CHARGE,
     "You are charged, but its tell is BLOCK: an attack would only be parried. Let it waste its "
     "block while you grow stronger."},
    {YOU, ACTION_ATTACK,
     "It cannot block now, and you have read it three times running. Finish it."},
};

/* The same for the duel between builds. */
static const struct staged_round plans_script[] = {
    {YOU, ACTION_ATTACK,
     "A foe plans several moves at once. Only the first step of a new plan is hidden."},
    {FOE, ACTION_ATTACK,
     "The band is its PLAN: a jab for 3, and then 12. You cannot block twice running, so take the "
     "jab."},
    {FOE, ACTION_BLOCK,
     "Here it comes, and your guard is ready. A block also begins your own COMBO, Riposte: see the "
     "right."},
    {YOU, ACTION_ATTACK,
     "Riposte is block, attack, attack, and its last step deals 6 more. Take the second step."},
    {YOU, ACTION_CHARGE,
     "It has seen your combo coming, and will guard. Do something else, and that is a FEINT."},
    {YOU, ACTION_ATTACK,
     "Riposte is still ready, you are charged, and its guard is resting. Finish it."},
};

struct lesson lesson_stage(struct duel_game *game)
{
    struct duel *duel = &game->duel;
    const bool is_standard = duel_is_standard(duel);
    assert(duel->round <= (is_standard ? COUNT_OF(script) : COUNT_OF(plans_script)));
    const struct staged_round *round =
        is_standard ? &script[duel->round - 1] : &plans_script[duel->round - 1];
    if (duel->first != round->first || duel->roll[YOU] == duel->roll[FOE]) {
        duel->first = round->first;
        duel->roll[round->first] = 5;
        duel->roll[!round->first] = 2;
    }
    struct lesson lesson = {.advised = {1, {round->yours}}};
    TEXT_FORMAT(lesson.text, "%s%cPress %s to %s.", round->text, is_standard ? '\n' : ' ',
                key_label_of('1' + (int)round->yours).text, action_names[round->yours]);
    return lesson;
}

static void advise(struct lesson *lesson, const struct duel_game *game, enum action action)
{
    if (duel_refusal(&game->duel.fighter[YOU], action) != REFUSAL_NONE)
        return;
    TEXT_APPEND(lesson->text, "%s %s (%d)", lesson->advised.count ? " or" : "",
                action_names[action], action + 1);
    lesson->advised.action[lesson->advised.count++] = action;
}

struct lesson lesson_advise(const struct duel_game *game)
{
    const enum action tell = duel_game_tell(game, FOE).action;
    const bool first = game->duel.first == YOU;
    struct lesson lesson = {.text = ""};
    words_for_counters(lesson.text, sizeof lesson.text);
    if (tell == ACTION_NONE) {
        TEXT_APPEND(lesson.text, "Now it %s, so",
                    game->duel.fighter[FOE].stunned ? "is stunned" : "has no tell");
        advise(&lesson, game, ACTION_ATTACK);
        advise(&lesson, game, ACTION_CHARGE);
    } else {
        const enum action counter = learner_counter(tell, first);
        TEXT_APPEND(lesson.text, "Now it will %s and you are %s", action_capitals[tell],
                    first ? "1st" : "2nd");
        if (duel_refusal(&game->duel.fighter[YOU], counter) == REFUSAL_NONE) {
            TEXT_APPEND(lesson.text, ", so");
            advise(&lesson, game, counter);
        } else {
            TEXT_APPEND(lesson.text, ", but you cannot %s. So", action_names[counter]);
            advise(&lesson, game, tell == ACTION_BLOCK ? ACTION_DEBUFF : ACTION_ATTACK);
        }
    }
    TEXT_APPEND(lesson.text, ".");
    return lesson;
}
