/*
 * A duellist's picture, for a list or a card. It stands in the middle of the area, as large as
 * fits, and an area that is too low shows it from the head down. Any terminal can show it.
 */
#ifndef UI_WIDGETS_PORTRAIT_H
#define UI_WIDGETS_PORTRAIT_H

#include "content/looks/look.h"
#include "play/players/player_spec.h"
#include "ui/term/terminal.h"

/* Room for all of any sprite. Twice as much of both doubles it. */
enum { PORTRAIT_COLUMNS = SPRITE_MOST_COLUMNS, PORTRAIT_ROWS = SPRITE_MOST_ROWS / 2 };

/* If it fails, `sprite` is a stand-in. */
bool sprite_of_player_spec(const struct player_spec *spec, struct sprite *sprite,
                           struct error *error);

/* The colour of a line round a picture that would melt into a light background, or COLOUR_CLEAR. */
uint8_t portrait_outline(const struct ui *ui);

void portrait_draw(const struct ui *ui, struct rect area, const struct picture *pose,
                   bool faces_left);

/* These read the sprite's file each time. The human faces right, and all others left. */
void portrait_of_player_spec(const struct ui *ui, struct rect area, const struct player_spec *spec,
                             enum stance stance);

#endif
