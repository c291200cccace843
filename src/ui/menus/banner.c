#include "ui/menus/banner.h"

#include "ui/widgets/pane.h"

struct rect banner_draw(struct ui *ui, struct rect body, int rows_below)
{
    static const char *const name[][2] = {
        {"█▀▀▀ █▀▀▀ ▀█▀ █▄  █ ▀▀█▀▀", " ___  ___  ___  _  _  _____ "},
        {"█▀▀  █▀▀   █  █ ▀▄█   █  ", "| __|| __||_ _|| \\| ||_   _|"},
        {"█    █▄▄▄ ▄█▄ █   █   █  ", "| _| | _|  | | | .` |  | |  "},
        {"", "|_|  |___||___||_|\\_|  |_|  "},
    };
    struct pane pane = {ui, body};
    pane_take(&pane, (body.height - rows_below - COUNT_OF(name) - 2) / 2);
    for (int row = 0; row < COUNT_OF(name); row++)
        draw_aligned(ui, pane_take(&pane, 1), ALIGN_CENTRE, STYLE_HARM, "%s",
                     glyph(ui, name[row][0], name[row][1]));
    draw_aligned(ui, pane_take(&pane, 2), ALIGN_CENTRE, STYLE_PLAIN,
                 "Your opponent has habits. Learn them.");
    return pane.rest;
}
