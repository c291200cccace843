/* What a menu shows and says of a battlefield. */
#ifndef UI_SKIRMISH_CARDS_FIELD_CARD_H
#define UI_SKIRMISH_CARDS_FIELD_CARD_H

#include "content/scenario/scenario.h"
#include "skirmish/view.h"
#include "ui/widgets/pane.h"

/* The whole map, as large as leaves `rows_below` of the pane, with the units of the first `shown`
 * sides: where the view has them or, with NULL, where they begin. */
void field_card_map(struct pane *pane, const struct setup *setup, const struct view *view,
                    int shown, int rows_below);

/* Such as "break them, 9 v 16". */
const char *field_card_note(struct arena *arena, const struct scenario *scenario);

/* The map, the objective, the briefing and, given room, the forces. `record` is how the player has
 * done there, or NULL. */
void field_card(struct pane *pane, const struct scenario *scenario, int shown, const char *record);

#endif
