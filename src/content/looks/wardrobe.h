/* A sprite from a seed: one of each kind of part, in one of each kind of palette. */
#ifndef CONTENT_LOOKS_WARDROBE_H
#define CONTENT_LOOKS_WARDROBE_H

#include "content/looks/sprite.h"

#define WARDROBE_FILE "art/wardrobe.yaml"

/* `root` is a document such as the shipped WARDROBE_FILE. */
bool wardrobe_make_sprite(const struct node *root, uint64_t seed, struct sprite *sprite,
                          struct error *error);

#endif
