/*
 * An external bot: the messages of feint-bot(5), over a process. A bot that breaks the protocol
 * forfeits the game and is killed; the next game starts it again. The messages for each kind of
 * game are in duel_bot.h and skirmish_bot.h.
 */
#ifndef PLAY_BOT_BOT_H
#define PLAY_BOT_BOT_H

#include <jansson.h>

#include "duel/duel.h"
#include "play/bot/json_writer.h"
#include "play/bot/lists.h"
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

/* What is known of a bot's command, from all the processes and threads that have run it. A zeroed
 * one is new, and gives up on a command that fails its first start. */
struct conduct {
    int spare_starts;         /* how many more may fail, in case it is crashing only by chance */
    bool forbids_floods;      /* otherwise lines that come early are taken as later answers */
    atomic_int failed_starts; /* exits that came before any answer */
    atomic_bool has_answered;
    atomic_bool is_dropped; /* it kept timing out, so it forfeits every game without being run */
};

static inline bool conduct_never_started(const struct conduct *conduct)
{
    return conduct->failed_starts > 0 && !conduct->has_answered;
}

struct bot {
    const char *command;
    int timeout;             /* milliseconds for each answer */
    const atomic_bool *stop; /* ends any wait; may be NULL */
    struct process process;
    struct json_writer outbox; /* messages that have yet to be sent */
    unsigned declined;         /* the lists that this process does not want */

    struct conduct *conduct; /* `own_conduct`, unless the caller gives it one to share */
    struct conduct own_conduct;
    int timeouts; /* games in a row that it lost on time */

    enum forfeit forfeit; /* of this game */
    bool has_answered;    /* in this game */
    bool sits_out;        /* this game, because it was dropped */
    bool cannot_start;
    struct error complaint; /* why it forfeited or could not start */
};

struct bot *bot_new(const char *command);
void bot_free(struct bot *bot);

/* Sends "start", running the process if need be. Releases `more`: extra keys, or NULL. */
void bot_begin(struct bot *bot, const struct rules *rules, int64_t game, struct dice dice, int seat,
               json_t *more);

/* Fails if the bot, which may be NULL, has never answered and has used up its starts. Call this
 * after a forfeit, and on failure end the program's command: such a game has no result. */
bool bot_could_start(const struct bot *bot, struct error *error);

/* Fails, with the message that bot_could_start() gives. */
bool bot_cannot_start(const char *command, const struct error *why, struct error *error);

/* Whether a bot's failure to answer counts as a forfeit: not if it could not start, or was cut off
 * because the program is stopping. `bot` is NULL in a replay, and the result is then true. */
bool bot_has_forfeited(const struct bot *bot);

/* Each ends the message that was written to the outbox. bot_tell() may hold it back, to go with the
 * next question, so that the bot is woken only once; if sending fails, the bot forfeits when it is
 * next asked. bot_ask() reads the answer into `line`, as process_receive() does, and returns false
 * on a forfeit. */
void bot_tell(struct bot *bot);
bool bot_ask(struct bot *bot, char *line);

/* Makes the bot forfeit for a bad answer. `which` completes "it answered ..., which". */
void bot_reject_answer(struct bot *bot, enum forfeit reason, const char *answer, const char *which);

/* Sends "end", with the result for the bot in `seat` and the reason why the game ended. */
void bot_end(struct bot *bot, enum verdict verdict, int seat, const char *reason);

#endif
