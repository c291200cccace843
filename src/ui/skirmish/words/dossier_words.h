/* The dossier in plain words: "archers, in reach: shoot the wounded". */
#ifndef UI_SKIRMISH_WORDS_DOSSIER_WORDS_H
#define UI_SKIRMISH_WORDS_DOSSIER_WORDS_H

#include <stdio.h>

#include "ui/skirmish/words/skirmish_words.h"

struct sentence words_for_drill(const struct drill *drill);

/* The same for one unit: "in reach: shoots the wounded". */
struct sentence words_for_own_drill(const struct drill *drill);

/* A page's drills in display order: attacks first, as they give tells; then the most seen. */
struct drill_list {
    const struct seen_drill *drills[DOSSIER_MOST_DRILLS];
    int count;
};

struct drill_list drill_list_of(const struct dossier_page *page);

/* Writes the current tells, and every page that the viewer may read. */
void dossier_write(FILE *out, const struct viewpoint *viewpoint);

#endif
