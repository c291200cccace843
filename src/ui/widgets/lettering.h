/* Words as pictures, five pixels tall. */
#ifndef UI_WIDGETS_LETTERING_H
#define UI_WIDGETS_LETTERING_H

#include "content/looks/picture.h"

/* Capitals, digits and + - . ! ?; anything else is a space. Only the first `shown` are drawn,
 * though the picture has room for all. Its lowest rows have the second colour. */
struct picture lettering(const char *text, int shown, uint8_t colour, uint8_t shaded);

#endif
