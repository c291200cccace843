/* The coloured band under the stage, which shows a tell or how the duel ended. */
#ifndef UI_DUEL_BAND_H
#define UI_DUEL_BAND_H

#include "ui/duel/tell_words.h"
#include "ui/term/draw.h"

enum band_kind { BAND_QUIET, BAND_SURE, BAND_DOUBTFUL, BAND_EXPECTS, BAND_WON, BAND_LOST };

struct band {
    enum band_kind kind;
    struct sentence headline, detail;
    const char *aside;       /* against the right edge, if there is room; or NULL */
    const struct sign *sign; /* whose plan or note fills the last row; or NULL */
};

/* Returns the band for a fighter's sign. A sure attack also gives its damage. */
struct band band_of_sign(const struct sign *sign, const struct fighter *fighter);

/* The words are on the area's middle row, or with a sign on the one above its plan. */
void band_draw(const struct ui *ui, struct rect area, const struct band *band);

#endif
