#include "play/bot/duel_bot.h"

#include "play/json.h"

json_t *duel_bot_fighters(const struct duel *duel, int seat)
{
    return json_pack("{s{so so}}", "fighters", "me",
                     json_of_build(duel->build[seat], duel->fighter[seat].rules), "foe",
                     json_of_build(duel->build[!seat], duel->fighter[!seat].rules));
}

/* The steps taken of each combo, in the order of the `start` message. */
static json_t *json_of_progress(const struct duel *view, int seat)
{
    json_t *list = json_array();
    for (int i = 0; view->build[seat] && i < view->build[seat]->combo_count; i++)
        json_array_append_new(
            list, json_integer(combo_progress(&view->build[seat]->combos[i], view->recent[seat])));
    return list;
}

static json_t *turn_message(const struct duel *view, const struct tell *shown)
{
    const struct action_list choices = duel_choices(&view->fighter[0]);
    json_t *legal = json_array();
    for (int i = 0; i < choices.count; i++)
        json_array_append_new(legal, json_of_action(choices.action[i]));
    return json_pack("{ss si sb so so so so so sb so so s{so so}}", "type", "turn", "round",
                     view->round, "first", view->first == 0, "me",
                     json_of_fighter(&view->fighter[0]), "foe", json_of_fighter(&view->fighter[1]),
                     "foe_last", json_of_action(view->last[1]), "legal", legal, "tell",
                     json_of_action(shown->action), "wary", shown->doubtful, "expects",
                     json_of_action(shown->expects), "plan", json_of_plan(shown), "progress", "me",
                     json_of_progress(view, 0), "foe", json_of_progress(view, 1));
}

enum forfeit duel_bot_read(const char *word, const struct fighter *fighter, enum action *action)
{
    const int found = names_find(ACTION_NAMES, word);
    if (found < 0)
        return FORFEIT_NONSENSE;
    *action = (enum action)found;
    return duel_refusal(fighter, *action) == REFUSAL_NONE ? FORFEIT_NONE : FORFEIT_ILLEGAL;
}

enum action duel_bot_choose(struct bot *bot, const struct duel *view, const struct tell *shown)
{
    char line[PROCESS_LONGEST_LINE + 1];
    writer_value(&bot->outbox, NULL, turn_message(view, shown));
    if (!bot_ask(bot, line))
        return ACTION_NONE;

    enum action action = ACTION_NONE;
    const char *word = text_trim(line);
    const enum forfeit fault = duel_bot_read(word, &view->fighter[0], &action);
    if (fault == FORFEIT_NONE)
        return action;
    bot_reject_answer(bot, fault, word,
                      fault == FORFEIT_NONSENSE ? "is no action" : "is not legal now");
    return ACTION_NONE;
}

void duel_bot_round(struct bot *bot, int round, const struct duel *after, enum action mine,
                    enum action theirs)
{
    writer_value(&bot->outbox, NULL,
                 json_pack("{ss si s{so so} so so}", "type", "round", "round", round, "actions",
                           "me", json_of_action(mine), "foe", json_of_action(theirs), "me",
                           json_of_fighter(&after->fighter[0]), "foe",
                           json_of_fighter(&after->fighter[1])));
    bot_tell(bot);
}
