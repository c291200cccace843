/* The shipped art that is no duellist's own: the things that they throw, and where they fight. */
#ifndef CONTENT_LOOKS_SCENERY_H
#define CONTENT_LOOKS_SCENERY_H

#include "content/looks/picture.h"

enum prop {
    PROP_GLOVE, /* and then larger, by charge */
    PROP_CHARGED_GLOVE,
    PROP_GREAT_GLOVE,
    PROP_STREAK,
    PROP_SHIELD,
    PROP_BURST,
    PROP_EMBERS,
    PROP_STAR,
    PROP_SPARK,
    PROP_CROSS,
    PROP_CURSE,
    PROP_DUST,
    PROP_EYE,
    PROP_DAGGER,
    PROP_JEWEL,
    PROP_BANNER,
    PROP_COUNT
};

struct backdrop {
    struct picture dark, light;
};

bool props_load(struct picture props[PROP_COUNT], struct error *error);

/* An empty name is the usual one's. */
bool backdrop_load(const char *name, struct backdrop *backdrop, struct error *error);

#endif
