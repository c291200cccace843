/* The picture of a duel: a backdrop, two sprites, and whatever flies between them. */
#ifndef UI_DUEL_STAGE_H
#define UI_DUEL_STAGE_H

#include "play/players/player_spec.h"
#include "ui/duel/duel_anim.h"
#include "ui/term/paint.h"

/* The size at scale 1. */
enum { STAGE_ROWS = 8, STAGE_COLUMNS = 66 };

struct stage;

/* The caller frees the stage. If a file cannot be loaded, `trouble` says why, and the stage is
 * drawn with a placeholder or without that part. */
struct stage *stage_new(const struct player_spec *const spec[SEATS], struct error *trouble);

/* Returns the colour at the top of the backdrop, to continue it behind the text above. */
struct shade stage_sky(const struct stage *stage);

void stage_draw(const struct ui *ui, struct rect area, int scale, const struct stage *stage,
                const struct duel_anim *anim);

#endif
