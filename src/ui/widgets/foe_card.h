/* The picture and description of an opponent, for a menu's pane. */
#ifndef UI_WIDGETS_FOE_CARD_H
#define UI_WIDGETS_FOE_CARD_H

#include "content/looks/sprite.h"
#include "play/players/player_spec.h"
#include "ui/widgets/pane.h"

struct scene_figure {
    const struct player_spec *spec;
    enum stance stance;
    bool in_shadow;
    const char *look; /* the sprite to use if `spec` is NULL */
};

/* Draws two duellists face to face, as large as possible while leaving `rows_below`. */
void foe_card_scene(struct pane *pane, const struct scene_figure pair[SEATS], int rows_below);

/* Describes a brain in a few words. */
const char *foe_card_note(struct arena *arena, const struct player_spec *spec);

/* Draws the scene, and describes seat 1. `record` is the player's results against it, or NULL. */
void foe_card_duellist(struct pane *pane, const struct scene_figure pair[SEATS],
                       const char *record);

/* Describes a brain that leads an army; it has no picture. */
void foe_card_commander(struct pane *pane, const struct player_spec *spec);
int foe_card_commander_rows(const struct pane *pane, const struct player_spec *spec);

/* A fighter's numbers, combos and traits. */
void foe_card_build(struct pane *pane, const struct build *build, bool is_yours);

#endif
