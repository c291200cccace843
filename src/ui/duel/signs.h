/* What is drawn over the stage of a duellist's mind: its tell, its wariness, and a feint. */
#ifndef UI_DUEL_SIGNS_H
#define UI_DUEL_SIGNS_H

#include "ui/duel/stage.h"
#include "ui/duel/tell_words.h"

enum { FEINT_FRAMES = 44 };

/* Between the figures. If only one seat has a sign, that has all the room. */
void signs_draw_tells(const struct ui *ui, struct stage_room room, const struct sign sign[SEATS]);

/* Behind each figure that has a meter. */
void signs_draw_meters(const struct ui *ui, struct stage_room room, const struct sign sign[SEATS]);

/* One frame of the word, as it is spelled out and cheered. */
void signs_draw_feint(const struct ui *ui, struct stage_room room, int frame);

#endif
