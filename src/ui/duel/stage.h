/* The two duellists as figures with their health, at rest or at some moment of a turn. */
#ifndef UI_DUEL_STAGE_H
#define UI_DUEL_STAGE_H

#include "duel/duel.h"
#include "ui/term/draw.h"

enum {
    STAGE_ROWS = 6,
    STAGE_FRAMES = 24, /* of one turn */
    STAGE_IMPACT = 13  /* the frame at which it takes effect */
};

struct stage {
    const struct rules *rules;
    struct fighter fighter[SEATS]; /* before the turn, if there is one */
    bool guarding[SEATS];
    const struct duel_event *turn; /* or NULL */
    int frame;
};

/* The parts of the floor that the figures leave free when they are at rest. */
struct stage_room {
    struct rect between, behind[SEATS];
};

struct stage_room stage_room_in(struct rect area);

void stage_draw(const struct ui *ui, struct rect area, const struct stage *stage);

#endif
