/* The map and description of a battlefield, for a menu's pane. */
#ifndef UI_SKIRMISH_CARDS_FIELD_CARD_H
#define UI_SKIRMISH_CARDS_FIELD_CARD_H

#include "content/scenario/scenario.h"
#include "skirmish/view.h"
#include "ui/widgets/pane.h"

/* Draws the whole map, as large as possible while leaving `rows_below`. The units of the first
 * `shown` sides are drawn where the view has them or, if it is NULL, where they start. */
void field_card_map(struct pane *pane, const struct setup *setup, const struct view *view,
                    int shown, int rows_below);

/* Such as "break them, 9 v 16". */
const char *field_card_note(struct arena *arena, const struct scenario *scenario);

/* Draws the map, objective, briefing and, if there is room, the forces. `record` is the player's
 * results there, or NULL. */
void field_card(struct pane *pane, const struct scenario *scenario, int shown, const char *record);

#endif
