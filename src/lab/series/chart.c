#include "lab/series/chart.h"

#include <math.h>

#include "lab/report/report.h"
#include "lab/series/svg.h"

enum { WIDTH = 960, HEIGHT = 540, MARGIN = 32, TOP = 104, BOTTOM = 100, GAP = 10 };
enum { TITLE_SIZE = 26, TEXT_SIZE = 16, NOTE_SIZE = 13, MOST_STEPS = 8 };
enum { LEAST_ROW = 24, MOST_ROW = 72, MOST_LABEL = 520, LEAST_PLOT = 480, FIGURES_WIDTH = 140 };

enum { Y_LABELS_WIDTH = 76, LEGEND_ROW = 24, LEGEND_COLUMNS = 4, LEAST_REMARKED_ROW = 52 };

static const char INK[] = "#1c1c1c", GREY[] = "#5a5a5a", RED[] = "#a02c1e";

/* For each curve. The dashes tell neighbours apart for those who cannot see the colours. */
static const struct look {
    const char *colour, *pale;
    int dash;
} LOOKS[CHART_MOST_CURVES] = {{"#1f5fa8", "#a9c4e4", 0}, {"#d55e00", "#f0c3a0", 9},
                              {"#00875f", "#a0d8c5", 3}, {"#a8488a", "#e0b8d3", 0},
                              {"#8a6d00", "#ddcf98", 9}, {"#3a9fd6", "#b8dcf0", 3},
                              {"#1c1c1c", "#b0b0b0", 0}, {"#7a4fc9", "#cdbdec", 9}};
static const struct stroke GRID = {"#e3e3e3", 1, 0}, FRAME = {GREY, 1.5, 0}, EVEN = {GREY, 1.2, 6};

/* The values from `low` to `high`, laid from `from` to `to` on the page. */
struct axis {
    double low, high, step;
    double from, to;
};

static double on_page(const struct axis *axis, double value)
{
    const double within = fmin(fmax(value, axis->low), axis->high);
    return axis->from + (within - axis->low) / (axis->high - axis->low) * (axis->to - axis->from);
}

/* Returns the smallest of 1, 2, 5, 10... times `least` that spans `width` in `steps` steps. */
static double round_step(double width, double least, int steps)
{
    double step = least;
    for (int i = 0; step * steps < width; i++)
        step *= i % 3 == 1 ? 2.5 : 2;
    return step;
}

/* Returns the value of the tick with that index, or NAN past the last. */
static double tick(const struct axis *axis, int index)
{
    const double SLACK = 1e-6;
    const double steps = ceil(axis->low / axis->step - SLACK) + index;
    return steps <= axis->high / axis->step + SLACK ? steps * axis->step : NAN;
}

static struct axis measure_axis(const struct panel *panel, double from, double to, int steps)
{
    const double least = panel->shares ? 0.01 : 1;
    double low = panel->even, high = panel->even;
    for (const struct curve *curve = panel->curves; curve < panel->curves + CHART_MOST_CURVES;
         curve++) {
        for (int i = 0; i < curve->count; i++) {
            const struct mark *mark = &curve->marks[i];
            const double error = isfinite(mark->error) ? mark->error : 0;
            low = fmin(low, mark->value - error);
            high = fmax(high, mark->value + error);
        }
    }
    const double padding = fmax((high - low) / 50, 2 * least);
    low = fmax(low - padding, panel->shares ? 0 : -INFINITY);
    high = fmin(high + padding, panel->shares ? 1 : INFINITY);
    const double step = round_step(high - low, least, steps);
    return (struct axis){floor(low / step) * step, ceil(high / step) * step, step, from, to};
}

static struct figure tick_label(double value, bool share)
{
    struct figure label;
    TEXT_FORMAT(label.text, "%.10g%s", share ? 100 * value : value, share ? "%" : "");
    return label;
}

static struct text_style plain(enum anchor anchor, const char *colour)
{
    return (struct text_style){TEXT_SIZE, colour, anchor, .room = WIDTH - 2 * MARGIN};
}

/* The height that the legend adds above the panels. */
static int legend_height(const struct chart *chart)
{
    return chart->curve_count > 1 ? LEGEND_ROW * ((chart->curve_count - 1) / LEGEND_COLUMNS + 1)
                                  : 0;
}

static void draw_legend(FILE *out, const struct chart *chart)
{
    enum { SAMPLE = 36, ENTRY = (WIDTH - 2 * MARGIN) / LEGEND_COLUMNS };
    struct text_style style = plain(ANCHOR_START, INK);
    style.room = ENTRY - SAMPLE - 2 * GAP;
    for (int i = 0; chart->curve_count > 1 && i < chart->curve_count; i++) {
        const int row = i / LEGEND_COLUMNS;
        const struct point at = {MARGIN + ENTRY * (i % LEGEND_COLUMNS), TOP - 4 + LEGEND_ROW * row};
        svg_line(out, at, (struct point){at.x + SAMPLE, at.y},
                 (struct stroke){LOOKS[i].colour, 3, LOOKS[i].dash});
        svg_text(out, (struct point){at.x + SAMPLE + GAP, at.y + 5}, style,
                 chart->panels[0].curves[i].name);
    }
}

