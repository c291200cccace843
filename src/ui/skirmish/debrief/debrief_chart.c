/*
 * A chart of both sides' strength, round by round. With paint it is two lines of pixels, with the
 * gap between them in the colour of the side ahead; otherwise it is two lines of letters.
 */
#include "ui/skirmish/debrief/debrief.h"
#include "ui/skirmish/debrief/debrief_words.h"
#include "ui/term/paint.h"

enum { SCALE_COLUMNS = 5, LABEL_COLUMNS = 14, TICKS_APART = 5 };

static const struct shade LINE[SIDES] = {{75, 25}, {209, 166}},
                          LEAD[SIDES] = {{24, 153}, {94, 223}},
                          LIT_LEAD[SIDES] = {{31, 111}, {130, 215}}, SKY = {233, 255},
                          GROUND = {236, 252}, LIT_SKY = {239, 250}, LIT_GROUND = {241, 247};

static const char *const SIGNS[] = {"o", "x"};

struct plot {
    const struct debrief *debrief;
    struct rect area;
    int levels; /* from the bottom to the top: rows, or pixels */
    int most;   /* the percentage at the top; healing those who came wounded can pass 100 */
};

/* One column of a side's line: its level, and the range that joins it to the previous column. */
struct stroke {
    int level, low, high;
};

static int column_of(const struct plot *plot, int round)
{
    const int last = plot->debrief->stats->last_round;
    return (2 * round * (plot->area.width - 1) + last) / (2 * last);
}

int debrief_round_at(const struct debrief *debrief, int x)
{
    const int last = debrief->stats->last_round, span = debrief->plot.width - 1;
    return clamp_int((2 * (x - debrief->plot.x) * last + span) / (2 * span), 1, last);
}

static int level_at(const struct plot *plot, int side, int x)
{
    const struct battle_stats *stats = plot->debrief->stats;
    const int span = plot->area.width - 1, along = x * stats->last_round;
    const int round = along / span, part = along % span;
    const int spanned = battle_stats_strength(stats, side, round) * (span - part) +
                        (part ? battle_stats_strength(stats, side, round + 1) * part : 0);
    return (int)((2 * (int64_t)spanned * (plot->levels - 1) + (int64_t)plot->most * span) /
                 (2 * (int64_t)plot->most * span));
}

static struct stroke stroke_at(const struct plot *plot, int side, int x)
{
    const int level = level_at(plot, side, x), before = x > 0 ? level_at(plot, side, x - 1) : level;
    return (struct stroke){level, min_int(level, before + 1), max_int(level, before - 1)};
}

static bool covers(struct stroke stroke, int level)
{
    return level >= stroke.low && level <= stroke.high;
}

/* Returns the side whose line covers the level, or NOBODY. Overlapping lines alternate. */
static int line_on(const struct stroke strokes[SIDES], int x, int level)
{
    const bool first = covers(strokes[0], level), second = covers(strokes[1], level);
    return first && second ? x % 2 : first ? 0 : second ? 1 : NOBODY;
}

static struct shade shade_at(const struct stroke strokes[SIDES], int x, int level, bool is_lit)
{
    const int line = line_on(strokes, x, level), leader = strokes[1].level > strokes[0].level;
    if (line != NOBODY)
        return LINE[line];
    if (level > strokes[leader].level)
        return is_lit ? LIT_SKY : SKY;
    if (level > strokes[!leader].level)
        return (is_lit ? LIT_LEAD : LEAD)[leader];
    return is_lit ? LIT_GROUND : GROUND;
}

static void draw_column(const struct ui *ui, const struct plot *plot, int x)
{
    const struct stroke strokes[] = {stroke_at(plot, 0, x), stroke_at(plot, 1, x)};
    const bool is_lit = x == column_of(plot, plot->debrief->round);
    for (int y = 0; y < plot->area.height; y++) {
        const struct rect cell = {plot->area.x + x, plot->area.y + plot->area.height - 1 - y, 1, 1};
        const int line = line_on(strokes, x, y);
        if (ui->painted)
            paint_pixels(ui, cell.x, cell.y, shade_at(strokes, x, 2 * y + 1, is_lit),
                         shade_at(strokes, x, 2 * y, is_lit));
        else if (line != NOBODY)
            draw_text(ui, cell, style_of_side(line), "%s", SIGNS[line]);
        else if (is_lit || y == 0)
            draw_text(ui, cell, STYLE_FAINT, "%s", is_lit ? "|" : ".");
    }
}

