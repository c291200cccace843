/* The debrief's table: a row for each squad, with its listed units under it. */
#include "ui/skirmish/debrief/debrief.h"
#include "ui/skirmish/debrief/debrief_words.h"
#include "ui/term/paint.h"

enum { FATE_COLUMNS = 11, FIGURE_COLUMNS = 40, LEAST_SIDE_COLUMNS = 68, GUTTER = 2 };

static const struct shade HEADING = {236, 253}, SHARE[SIDES] = {{17, 189}, {52, 224}};

static const struct {
    const char *name;
    int width;
} FIGURES[] = {{"dealt", 6},  {"felled", 7}, {"taken", 6},
               {"healed", 7}, {"stuns", 6},  {"parried", 8}};

/* The table being drawn row by row. Only the rows scrolled into `area` appear. */
struct sheet {
    const struct ui *ui;
    const struct debrief *debrief;
    struct rect area;
    int row;            /* the next row, from the top of the area; negative above it */
    int most_dealt;     /* by any squad */
    int hardest_hitter; /* the unit of this side that dealt most, or NOBODY */
};

static bool take_row(struct sheet *sheet, struct rect *row)
{
    *row = rect_row(sheet->area, sheet->row++);
    return rect_holds(sheet->area, row->x, row->y);
}

static struct rect name_in(struct rect row)
{
    return (struct rect){row.x, row.y, row.width - FATE_COLUMNS - FIGURE_COLUMNS, 1};
}

static struct rect fate_in(struct rect row)
{
    return (struct rect){row.x + name_in(row).width, row.y, FATE_COLUMNS, 1};
}

static struct rect figure_in(struct rect row, int number)
{
    int x = row.x + row.width - FIGURE_COLUMNS;
    for (int i = 0; i < number; i++)
        x += FIGURES[i].width;
    return (struct rect){x, row.y, FIGURES[number].width, 1};
}

static void draw_figures(const struct sheet *sheet, struct rect row, int style,
                         const struct unit_stats *did)
{
    const int figures[COUNT_OF(FIGURES)] = {did->dealt,  did->felled, did->taken,
                                            did->healed, did->stuns,  did->parries};
    for (int i = 0; i < COUNT_OF(FIGURES); i++) {
        if (figures[i] > 0)
            draw_aligned(sheet->ui, figure_in(row, i), ALIGN_RIGHT, style, "%d", figures[i]);
        else
            draw_aligned(sheet->ui, figure_in(row, i), ALIGN_RIGHT, STYLE_FAINT, "%s",
                         glyph(sheet->ui, "·", "."));
    }
}

static void add_heading(struct sheet *sheet, int side)
{
    const struct battle_stats *stats = sheet->debrief->stats;
    const int count = stats->rounds[0].standing[side];
    struct rect row;
    if (!take_row(sheet, &row))
        return;
    draw_text(sheet->ui, row, style_of_side(side) | (sheet->ui->painted ? 0 : STYLE_UNDERLINED),
              "%s lost %d of %d", words_for_side(&sheet->debrief->display->viewpoint, side).text,
              count - stats->rounds[stats->last_round].standing[side], count);
    for (int i = 0; i < COUNT_OF(FIGURES); i++)
        draw_aligned(sheet->ui, figure_in(row, i), ALIGN_RIGHT, STYLE_PLAIN, "%s", FIGURES[i].name);
    paint_behind(sheet->ui, row, HEADING);
}

