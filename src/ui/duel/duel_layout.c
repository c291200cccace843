#include "ui/duel/duel_layout.h"

#include "ui/duel/moves_panel.h"
#include "ui/duel/stage.h"

enum {
    MOST_COLUMNS = 220,
    MOST_ROWS = 66,
    TEXT_ROWS = LEAST_ROWS - STAGE_ROWS, /* the fewest rows outside the stage */
    FOOT_ROWS = 4,
    TABLE_LAYOUT_COLUMNS = MOVES_TABLE_COLUMNS + 48, /* with room for the chains */
    ROOMY = 10                                       /* spare rows needed for thick bars and band */
};

static struct rect take_rows(struct rect *rest, int rows)
{
    const struct rect taken = {rest->x, rest->y, rest->width, rows};
    rest->y += rows;
    rest->height -= rows;
    return taken;
}

static void lay_out_panels(struct duel_layout *layout, struct rect rest, bool has_moves)
{
    const int spare = max_int(0, rest.height - 1 - ACTION_COUNT - FOOT_ROWS);
    layout->has_table = has_moves && spare > 1 && rest.width >= TABLE_LAYOUT_COLUMNS;
    const int split = layout->has_table
                          ? MOVES_TABLE_COLUMNS + (rest.width - TABLE_LAYOUT_COLUMNS) / 4
                      : has_moves ? MOVES_COLUMNS + (rest.width - LEAST_COLUMNS) / 4
                                  : rest.width / 2 - 3;
    const int rows = ACTION_COUNT + (layout->has_table ? 1 : spare / 2);
    layout->left = (struct rect){rest.x + 1, rest.y + 1, split, rows};
    layout->right = (struct rect){rest.x + split + 4, rest.y + 1, rest.width - split - 5,
                                  layout->has_table ? rest.height - 1 : rows};
    layout->foot =
        (struct rect){rest.x + 1, rest.y + 1 + rows, layout->has_table ? split : rest.width - 2,
                      rest.height - 1 - rows};
}

struct duel_layout duel_lay_out(struct rect screen, bool has_moves, bool has_plans)
{
    struct rect rest = rect_centred(screen, MOST_COLUMNS, MOST_ROWS);
    const int scale = max_int(
        1, min_int(rest.width / STAGE_COLUMNS, (rest.height - TEXT_ROWS + 4) / (STAGE_ROWS + 4)));
    const int spare = max_int(0, rest.height - TEXT_ROWS - scale * STAGE_ROWS);
    const int thickness = spare >= ROOMY && scale > 1 ? 3 : 1;

    struct duel_layout layout = {.scale = scale};
    layout.hints = rect_row(rest, --rest.height);
    layout.heading = take_rows(&rest, 1);
    layout.health = take_rows(&rest, thickness);
    layout.stage = take_rows(&rest, 1 + scale * STAGE_ROWS +
                                        min_int(spare / 3, max_int(scale - 1, 3 - scale)));
    layout.status = rect_row(layout.stage, 0);
    layout.band = take_rows(&rest, thickness + has_plans);
    lay_out_panels(&layout, rest, has_moves);
    return layout;
}

void duel_rule_above(const struct ui *ui, struct rect part, const char *title)
{
    const struct rect row = {part.x - 1, part.y - 1, part.width + 2, 1};
    draw_rule(ui, row);
    draw_caption(ui, rect_inset(row, -1, 0), title);
}
