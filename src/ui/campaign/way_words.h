/* What the player can know of a site before going there, for the map and for plain text. */
#ifndef UI_CAMPAIGN_WAY_WORDS_H
#define UI_CAMPAIGN_WAY_WORDS_H

#include "campaign/foe.h"
#include "record/progress.h"

struct way_preview {
    struct site site;
    const struct road_foe *foe;    /* of a duel */
    const struct scenario *battle; /* of any other fight */
    /* Each may be "". */
    const char *title, *facts, *about;
    const char *lore; /* what the bestiary says of the foe, or what the rival has learnt */
    const char *prize;
};

/* All of it lives in the arena. */
bool way_preview_make(struct arena *arena, const struct run *run, const struct progress *progress,
                      struct site site, struct way_preview *preview, struct error *error);

/* A word for the map. */
const char *way_label(const struct site *site);

#endif
