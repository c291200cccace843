#include "play/bot.h"

#include <stdlib.h>
#include <string.h>

#include "play/json.h"

enum { FAREWELL_MILLISECONDS = 250 };

const char *const forfeit_names[] = {"exit", "timeout", "nonsense", "illegal", "long_line"};

struct bot *bot_new(const char *command)
{
    struct bot *bot = NEW(struct bot, 1);
    bot->command = command;
    bot->timeout = BOT_USUAL_TIMEOUT;
    return bot;
}

void bot_free(struct bot *bot)
{
    if (bot)
        process_stop(&bot->process, patience_new(FAREWELL_MILLISECONDS, NULL));
    free(bot);
}

/* The complaint is already begun. */
static void forfeit(struct bot *bot, enum forfeit reason)
{
    const int status = process_stop(&bot->process, patience_new(0, NULL));
    bot->forfeit = reason;
    /* One that only seemed late may have exited, and left its output open in a child. */
    const bool exited = reason == FORFEIT_EXIT || (reason == FORFEIT_TIMEOUT && status >= 0);
    bot->cannot_start = exited && !bot->has_answered;
    if (status >= 0 && (reason == FORFEIT_EXIT || bot->cannot_start))
        error_format(&bot->complaint, "it exited with status %d", status);

    const char *words = text_trim(bot->process.last_words);
    const char *last_line = strrchr(words, '\n');
    if (words[0])
        TEXT_APPEND(bot->complaint.text, "; its last words were: %s",
                    last_line ? last_line + 1 : words);
}

static bool went_well(struct bot *bot, enum process_result result)
{
    switch (result) {
    case PROCESS_OK:
        return true;
    case PROCESS_ENDED:
        error_format(&bot->complaint, "it exited");
        forfeit(bot, FORFEIT_EXIT);
        break;
    case PROCESS_LATE:
        error_format(&bot->complaint, "it took more than %d ms", bot->timeout);
        forfeit(bot, FORFEIT_TIMEOUT);
        break;
    case PROCESS_LINE_TOO_LONG:
        error_format(&bot->complaint, "it sent a line past the limit of 4 KiB");
        forfeit(bot, FORFEIT_LONG_LINE);
        break;
    }
    return false;
}

/* Releases the message. */
static bool send_message(struct bot *bot, json_t *message, struct patience *patience)
{
    char *line = json_dumps(message, 0);
    const bool told =
        bot->process.pid && went_well(bot, process_send(&bot->process, line, patience));
    free(line);
    json_decref(message);
    return told;
}

void bot_begin(struct bot *bot, const struct rules *rules, int64_t game, int seed)
{
    bot->forfeit = FORFEIT_NONE;
    if (!bot->process.pid) {
        bot->has_answered = false;
        bot->cannot_start = !process_start(&bot->process, bot->command, &bot->complaint);
        bot->forfeit = bot->cannot_start ? FORFEIT_EXIT : FORFEIT_NONE;
    }
    struct patience patience = patience_new(bot->timeout, bot->stop);
    send_message(bot,
                 json_pack("{ss si sI si so}", "type", "start", "protocol", BOT_PROTOCOL, "game",
                           (json_int_t)game, "seed", seed, "rules", json_of_rules(rules)),
                 &patience);
}

bool bot_could_start(const struct bot *bot, struct error *error)
{
    return !bot || !bot->cannot_start ||
           error_set(error, "cannot start the bot '%.200s': %.400s", bot->command,
                     bot->complaint.text);
}

static json_t *turn_message(const struct rules *rules, const struct duel *view,
                            const struct tell *shown)
{
    const struct action_list choices = duel_choices(rules, &view->fighter[0]);
    json_t *legal = json_array();
    for (int i = 0; i < choices.count; i++)
        json_array_append_new(legal, json_of_action(choices.action[i]));
    return json_pack("{ss si sb so so so so so sb so}", "type", "turn", "round", view->round,
                     "first", view->first == 0, "me", json_of_fighter(&view->fighter[0]), "foe",
                     json_of_fighter(&view->fighter[1]), "foe_last", json_of_action(view->last[1]),
                     "legal", legal, "tell", json_of_action(shown->action), "wary", shown->doubtful,
                     "expects", json_of_action(shown->expects));
}

enum action bot_read_answer(struct bot *bot, char *line, const struct rules *rules,
                            const struct fighter *fighter)
{
    const char *word = text_trim(line);
    const int action = names_find(ACTION_NAMES, word);
    if (action >= 0 && duel_refusal(rules, fighter, (enum action)action) == REFUSAL_NONE)
        return (enum action)action;
    error_format(&bot->complaint, "it answered '%.60s', which is %s", word,
                 action < 0 ? "no action" : "not legal now");
    bot->forfeit = action < 0 ? FORFEIT_NONSENSE : FORFEIT_ILLEGAL;
    return ACTION_NONE;
}

enum action bot_choose(struct bot *bot, const struct rules *rules, const struct duel *view,
                       const struct tell *shown)
{
    struct patience patience = patience_new(bot->timeout, bot->stop);
    char line[PROCESS_LONGEST_LINE + 1];
    if (!send_message(bot, turn_message(rules, view, shown), &patience) ||
        !went_well(bot, process_receive(&bot->process, line, &patience)))
        return ACTION_NONE;

    bot->has_answered = true;
    const enum action action = bot_read_answer(bot, line, rules, &view->fighter[0]);
    if (action == ACTION_NONE)
        forfeit(bot, bot->forfeit);
    return action;
}

void bot_round(struct bot *bot, int round, const struct duel *after, enum action mine,
               enum action theirs)
{
    struct patience patience = patience_new(bot->timeout, bot->stop);
    send_message(bot,
                 json_pack("{ss si s{so so} so so}", "type", "round", "round", round, "actions",
                           "me", json_of_action(mine), "foe", json_of_action(theirs), "me",
                           json_of_fighter(&after->fighter[0]), "foe",
                           json_of_fighter(&after->fighter[1])),
                 &patience);
}

void bot_end(struct bot *bot, enum verdict verdict, int seat)
{
    const char *result = verdict == VERDICT_DRAW ? "draw" : (int)verdict == seat ? "win" : "loss";
    struct patience patience = patience_new(bot->timeout, bot->stop);
    send_message(bot, json_pack("{ss ss}", "type", "end", "result", result), &patience);
}
