/*
 * An external bot: the messages of feint-bot(5), over a process. A bot that breaks the protocol
 * forfeits the game and is killed; the next game starts it again. What is said in each kind of game
 * is in duel_bot.h and skirmish_bot.h.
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
    struct error complaint; /* says why, for either of those */
};

struct bot *bot_new(const char *command);
void bot_free(struct bot *bot);

/* `more` has further keys for the message, and is released; or is NULL. */
void bot_begin(struct bot *bot, const struct rules *rules, int64_t game, struct dice dice, int seat,
               json_t *more);

/* Fails if the bot, which may be NULL, exited before its first answer. Whoever plays one asks this
 * after a forfeit, and then ends the command: such a game has no result. */
bool bot_could_start(const struct bot *bot, struct error *error);

/* Of a bot that gave no answer: false if it never started, or was cut off as the program stops. It
 * is NULL in a replay. */
bool bot_has_forfeited(const struct bot *bot);

/* Both release the message. A bot that fails as it is told something forfeits when next asked.
 * `line` is as for process_receive(). */
void bot_send(struct bot *bot, json_t *message);
bool bot_ask(struct bot *bot, json_t *message, char *line);

/* It forfeits for its answer. `which` goes on "it answered ..., which". */
void bot_reject_answer(struct bot *bot, enum forfeit reason, const char *answer, const char *which);

void bot_end(struct bot *bot, enum verdict verdict, int seat);

#endif