static void begin_page(FILE *out, const struct chart *chart, int width, int height)
{
    struct text_style title = plain(ANCHOR_START, INK);
    title.size = TITLE_SIZE;
    while (title.size > TEXT_SIZE + 2 && svg_text_width(chart->title, title.size) > title.room)
        title.size--;
    svg_begin(out, width, height, chart->title);
    svg_text(out, (struct point){MARGIN, 48}, title, chart->title);
    svg_text(out, (struct point){MARGIN, 76}, plain(ANCHOR_START, GREY), chart->subtitle);
    svg_text(out, (struct point){MARGIN, height - 16},
             (struct text_style){NOTE_SIZE, GREY, ANCHOR_START, .room = title.room},
             chart->footnote);
    draw_legend(out, chart);
}

static void draw_x_axis(FILE *out, const struct axis *axis, double bottom, bool shares,
                        const char *name)
{
    for (int i = 0; !isnan(tick(axis, i)); i++) {
        const double x = on_page(axis, tick(axis, i));
        svg_line(out, (struct point){x, bottom}, (struct point){x, bottom + 6}, FRAME);
        svg_text(out, (struct point){x, bottom + 26}, plain(ANCHOR_MIDDLE, GREY),
                 tick_label(tick(axis, i), shares).text);
    }
    svg_line(out, (struct point){axis->from, bottom}, (struct point){axis->to, bottom}, FRAME);
    struct text_style style = plain(ANCHOR_MIDDLE, INK);
    style.room = axis->to - axis->from;
    svg_text(out, (struct point){(axis->from + axis->to) / 2, bottom + 56}, style, name);
}

/* Draws an error bar. `cap` is the offset from an end of the bar to the tip of its cap. Crowded
 * bars have no caps, and are pale so that the curve shows through. */
static void draw_bar(FILE *out, struct point low, struct point high, struct point cap,
                     const struct look *look)
{
    const struct stroke stroke = {cap.x + cap.y > 0 ? look->colour : look->pale, 1.8, 0};
    const struct point ends[] = {low, high};
    svg_line(out, low, high, stroke);
    for (int i = 0; i < COUNT_OF(ends); i++)
        svg_line(out, (struct point){ends[i].x - cap.x, ends[i].y - cap.y},
                 (struct point){ends[i].x + cap.x, ends[i].y + cap.y}, stroke);
}

static struct axis across_axis(const struct curve *curve, double from, double to)
{
    const double low = curve->marks[0].at, high = curve->marks[curve->count - 1].at;
    const double width = high > low ? high - low : 2;
    const double padding = high > low ? width / 25 : 1;
    bool whole = true;
    for (int i = 0; i < curve->count; i++)
        whole = whole && curve->marks[i].at == floor(curve->marks[i].at);
    const double least = whole ? 1 : pow(10, floor(log10(width)) - 1);
    return (struct axis){low - padding, high + padding, round_step(width, least, MOST_STEPS + 2),
                         from, to};
}

static void draw_curve(FILE *out, const struct curve *curve, const struct axis *x,
                       const struct axis *y, const struct look *look)
{
    const double size = fmin(fmax((x->to - x->from) / curve->count / 4, 1.2), 5);
    for (int i = 0; i < curve->count; i++) {
        const struct mark *mark = &curve->marks[i];
        const double across = on_page(x, mark->at);
        if (isfinite(mark->value) && isfinite(mark->error))
            draw_bar(out, (struct point){across, on_page(y, mark->value - mark->error)},
                     (struct point){across, on_page(y, mark->value + mark->error)},
                     (struct point){size > 3 ? 1.5 * size : 0, 0}, look);
    }
    struct point last = {NAN, NAN};
    for (int i = 0; i < curve->count; i++) {
        const struct mark *mark = &curve->marks[i];
        if (!isfinite(mark->value))
            continue;
        const struct point point = {on_page(x, mark->at), on_page(y, mark->value)};
        if (!isnan(last.x))
            svg_line(out, last, point, (struct stroke){look->colour, 2, look->dash});
        svg_dot(out, point, size, look->colour);
        last = point;
    }
}

static void draw_curves(FILE *out, const struct chart *chart, const struct panel *panel,
                        double left, double right)
{
    const struct axis x = across_axis(&panel->curves[0], left + Y_LABELS_WIDTH, right);
    const struct axis y =
        measure_axis(panel, HEIGHT - BOTTOM, TOP + legend_height(chart), MOST_STEPS);
    for (int i = 0; !isnan(tick(&y, i)); i++) {
        const double level = on_page(&y, tick(&y, i));
        svg_line(out, (struct point){x.from, level}, (struct point){x.to, level}, GRID);
        svg_text(out, (struct point){x.from - GAP, level + 5}, plain(ANCHOR_END, GREY),
                 tick_label(tick(&y, i), panel->shares).text);
    }
    const double even = on_page(&y, panel->even);
    svg_line(out, (struct point){x.from, even}, (struct point){x.to, even}, EVEN);
    svg_line(out, (struct point){x.from, y.from}, (struct point){x.from, y.to}, FRAME);
    svg_text(out, (struct point){left + 12, (y.from + y.to) / 2},
             (struct text_style){TEXT_SIZE, INK, ANCHOR_MIDDLE, y.from - y.to, -90},
             panel->measure);
    draw_x_axis(out, &x, y.from, false, chart->across);
    for (int i = 0; i < chart->curve_count; i++)
        draw_curve(out, &panel->curves[i], &x, &y, &LOOKS[i]);
}

