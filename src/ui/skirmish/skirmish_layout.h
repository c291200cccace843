/*
 * Where the parts of the skirmish screen go. Cells are as large as lets the whole field be seen,
 * and the room that is left is dealt out to cards, those that matter most first.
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
    CARD_LOG, /* only where the news has too few rows for one */
    CARDS
};

/* Of a cell, in characters. */
struct scale {
    int columns, rows;
};

/* A card gets its least rows or none. It takes more, up to its most, if there are any. */
struct card_request {
    enum card card;
    int least_columns, least_rows, most_rows;
};

struct layout_request {
    const struct map *map;
    bool zoomed_out;
    int message_rows;          /* at least */
    struct card_request asked; /* if it has rows, this one comes before all the others */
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
