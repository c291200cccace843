#include "play/bot/bot.h"

#include <stdlib.h>
#include <string.h>

#include "play/json.h"

enum { EXIT_GRACE_MILLISECONDS = 250 };

const char *const forfeit_names[] = {"exit", "timeout", "nonsense", "illegal", "long_line"};

struct bot *bot_new(const char *command)
{
    struct bot *bot = NEW(struct bot, 1);
    bot->command = command;
    bot->timeout = BOT_DEFAULT_TIMEOUT;
    return bot;
}

void bot_free(struct bot *bot)
{
    if (bot)
        process_stop(&bot->process, countdown_new(EXIT_GRACE_MILLISECONDS, NULL));
    free(bot);
}

/* Kills the bot, and adds its exit status and last line of stderr to the caller's complaint. */
static void forfeit(struct bot *bot, enum forfeit reason)
{
    const int status = process_stop(&bot->process, countdown_new(0, NULL));
    bot->forfeit = reason;
    /* A bot that timed out may in fact have exited, leaving its output open in a child. */
    const bool exited = reason == FORFEIT_EXIT || (reason == FORFEIT_TIMEOUT && status >= 0);
    bot->cannot_start = exited && !bot->has_answered;
    if (status >= 0 && (reason == FORFEIT_EXIT || bot->cannot_start))
        error_format(&bot->complaint, "it exited with status %d", status);

    const char *tail = text_trim(bot->process.stderr_tail);
    const char *last_line = strrchr(tail, '\n');
    if (tail[0])
        TEXT_APPEND(bot->complaint.text, "; its last words were: %s",
                    last_line ? last_line + 1 : tail);
}

/* Returns true for PROCESS_OK. Any other result makes the bot forfeit. */
static bool check_result(struct bot *bot, enum process_result result)
{
    switch (result) {
    case PROCESS_OK:
        return true;
    case PROCESS_ENDED:
        error_format(&bot->complaint, "it exited");
        forfeit(bot, FORFEIT_EXIT);
        break;
    case PROCESS_TIMED_OUT:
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

/* Sends and releases the message. The countdown starts after the message is serialised. */
static bool send_message(struct bot *bot, json_t *message, struct countdown *countdown)
{
    char *line = json_dumps(message, 0);
    json_decref(message);
    *countdown = countdown_new(bot->timeout, bot->stop);
    const bool sent =
        bot->process.pid && check_result(bot, process_send(&bot->process, line, countdown));
    free(line);
    return sent;
}

void bot_send(struct bot *bot, json_t *message)
{
    send_message(bot, message, &(struct countdown){0});
}

bool bot_ask(struct bot *bot, json_t *message, char *line)
{
    struct countdown countdown;
    if (!send_message(bot, message, &countdown) ||
        !check_result(bot, process_receive(&bot->process, line, &countdown)))
        return false;
    bot->has_answered = true;
    return true;
}

void bot_reject_answer(struct bot *bot, enum forfeit reason, const char *answer, const char *which)
{
    error_format(&bot->complaint, "it answered '%.*s', which %.*s", CLIP(answer, 80),
                 CLIP(which, 200));
    forfeit(bot, reason);
}

void bot_begin(struct bot *bot, const struct rules *rules, int64_t game, struct dice dice, int seat,
               json_t *more)
{
    bot->forfeit = FORFEIT_NONE;
    if (!bot->process.pid) {
        bot->has_answered = false;
        bot->cannot_start = !process_start(&bot->process, bot->command, &bot->complaint);
        bot->forfeit = bot->cannot_start ? FORFEIT_EXIT : FORFEIT_NONE;
    }
    struct rng rng = dice_stream(dice, 0, STREAM_MIND + seat);
    json_t *start = json_pack("{ss si sI si so}", "type", "start", "protocol", BOT_PROTOCOL, "game",
                              (json_int_t)game, "seed", rng_below(&rng, INT32_MAX), "rules",
                              json_of_rules(rules));
    json_absorb(start, more);
    bot_send(bot, start);
}

bool bot_could_start(const struct bot *bot, struct error *error)
{
    return !bot || !bot->cannot_start ||
           error_set(error, "cannot start the bot '%.*s': %.*s", CLIP(bot->command, 200),
                     CLIP(bot->complaint.text, 400));
}

bool bot_has_forfeited(const struct bot *bot)
{
    return !bot || !(bot->cannot_start || (bot->stop && *bot->stop));
}

void bot_end(struct bot *bot, enum verdict verdict, int seat)
{
    const char *result = verdict == VERDICT_DRAW ? "draw" : (int)verdict == seat ? "win" : "loss";
    bot_send(bot, json_pack("{ss ss}", "type", "end", "result", result));
}
