/* What a menu shows and says of an opponent. */
#ifndef UI_WIDGETS_FOE_CARD_H
#define UI_WIDGETS_FOE_CARD_H

#include "content/looks/sprite.h"
#include "play/players/player_spec.h"
#include "ui/widgets/pane.h"

struct scene_figure {
    const struct player_spec *spec;
    enum stance stance;
    bool in_shadow;
    const char *look; /* if there is no player */
};

/* Two duellists face to face, as large as leaves `rows_below` of the pane. */
void foe_card_scene(struct pane *pane, const struct scene_figure pair[SEATS], int rows_below);

/* Of a brain, in a few words. */
const char *foe_card_note(struct arena *arena, const struct player_spec *spec);

/* The scene with a brain in its second place, and then all about that brain. `record` is how the
 * player has done against it, or NULL. */
void foe_card_duellist(struct pane *pane, const struct scene_figure pair[SEATS],
                       const char *record);

/* The same for a brain that leads an army, which has no picture. */
void foe_card_commander(struct pane *pane, const struct player_spec *spec);
int foe_card_commander_rows(const struct pane *pane, const struct player_spec *spec);

#endif
