/* The band under the stage, which is the loudest line: a tell, or how the duel ended. */
#ifndef UI_DUEL_BAND_H
#define UI_DUEL_BAND_H

#include "ui/duel/tell_words.h"
#include "ui/term/draw.h"

enum band_kind { BAND_QUIET, BAND_SURE, BAND_DOUBTFUL, BAND_EXPECTS, BAND_WON, BAND_LOST };

struct band {
    enum band_kind kind;
    struct sentence headline, detail;
    const char *aside; /* against the right edge, if there is room; or NULL */
};

/* Of that seat's sign. What it is about to do is told with its number, which comes from the rules.
 */
struct band band_of_sign(const struct sign *sign, const struct fighter *fighter);

/* The words are on the area's middle row. */
void band_draw(const struct ui *ui, struct rect area, const struct band *band);

#endif
