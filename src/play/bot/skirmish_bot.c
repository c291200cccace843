#include "play/bot/skirmish_bot.h"

#include "play/bot/command_json.h"
#include "play/bot/view_json.h"

void skirmish_bot_begin(struct bot *bot, const struct view *view, const struct rules *rules,
                        int64_t game, struct dice dice)
{
    bot_begin(bot, rules, game, dice, view->side, json_of_field(view));
}

void skirmish_bot_send_events(struct bot *bot, const struct view *view)
{
    if (view->event_count > 0)
        bot_send(bot, json_pack("{ss si so}", "type", "events", "round", view->round, "events",
                                json_of_events(view)));
    if (view->verdict != VERDICT_OPEN)
        bot_end(bot, view->verdict, view->side);
}

bool skirmish_bot_choose(struct bot *bot, const struct view *view, struct search *reach,
                         struct unit_command *command)
{
    json_t *turn = json_pack("{ss}", "type", "turn");
    json_absorb(turn, json_of_position(view));
    json_absorb(turn, json_of_commands(view, reach));
    char line[PROCESS_LONGEST_LINE + 1];
    if (!bot_ask(bot, turn, line))
        return false;

    struct error why;
    const char *answer = text_trim(line);
    const enum forfeit fault = command_from_line(view, reach, answer, command, &why);
    if (fault != FORFEIT_NONE)
        bot_reject_answer(bot, fault, answer, why.text);
    return fault == FORFEIT_NONE;
}
