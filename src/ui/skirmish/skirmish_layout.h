/*
 * Where the parts of the skirmish screen go. Cells are as large as they can be with the whole map
 * in view, and the room that is left goes to cards (information panels) in order of priority. In
 * a melee, cells are at least wide enough for a unit's letter, status and health, and the map
 * scrolls.
 */
#ifndef UI_SKIRMISH_SKIRMISH_LAYOUT_H
#define UI_SKIRMISH_SKIRMISH_LAYOUT_H

#include "grid/map.h"
#include "ui/term/draw.h"

enum card {
    CARD_SQUADS,
    CARD_LOOK,
    CARD_MIND,
    CARD_TASKS,
    CARD_BRIEFING,
    CARD_LEGEND,
    CARD_LOG, /* only if `messages` has too few rows for a log */
    CARDS
};

/* The size of a cell, in characters. */
struct scale {
    int columns, rows;
};

/* A card gets at least `least_rows` or is left out, and grows up to `most_rows` if it can. */
struct card_request {
    enum card card;
    int least_columns, least_rows, most_rows;
};

struct layout_request {
    const struct map *map;
    bool has_melee;
    int zoom;                  /* steps out from the largest cells */
    int message_rows;          /* at least */
    struct card_request asked; /* opened by a key: placed first, unless it has no rows */
    const struct card_request *cards;
    int card_count;
};

struct skirmish_layout {
    struct scale scale;
    struct rect heading, map;
    struct rect side;           /* beside the map; it may be empty */
    struct rect caption, line;  /* of the prompt */
    struct rect tell, messages; /* they begin on the same row */
    struct rect bars;
    struct rect cards[CARDS]; /* those left out are empty */
};

struct skirmish_layout skirmish_layout_of(struct rect screen, const struct layout_request *request);

#endif
