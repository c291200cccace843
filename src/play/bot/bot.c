#include "play/bot/bot.h"

#include <stdlib.h>
#include <string.h>

#include "play/json.h"

enum { EXIT_GRACE_MILLISECONDS = 250, MOST_HELD_BYTES = 32768 };

/* The timeouts in a row for which a bot is dropped: if it has never answered, and if it has. */
enum { MOST_SILENT_TIMEOUTS = 3, MOST_TIMEOUTS = 6 };

const char *const forfeit_names[] = {"exit", "timeout", "nonsense", "illegal", "long_line"};

struct bot *bot_new(const char *command)
{
    struct bot *bot = NEW(struct bot, 1);
    bot->command = command;
    bot->timeout = BOT_DEFAULT_TIMEOUT;
    bot->conduct = &bot->own_conduct;
    return bot;
}

void bot_free(struct bot *bot)
{
    if (!bot)
        return;
    process_stop(&bot->process, countdown_new(EXIT_GRACE_MILLISECONDS, NULL));
    writer_free(&bot->outbox);
    free(bot);
}

static void note_exit(struct bot *bot)
{
    struct conduct *conduct = bot->conduct;
    bot->cannot_start = !conduct->has_answered && ++conduct->failed_starts > conduct->spare_starts;
}

static void note_timeout(struct bot *bot)
{
    struct conduct *conduct = bot->conduct;
    if (!conduct->has_answered)
        TEXT_APPEND(bot->complaint.text, ", and has never answered: is its output flushed?");
    if (++bot->timeouts >= (conduct->has_answered ? MOST_TIMEOUTS : MOST_SILENT_TIMEOUTS))
        conduct->is_dropped = true;
}

/* Kills the bot, and adds its exit status and last line of stderr to the caller's complaint. */
static void forfeit(struct bot *bot, enum forfeit reason)
{
    /* A bot that timed out may in fact have exited, leaving its output open in a child. That is
     * asked first, since any bot may exit once its input is closed. */
    const bool exited =
        reason == FORFEIT_EXIT || (reason == FORFEIT_TIMEOUT && process_has_exited(&bot->process));
    const int status = process_stop(&bot->process, countdown_new(0, NULL));
    bot->forfeit = reason;
    if (exited)
        note_exit(bot);
    if (reason != FORFEIT_TIMEOUT)
        bot->timeouts = 0;
    else if (!(bot->stop && *bot->stop))
        note_timeout(bot);
    if (exited && status >= 0)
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

/* Sends all that is in the outbox, and starts the countdown. */
static bool send_messages(struct bot *bot, struct countdown *countdown)
{
    const size_t size = bot->outbox.size;
    bot->outbox.size = 0;
    *countdown = countdown_new(bot->timeout, bot->stop);
    return bot->process.pid &&
           check_result(bot, process_send(&bot->process, bot->outbox.text, size, countdown));
}

static void send_now(struct bot *bot, json_t *message)
{
    writer_value(&bot->outbox, NULL, message);
    writer_end_line(&bot->outbox);
    send_messages(bot, &(struct countdown){0});
}

void bot_tell(struct bot *bot)
{
    writer_end_line(&bot->outbox);
    if (bot->outbox.size > MOST_HELD_BYTES)
        send_messages(bot, &(struct countdown){0});
}

/* Reads past any lines that decline lists. */
static bool receive_answer(struct bot *bot, char *line, struct countdown *countdown)
{
    while (check_result(bot, process_receive(&bot->process, line, countdown))) {
        struct error why;
        const enum declining declining = bot_lists_read(line, &bot->declined, &why);
        if (declining == DECLINING_FAULTY) {
            bot_reject_answer(bot, FORFEIT_NONSENSE, line, why.text);
            return false;
        }
        if (bot->conduct->forbids_floods && process_is_flooding(&bot->process)) {
            bot_reject_answer(bot, FORFEIT_NONSENSE, line,
                              "came in a flood of lines that were not asked for");
            return false;
        }
        if (declining == DECLINING_NOTHING)
            return true;
        if (countdown->left <= 0)
            return check_result(bot, PROCESS_TIMED_OUT);
    }
    return false;
}

bool bot_ask(struct bot *bot, char *line)
{
    struct countdown countdown;
    writer_end_line(&bot->outbox);
    if (!send_messages(bot, &countdown) || !receive_answer(bot, line, &countdown))
        return false;
    bot->has_answered = true;
    bot->conduct->has_answered = true;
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
    bot->has_answered = bot->cannot_start = false;
    bot->sits_out = bot->conduct->is_dropped;
    if (bot->sits_out) {
        process_stop(&bot->process, countdown_new(0, NULL));
        bot->forfeit = FORFEIT_TIMEOUT;
        error_format(&bot->complaint, "it was dropped for timing out again and again");
    } else if (!bot->process.pid) {
        bot->declined = 0;
        bot->cannot_start = !process_start(&bot->process, bot->command, &bot->complaint);
        bot->forfeit = bot->cannot_start ? FORFEIT_EXIT : FORFEIT_NONE;
    }
    struct rng rng = dice_stream(dice, 0, STREAM_MIND + seat);
    json_t *start = json_pack("{ss si sI si so}", "type", "start", "protocol", BOT_PROTOCOL, "game",
                              (json_int_t)game, "seed", rng_below(&rng, INT32_MAX), "rules",
                              json_of_rules(rules));
    json_absorb(start, more);
    send_now(bot, start);
}

bool bot_cannot_start(const char *command, const struct error *why, struct error *error)
{
    return error_set(error, "cannot start the bot '%.*s': %.*s", CLIP(command, 200),
                     CLIP(why->text, 400));
}

bool bot_could_start(const struct bot *bot, struct error *error)
{
    return !bot || !bot->cannot_start || bot_cannot_start(bot->command, &bot->complaint, error);
}

bool bot_has_forfeited(const struct bot *bot)
{
    return !bot || !(bot->cannot_start || (bot->stop && *bot->stop));
}

void bot_end(struct bot *bot, enum verdict verdict, int seat, const char *reason)
{
    const char *result = verdict == VERDICT_DRAW ? "draw" : (int)verdict == seat ? "win" : "loss";
    send_now(bot, json_pack("{ss ss ss}", "type", "end", "result", result, "reason", reason));
    if (bot->has_answered && bot->forfeit == FORFEIT_NONE)
        bot->timeouts = 0;
}
