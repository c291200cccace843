#include "ui/menus/banner.h"

#include "content/looks/scenery.h"
#include "content/paths.h"
#include "content/yaml/document.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/skyline.h"

enum { MOTTO_ROWS = 2, ROWS_OF_SKY = 4 };

/* Gold is lost on a light background, unless it is painted and has its outline. */
enum { SHADOW = 52, ON_LIGHT = 160 };

void banner_load(struct arena *arena, struct picture *logo, struct broken_files *broken)
{
    const char *path = paths_shipped(arena, "art/title.yaml");
    struct error error;
    const struct node *root = document_read(arena, path, &error);
    if (!root || !logo_read(root, logo, &error)) {
        *logo = (struct picture){0};
        broken_add(arena, broken, path, &error);
    }
}

static void draw_logo(const struct ui *ui, const struct picture *logo, struct rect area, int scale)
{
    struct canvas canvas = canvas_new(area);
    const int spare = canvas.height - logo->height * scale;
    struct stamp stamp = {canvas.width / 2, spare * 2 / 5 + logo->height * scale, .scale = scale};
    skyline_paint(ui, &canvas, 0);
    if (ui->painted) {
        canvas_stamp(&canvas, logo,
                     (struct stamp){stamp.x + scale, stamp.y + scale, scale, .flood = SHADOW,
                                    .outline = COLOUR_CLEAR});
        stamp.outline = ui->settings.theme == THEME_LIGHT ? SHADOW : COLOUR_CLEAR;
    } else {
        stamp.y += stamp.y % 2;
        stamp.flood = ui->colour && ui->settings.theme == THEME_LIGHT ? ON_LIGHT : COLOUR_CLEAR;
    }
    canvas_stamp(&canvas, logo, stamp);
    canvas_finish(ui, &canvas);
    if (logo->height == 0)
        draw_aligned(ui, rect_row(area, area.height / 2), ALIGN_CENTRE, STYLE_HARM, " F E I N T ");
}

struct rect banner_draw(struct ui *ui, const struct picture *logo, struct rect body, int rows_below)
{
    const int room = body.height - rows_below - MOTTO_ROWS, logo_rows = (logo->height + 1) / 2;
    const int scale = body.width >= 2 * logo->width && room >= 2 * logo_rows + ROWS_OF_SKY ? 2 : 1;
    struct pane pane = {ui, body};
    const struct rect sky =
        pane_take(&pane, min_int(room, logo_rows * scale + ROWS_OF_SKY + scale - 1));
    draw_logo(ui, logo, (struct rect){0, sky.y, body.width + 2 * body.x + 1, sky.height}, scale);
    pane_take(&pane, pane.rest.height >= rows_below + 2 * MOTTO_ROWS);
    draw_aligned(ui, pane_take(&pane, MOTTO_ROWS), ALIGN_CENTRE, STYLE_THEIRS,
                 "Your opponent has habits. Learn them.");
    return pane.rest;
}
