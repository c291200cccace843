/* A list of the commands that are worth considering for a unit in an encounter. */
#ifndef SKIRMISH_COMMANDS_H
#define SKIRMISH_COMMANDS_H

#include "skirmish/options.h"

/* Starts zeroed, and may be filled again and again. Free `all` afterwards. */
struct commands {
    struct unit_command *all;
    int count, room;
};

/* Lists, for each cell that the view's actor can end on, a wait and each legal action. An action
 * that needs a target is listed once for each unit that it could be meant for. */
void commands_list(struct commands *commands, const struct view *view, struct search *reach);

#endif
