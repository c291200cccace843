/* A pixel font, five pixels tall. */
#ifndef UI_WIDGETS_LETTERING_H
#define UI_WIDGETS_LETTERING_H

#include "content/looks/picture.h"

/* Has capitals, digits and + - . ! ?; anything else is a space. The picture is wide enough for all
 * the text, but only the first `shown` letters are drawn. The lowest rows are in `shaded`. */
struct picture lettering(const char *text, int shown, uint8_t colour, uint8_t shaded);

#endif
