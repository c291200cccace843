/* The lists of a skirmish's messages that a bot may decline, and the line with which it does. */
#ifndef PLAY_BOT_LISTS_H
#define PLAY_BOT_LISTS_H

#include "base/error.h"

enum bot_list {
    LIST_LEGAL,
    LIST_THROWS,
    LIST_EVENTS,
    LIST_ALLIES,
    LIST_ENEMIES,
    LIST_VEHICLES,
    LIST_FIREPOTS,
    LIST_POTS,
    LIST_SMOKE,
    LIST_ORDER,
    LIST_AIMS,
    BOT_LISTS
};

extern const char *const bot_list_names[BOT_LISTS];

/* `declined` has a bit for each list. */
static inline bool bot_list_is_wanted(unsigned declined, enum bot_list list)
{
    return !(declined >> list & 1);
}

enum declining { DECLINING_NOTHING, DECLINING_READ, DECLINING_FAULTY };

/* Reads a line such as {"decline": ["legal"]}. Any other line is DECLINING_NOTHING. For a faulty
 * one, `why` completes "it answered ..., which". */
enum declining bot_lists_read(const char *line, unsigned *declined, struct error *why);

#endif
