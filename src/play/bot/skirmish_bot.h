/* The messages to and from a bot in a skirmish. They are made from its side's view alone. */
#ifndef PLAY_BOT_SKIRMISH_BOT_H
#define PLAY_BOT_SKIRMISH_BOT_H

#include "army/army.h"
#include "play/bot/bot.h"

/* Each takes the army of the bot's side, which has its view and keeps track of its squads. */
void skirmish_bot_begin(struct bot *bot, const struct army *army, const struct rules *rules,
                        int64_t game, struct dice dice);

/* Call after every step. Sends the events that the side saw, and the result if the game is over. */
void skirmish_bot_send_events(struct bot *bot, const struct army *army);

/* Writes the message that asks for the actor's command, without its newline, to the outbox. */
void skirmish_bot_write_turn(struct bot *bot, const struct army *army);

/* A legal command for the view's actor. False if the bot forfeits. */
bool skirmish_bot_choose(struct bot *bot, const struct army *army, struct unit_command *command);

#endif
