/* Makes a sprite from a seed, by drawing one part for each layer and one palette from each set. */
#ifndef CONTENT_LOOKS_WARDROBE_H
#define CONTENT_LOOKS_WARDROBE_H

#include "content/looks/sprite.h"

#define WARDROBE_FILE "art/wardrobe.yaml"

/* `root` is a document such as the shipped WARDROBE_FILE. */
bool wardrobe_make_sprite(const struct node *root, uint64_t seed, struct sprite *sprite,
                          struct error *error);

#endif