void chart_print_curves(FILE *out, const struct chart *chart)
{
    const double width = (double)(WIDTH - MARGIN) / chart->panel_count;
    begin_page(out, chart, WIDTH, HEIGHT);
    for (int i = 0; i < chart->panel_count; i++)
        draw_curves(out, chart, &chart->panels[i], MARGIN + i * width, (i + 1) * width);
    svg_end(out);
}

static struct figure figures_of(const struct panel *panel, const struct mark *mark)
{
    struct figure figure = panel->shares ? figure_percent(mark->value) : figure_elo(mark->value);
    if (isfinite(mark->value) && isfinite(mark->error))
        TEXT_APPEND(figure.text, " \xc2\xb1 %.*f", panel->shares,
                    panel->shares ? 100 * mark->error : mark->error);
    return figure;
}

static void draw_row(FILE *out, const struct panel *panel, const struct mark *mark,
                     const struct axis *x, double level, const struct look *look)
{
    svg_line(out, (struct point){x->from, level}, (struct point){x->to, level}, GRID);
    svg_text(out, (struct point){x->to + FIGURES_WIDTH, level + 5}, plain(ANCHOR_END, GREY),
             figures_of(panel, mark).text);
    if (mark->remark)
        svg_text(out, (struct point){x->from + 4, level + 22},
                 (struct text_style){NOTE_SIZE, RED, ANCHOR_START,
                                     .room = x->to + FIGURES_WIDTH - x->from},
                 mark->remark);
    if (!isfinite(mark->value))
        return;
    if (isfinite(mark->error))
        draw_bar(out, (struct point){on_page(x, mark->value - mark->error), level},
                 (struct point){on_page(x, mark->value + mark->error), level}, (struct point){0, 7},
                 look);
    svg_dot(out, (struct point){on_page(x, mark->value), level}, 4.5, look->colour);
}

/* Where the rows lie on the page. Marks with one label have a row each, one after another. */
struct rows {
    int top, height, bottom;
};

static void draw_rows(FILE *out, const struct chart *chart, const struct panel *panel, double from,
                      double to, struct rows rows)
{
    const struct axis x = measure_axis(panel, from, to, (int)((to - from) / 75));
    for (int i = 0; !isnan(tick(&x, i)); i++) {
        const double across = on_page(&x, tick(&x, i));
        svg_line(out, (struct point){across, rows.top}, (struct point){across, rows.bottom}, GRID);
    }
    const double even = on_page(&x, panel->even);
    svg_line(out, (struct point){even, rows.top}, (struct point){even, rows.bottom}, EVEN);
    draw_x_axis(out, &x, rows.bottom, panel->shares, panel->measure);
    for (int c = 0; c < chart->curve_count; c++)
        for (int i = 0; i < panel->curves[c].count; i++)
            draw_row(out, panel, &panel->curves[c].marks[i], &x,
                     rows.top + rows.height * (i * chart->curve_count + c + 0.5), &LOOKS[c]);
}

void chart_print_rows(FILE *out, const struct chart *chart)
{
    const struct curve *first = &chart->panels[0].curves[0];
    const int count = first->count * chart->curve_count;
    double labels = 0;
    int least_row = LEAST_ROW;
    for (int i = 0; i < first->count; i++) {
        labels = fmax(labels, fmin(svg_text_width(first->marks[i].label, TEXT_SIZE), MOST_LABEL));
        least_row = first->marks[i].remark ? LEAST_REMARKED_ROW : least_row;
    }
    struct rows rows = {.top = TOP + legend_height(chart)};
    rows.height = clamp_int((HEIGHT - rows.top - BOTTOM) / max_int(count, 1), least_row, MOST_ROW);
    rows.bottom = rows.top + rows.height * count;

    /* Each panel has its plot, its figures and a margin. */
    const double left = MARGIN + labels + 2 * GAP, beside = FIGURES_WIDTH + MARGIN;
    const double plot =
        fmax((WIDTH - left) / chart->panel_count - beside, (double)LEAST_PLOT / chart->panel_count);
    begin_page(out, chart, (int)lround(left + chart->panel_count * (plot + beside)),
               rows.bottom + BOTTOM);
    struct text_style label = plain(ANCHOR_END, INK);
    label.room = MOST_LABEL;
    for (int i = 0; i < first->count; i++) {
        const double level = rows.top + rows.height * chart->curve_count * (i + 0.5);
        svg_text(out, (struct point){left - 2 * GAP, level + 5}, label, first->marks[i].label);
    }
    for (int i = 0; i < chart->panel_count; i++) {
        const double from = left + i * (plot + beside);
        draw_rows(out, chart, &chart->panels[i], from, from + plot, rows);
    }
    svg_end(out);
}
