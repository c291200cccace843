/* A unit's commands as the JSON of feint-bot(5): all that the view's actor may be given, and the
 * one that a bot answers with. `reach` is a search on the view's map, for these to use. */
#ifndef PLAY_BOT_COMMAND_JSON_H
#define PLAY_BOT_COMMAND_JSON_H

#include "play/bot/bot.h"
#include "play/json.h"
#include "skirmish/view.h"

/* The keys "legal" and "throws". */
json_t *json_of_commands(const struct view *view, struct search *reach);

/* FORFEIT_NONE if the line is a legal command. Otherwise `why` follows "it answered ..., which". */
enum forfeit command_from_line(const struct view *view, struct search *reach, const char *line,
                               struct unit_command *command, struct error *why);

#endif
