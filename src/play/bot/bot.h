/*
 * An external bot: the messages of feint-bot(5), over a process. A bot that breaks the protocol
 * forfeits the game and is killed; the next game starts it again. The messages for each kind of
 * game are in duel_bot.h and skirmish_bot.h.
 */
#ifndef PLAY_BOT_BOT_H
#define PLAY_BOT_BOT_H

#include <jansson.h>

#include "duel/duel.h"
#include "play/bot/process.h"

enum { BOT_PROTOCOL = 1, BOT_DEFAULT_TIMEOUT = 2000 };

enum forfeit {
    FORFEIT_EXIT,
    FORFEIT_TIMEOUT,
    FORFEIT_NONSENSE,
    FORFEIT_ILLEGAL,
    FORFEIT_LONG_LINE,
    FORFEIT_NONE
};

enum { FORFEIT_REASONS = FORFEIT_NONE };

extern const char *const forfeit_names[FORFEIT_REASONS];

struct bot {
    const char *command;
    int timeout;             /* milliseconds for each answer */
    const atomic_bool *stop; /* ends any wait; may be NULL */
    struct process process;
    bool has_answered; /* since the process began */

    enum forfeit forfeit; /* of this game */
    bool cannot_start;
    struct error complaint; /* why it forfeited or could not start */
};

struct bot *bot_new(const char *command);
void bot_free(struct bot *bot);

/* Sends "start", running the process if need be. Releases `more`: extra keys, or NULL. */
void bot_begin(struct bot *bot, const struct rules *rules, int64_t game, struct dice dice, int seat,
               json_t *more);

/* Fails if the bot, which may be NULL, exited before its first answer. Call this after a forfeit,
 * and on failure end the program's command: such a game has no result. */
bool bot_could_start(const struct bot *bot, struct error *error);

/* Whether a bot's failure to answer counts as a forfeit: not if it could not start, or was cut off
 * because the program is stopping. `bot` is NULL in a replay, and the result is then true. */
bool bot_has_forfeited(const struct bot *bot);

/* Both release the message. If bot_send() fails, the bot forfeits when it is next asked. bot_ask()
 * reads the answer into `line`, as process_receive() does, and returns false on a forfeit. */
void bot_send(struct bot *bot, json_t *message);
bool bot_ask(struct bot *bot, json_t *message, char *line);

/* Makes the bot forfeit for a bad answer. `which` completes "it answered ..., which". */
void bot_reject_answer(struct bot *bot, enum forfeit reason, const char *answer, const char *which);

/* Sends "end", with the result for the bot in `seat`. */
void bot_end(struct bot *bot, enum verdict verdict, int seat);

#endif
