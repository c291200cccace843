/*
 * A look says which sprite a duellist has: a sprite's name, its path, or a whole number, which
 * seeds the wardrobe. It is read only to be drawn, so no game or recording depends on it.
 */
#ifndef CONTENT_LOOKS_LOOK_H
#define CONTENT_LOOKS_LOOK_H

#include "content/brain/brain_file.h"
#include "content/catalogue.h"
#include "content/looks/sprite.h"

extern const struct content_kind SPRITES;

/* Each fills `sprite` even on failure, with the shipped sprite of that name or the default. */
bool look_load(const char *look, struct sprite *sprite, struct error *error);

/* Loads the brain's `look`, or else the sprite with the brain's name, or else the default. */
bool look_of_brain(const struct brain_file *brain, struct sprite *sprite, struct error *error);

#endif
