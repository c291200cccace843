/* `feint list keys`: every number of a brain or a scenario, as KEY=VALUE. */
#ifndef CLI_LIST_KEYS_H
#define CLI_LIST_KEYS_H

#include "cli/command.h"

/* `name` is a player's or a scenario's, or the path of either. */
bool list_keys(struct call *call, const char *name);

#endif
