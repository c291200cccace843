/* The messages to and from a bot in a skirmish. They are made from its side's view alone. */
#ifndef PLAY_BOT_SKIRMISH_BOT_H
#define PLAY_BOT_SKIRMISH_BOT_H

#include "play/bot/bot.h"
#include "skirmish/view.h"

void skirmish_bot_begin(struct bot *bot, const struct view *view, const struct rules *rules,
                        int64_t game, struct dice dice);

/* Call after every step. Sends the events that the side saw, and the result if the game is over. */
void skirmish_bot_send_events(struct bot *bot, const struct view *view);

/* A legal command for the view's actor. False if the bot forfeits. `reach` is scratch. */
bool skirmish_bot_choose(struct bot *bot, const struct view *view, struct search *reach,
                         struct unit_command *command);

#endif
