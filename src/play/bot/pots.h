/* Who threw each firepot that a side knows of. Its view keeps only where they lie. */
#ifndef PLAY_BOT_POTS_H
#define PLAY_BOT_POTS_H

#include "skirmish/view.h"

/* A zeroed list is empty. Its items are for free(). */
struct known_pots {
    struct known_pot {
        struct cell at;
        int thrower; /* NOBODY if the side cannot know */
    } * items;
    int count, room;
};

/* Call after every step, to follow the view's events. */
void known_pots_update(struct known_pots *pots, const struct view *view);

#endif