static int row_of(const struct plot *plot, int level)
{
    return plot->area.y + plot->area.height - 1 - level * plot->area.height / plot->levels;
}

static void draw_scale(const struct ui *ui, const struct plot *plot)
{
    for (int percent = 0; percent <= 100; percent += 50)
        draw_text(ui,
                  (struct rect){
                      plot->area.x - SCALE_COLUMNS,
                      row_of(plot, (percent * (plot->levels - 1) + plot->most / 2) / plot->most),
                      SCALE_COLUMNS, 1},
                  STYLE_FAINT, "%3d%%", percent);
}

/* Names each side at the end of its line, so that colour is not needed. */
static void draw_labels(const struct ui *ui, const struct plot *plot)
{
    const struct battle_stats *stats = plot->debrief->stats;
    int row[SIDES], strength[SIDES];
    for (int side = 0; side < SIDES; side++) {
        row[side] = row_of(plot, level_at(plot, side, plot->area.width - 1));
        strength[side] = battle_stats_strength(stats, side, stats->last_round);
    }
    const int leader = strength[1] > strength[0];
    if (row[0] == row[1] && row[leader] > plot->area.y)
        row[leader]--;
    else if (row[0] == row[1])
        row[!leader]++;
    for (int side = 0; side < SIDES; side++) {
        struct rect label = {plot->area.x + plot->area.width + 1, row[side], LABEL_COLUMNS - 1, 1};
        struct sentence figure = sentence_of(" %d%%", strength[side]);
        if (!ui->painted)
            label =
                rect_after(label, draw_text(ui, label, style_of_side(side), "%s ", SIGNS[side]));
        const int name =
            draw_text(ui, (struct rect){label.x, label.y, label.width - draw_width(figure.text), 1},
                      style_of_side(side), "%s",
                      words_for_side(&plot->debrief->display->viewpoint, side).text);
        draw_text(ui, rect_after(label, name), style_of_side(side), "%s", figure.text);
    }
}

static void draw_axis(const struct ui *ui, const struct plot *plot)
{
    static const int steps[] = {1, 2, 5};
    const struct debrief *debrief = plot->debrief;
    const int last = debrief->stats->last_round;
    const struct rect row = {plot->area.x, plot->area.y + plot->area.height,
                             plot->area.width + LABEL_COLUMNS, 1};
    int step = 1;
    for (int i = 0, tens = 1; step * (plot->area.width - 1) < TICKS_APART * last;
         i++, tens *= i % COUNT_OF(steps) == 0 ? 10 : 1)
        step = steps[i % COUNT_OF(steps)] * tens;
    const int turn =
        debrief->turning_point ? column_of(plot, debrief->turning_point) : -TICKS_APART;
    draw_text(ui, rect_after(row, -SCALE_COLUMNS), STYLE_FAINT, "round");
    for (int round = step; round <= last; round += step)
        if (abs(column_of(plot, round) - turn) > 3)
            draw_text(ui, rect_after(row, column_of(plot, round)), STYLE_FAINT, "%d", round);
    if (debrief->turning_point)
        draw_text(ui, rect_after(row, turn), STYLE_KEY, "%s%d", glyph(ui, "▲", "^"),
                  debrief->turning_point);
}

struct rect debrief_chart_draw(const struct ui *ui, struct rect area, const struct debrief *debrief)
{
    const struct battle_stats *stats = debrief->stats;
    struct plot plot = {debrief,
                        {area.x + SCALE_COLUMNS, area.y, area.width - SCALE_COLUMNS - LABEL_COLUMNS,
                         area.height - 1},
                        .most = 100};
    /* A window that is too small is also drawn in, before the notice replaces it. */
    if (plot.area.width < 2 || plot.area.height < 2)
        return (struct rect){0};
    plot.levels = plot.area.height * (ui->painted ? 2 : 1);
    for (int round = 0; round <= stats->last_round; round++)
        for (int side = 0; side < SIDES; side++)
            plot.most = max_int(plot.most, battle_stats_strength(stats, side, round));
    for (int x = 0; x < plot.area.width; x++)
        draw_column(ui, &plot, x);
    draw_scale(ui, &plot);
    draw_labels(ui, &plot);
    draw_axis(ui, &plot);
    return plot.area;
}
