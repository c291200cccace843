/*
 * An external duel bot: the protocol of feint-bot(5), over a process. A bot that breaks it forfeits
 * the game and is killed; the next game starts it again.
 */
#ifndef PLAY_BOT_H
#define PLAY_BOT_H

#include "duellist/tell.h"
#include "play/process.h"

enum { BOT_PROTOCOL = 1, BOT_USUAL_TIMEOUT = 2000 };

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

void bot_begin(struct bot *bot, const struct rules *rules, int64_t game, int seed);

/* Fails if the bot, which may be NULL, exited before its first answer. Whoever plays one asks this
 * after a forfeit, and then ends the command: such a game has no result. */
bool bot_could_start(const struct bot *bot, struct error *error);

/* A legal action for seat 0 of `view`, or ACTION_NONE if the bot forfeits. */
enum action bot_choose(struct bot *bot, const struct rules *rules, const struct duel *view,
                       const struct tell *shown);

/* The legal action that a line names; or ACTION_NONE, with the forfeit and the complaint set. */
enum action bot_read_answer(struct bot *bot, char *line, const struct rules *rules,
                            const struct fighter *fighter);

/* Tells it of a round, in which it was seat 0. */
void bot_round(struct bot *bot, int round, const struct duel *after, enum action mine,
               enum action theirs);

void bot_end(struct bot *bot, enum verdict verdict, int seat);

#endif
