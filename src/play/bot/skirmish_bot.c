#include "play/bot/skirmish_bot.h"

#include "play/bot/command_json.h"
#include "play/bot/view_json.h"

void skirmish_bot_begin(struct bot *bot, const struct army *army, const struct rules *rules,
                        int64_t game, struct dice dice)
{
    const struct view *view = army->intel.view;
    json_t *field = json_of_field(view);
    json_object_set_new(field, "squads", json_of_squads(army));
    bot_begin(bot, rules, game, dice, view->side, field);
}

void skirmish_bot_send_events(struct bot *bot, const struct army *army)
{
    const struct view *view = army->intel.view;
    struct json_writer *out = &bot->outbox;
    if (view->event_count > 0 && bot_list_is_wanted(bot->declined, LIST_EVENTS)) {
        writer_open(out, NULL, '{');
        writer_text(out, "type", "events");
        writer_int(out, "round", view->round);
        write_events(out, "events", view);
        writer_close(out, '}');
        bot_tell(bot);
    }
    if (view->verdict != VERDICT_OPEN)
        bot_end(bot, view->verdict, view->side, ending_names[view->ending]);
}

void skirmish_bot_write_turn(struct bot *bot, const struct army *army)
{
    struct json_writer *out = &bot->outbox;
    writer_open(out, NULL, '{');
    writer_text(out, "type", "turn");
    write_position(out, army, bot->declined);
    write_commands(out, army->intel.view, &army->intel.pathfinder->reach, bot->declined);
    writer_close(out, '}');
}

bool skirmish_bot_choose(struct bot *bot, const struct army *army, struct unit_command *command)
{
    char line[PROCESS_LONGEST_LINE + 1];
    skirmish_bot_write_turn(bot, army);
    if (!bot_ask(bot, line))
        return false;

    struct error why;
    const char *answer = text_trim(line);
    const enum forfeit fault =
        command_from_line(army->intel.view, &army->intel.pathfinder->reach, answer, command, &why);
    if (fault != FORFEIT_NONE)
        bot_reject_answer(bot, fault, answer, why.text);
    return fault == FORFEIT_NONE;
}