static void add_unit(struct sheet *sheet, int id)
{
    const struct setup *setup = &sheet->debrief->stats->scenario->setup;
    const struct unit_class *class = setup_class_of(setup, &setup->units[id]);
    const struct unit_summary *unit = &sheet->debrief->stats->units[id];
    struct rect row;
    if (!(class->given_name || sheet->debrief->lists_all) || !take_row(sheet, &row))
        return;
    const int style = unit->fell_in ? STYLE_FAINT : STYLE_PLAIN;
    const int used = draw_text(sheet->ui, name_in(row), style, "  %s",
                               class->given_name ? class->given_name : class->name);
    if (class->given_name && used + 2 + draw_width(class->name) <= name_in(row).width)
        draw_text(sheet->ui, rect_after(name_in(row), used), STYLE_FAINT, ", %s", class->name);
    draw_aligned(sheet->ui, fate_in(row), ALIGN_RIGHT, style,
                 unit->fell_in ? "fell in %d" : "%d hp", unit->fell_in ? unit->fell_in : unit->hp);
    draw_figures(sheet, row, style, &unit->did);
    if (id == sheet->hardest_hitter)
        draw_text(sheet->ui, row, STYLE_KEY, "%s", glyph(sheet->ui, "★", "*"));
}

static void add_squad(struct sheet *sheet, int side, int number)
{
    const struct battle_stats *stats = sheet->debrief->stats;
    const struct squad_setup *setup = &stats->scenario->tree_spec[side].squads[number];
    struct rect row;
    if (take_row(sheet, &row)) {
        const struct squad_summary squad = battle_stats_squad(stats, side, number);
        draw_text(sheet->ui, name_in(row), style_of_side(side), "%s", setup->name);
        draw_aligned(sheet->ui, fate_in(row), ALIGN_RIGHT, STYLE_STRONG, "%d/%d left",
                     squad.standing, squad.count);
        draw_figures(sheet, row, STYLE_STRONG, &squad.did);
        struct rect bar = name_in(row);
        bar.width = (int)((int64_t)bar.width * squad.did.dealt / sheet->most_dealt);
        paint_behind(sheet->ui, bar, SHARE[side]);
    }
    for (int id = setup->first; id < setup->first + setup->count; id++)
        add_unit(sheet, id);
}

static void add_side(struct sheet *sheet, int side)
{
    const struct battle_stats *stats = sheet->debrief->stats;
    sheet->hardest_hitter = battle_stats_hardest_hitter(stats, side);
    add_heading(sheet, side);
    for (int i = 0; i < stats->scenario->tree_spec[side].squad_count; i++)
        add_squad(sheet, side, i);
}

bool debrief_table_is_double(int columns)
{
    return columns >= 2 * LEAST_SIDE_COLUMNS + GUTTER;
}

int debrief_table_rows(const struct debrief *debrief, int columns)
{
    int rows[SIDES];
    for (int side = 0; side < SIDES; side++) {
        struct sheet unseen = {.debrief = debrief};
        add_side(&unseen, side);
        rows[side] = unseen.row;
    }
    return debrief_table_is_double(columns) ? max_int(rows[0], rows[1]) : rows[0] + rows[1];
}

static int most_dealt(const struct battle_stats *stats)
{
    int most = 1;
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < stats->scenario->tree_spec[side].squad_count; i++)
            most = max_int(most, battle_stats_squad(stats, side, i).did.dealt);
    return most;
}

void debrief_table_draw(const struct ui *ui, struct rect area, struct debrief *debrief)
{
    const int rows = debrief_table_rows(debrief, area.width);
    debrief->first_row = clamp_int(debrief->first_row, 0, max_int(0, rows - area.height));
    if (debrief->first_row + area.height < rows) {
        area.height--;
        draw_text(ui, rect_row(area, area.height), STYLE_FAINT, "  %s %d more",
                  glyph(ui, "↓", keyed("{j} for")), rows - debrief->first_row - area.height);
    }
    struct sheet sheet = {ui, debrief, area, -debrief->first_row,
                          .most_dealt = most_dealt(debrief->stats)};
    if (debrief_table_is_double(area.width))
        sheet.area.width = (area.width - GUTTER) / 2;
    add_side(&sheet, 0);
    if (debrief_table_is_double(area.width)) {
        sheet.area.x += sheet.area.width + GUTTER;
        sheet.row = -debrief->first_row;
    }
    add_side(&sheet, 1);
}
