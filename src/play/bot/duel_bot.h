/* The messages to and from a bot in a duel. */
#ifndef PLAY_BOT_DUEL_BOT_H
#define PLAY_BOT_DUEL_BOT_H

#include "duellist/tell.h"
#include "play/bot/bot.h"

/* A legal action for seat 0 of `view`, or ACTION_NONE if the bot forfeits. */
enum action duel_bot_choose(struct bot *bot, const struct duel *view, const struct tell *shown);

/* Parses a bot's answer. Returns FORFEIT_NONE if the word names a legal action. */
enum forfeit duel_bot_read(const char *word, const struct fighter *fighter, enum action *action);

/* Sends the result of a round. The bot is seat 0 of `after`. */
void duel_bot_round(struct bot *bot, int round, const struct duel *after, enum action mine,
                    enum action theirs);

/* What a duel adds to the `start` message of the bot in that seat. */
json_t *duel_bot_fighters(const struct duel *duel, int seat);

#endif
