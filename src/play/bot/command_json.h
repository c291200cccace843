/* Unit commands as the JSON of feint-bot(5): listing the legal ones for the view's actor, and
 * parsing a bot's answer. `reach` is scratch space for a search on the view's map. */
#ifndef PLAY_BOT_COMMAND_JSON_H
#define PLAY_BOT_COMMAND_JSON_H

#include "play/bot/bot.h"
#include "play/json.h"
#include "skirmish/view.h"

/* Writes the keys "legal" and "throws", unless they are among the lists that are `declined`. */
void write_commands(struct json_writer *out, const struct view *view, struct search *reach,
                    unsigned declined);

/* Returns FORFEIT_NONE for a legal command. Otherwise `why` completes "it answered ..., which". */
enum forfeit command_from_line(const struct view *view, struct search *reach, const char *line,
                               struct unit_command *command, struct error *why);

#endif
