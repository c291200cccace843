/* The picture of a duel: a backdrop, two sprites, and whatever flies between them. */
#ifndef UI_DUEL_STAGE_H
#define UI_DUEL_STAGE_H

#include "play/players/player_spec.h"
#include "ui/duel/duel_anim.h"
#include "ui/term/paint.h"

/* For each step of scale. */
enum { STAGE_ROWS = 8, STAGE_COLUMNS = 66 };

struct stage;

/* To be given to free(). If `trouble` is not left empty, the stage can still be drawn: with a
 * stand-in, or without what is missing. */
struct stage *stage_new(const struct player_spec *const spec[SEATS], struct error *trouble);

/* At the top of the backdrop, to carry it on behind the text above. */
struct shade stage_sky(const struct stage *stage);

void stage_draw(const struct ui *ui, struct rect area, int scale, const struct stage *stage,
                const struct duel_anim *anim);

#endif
