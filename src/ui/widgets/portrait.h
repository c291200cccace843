/*
 * A duellist's picture, for a list or a card. It is centred in the area and as large as fits; if
 * the area is too low, the feet are cut off. Any terminal can show it.
 */
#ifndef UI_WIDGETS_PORTRAIT_H
#define UI_WIDGETS_PORTRAIT_H

#include "content/looks/look.h"
#include "play/players/player_spec.h"
#include "ui/term/terminal.h"

/* Enough for any sprite. In twice this area a sprite is drawn at double size. */
enum { PORTRAIT_COLUMNS = SPRITE_MOST_COLUMNS, PORTRAIT_ROWS = SPRITE_MOST_ROWS / 2 };

/* On failure `sprite` is a placeholder. */
bool sprite_of_player_spec(const struct player_spec *spec, struct sprite *sprite,
                           struct error *error);

/* Returns the outline that pictures need on a light background, or COLOUR_CLEAR. */
uint8_t portrait_outline(const struct ui *ui);

void portrait_draw(const struct ui *ui, struct rect area, const struct picture *pose,
                   bool faces_left);

/* Reads the sprite's file on each call. The human faces right, and all others left. */
void portrait_of_player_spec(const struct ui *ui, struct rect area, const struct player_spec *spec,
                             enum stance stance);

#endif
