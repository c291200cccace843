/* What is said to a bot in a skirmish. All of it comes from its side's view. */
#ifndef PLAY_BOT_SKIRMISH_BOT_H
#define PLAY_BOT_SKIRMISH_BOT_H

#include "play/bot/bot.h"
#include "skirmish/view.h"

void skirmish_bot_begin(struct bot *bot, const struct view *view, const struct rules *rules,
                        int64_t game, struct dice dice);

/* After every step: what its side saw happen, and the end. */
void skirmish_bot_send_events(struct bot *bot, const struct view *view);

/* A legal command for the view's actor. False if the bot forfeits. `reach` is scratch. */
bool skirmish_bot_choose(struct bot *bot, const struct view *view, struct search *reach,
                         struct unit_command *command);

#endif
