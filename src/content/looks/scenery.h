/* The shipped art other than sprites: props that duellists throw, figures, backdrops and the logo.
 */
#ifndef CONTENT_LOOKS_SCENERY_H
#define CONTENT_LOOKS_SCENERY_H

#include "content/looks/picture.h"

enum prop {
    PROP_GLOVE, /* the next two are larger, for a charged attack */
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
    PROP_BUCKLER,
    PROP_COUNT
};

struct backdrop {
    struct picture dark, light;
};

bool props_load(struct picture props[PROP_COUNT], struct error *error);

/* The figures of an encounter's board. Returns NULL if the file cannot be read. */
const struct node *figures_load(struct arena *arena);

/* Reads one of them, in the colours of a side. `root` may be NULL. */
bool figure_read(const struct node *root, const char *name, int side, struct picture *figure,
                 struct error *error);

/* An empty name means the first backdrop. */
bool backdrop_load(const char *name, struct backdrop *backdrop, struct error *error);

/* These read parsed documents in the form of the shipped ones. */
bool props_read(const struct node *root, struct picture props[PROP_COUNT], struct error *error);
bool figures_check(const struct node *root, struct error *error);
bool backdrop_read(const struct node *root, const char *name, struct backdrop *backdrop,
                   struct error *error);
bool logo_read(const struct node *root, struct picture *logo, struct error *error);

#endif
