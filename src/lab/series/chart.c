#include "lab/series/chart.h"

#include <math.h>

#include "lab/report/report.h"
#include "lab/series/svg.h"

enum { WIDTH = 960, HEIGHT = 540, MARGIN = 32, TOP = 104, BOTTOM = 100, GAP = 10 };
enum { TITLE_SIZE = 26, TEXT_SIZE = 16, NOTE_SIZE = 13, MOST_STEPS = 8 };
enum { LEAST_ROW = 24, MOST_ROW = 72, MOST_LABEL = 520, LEAST_PLOT = 480, FIGURES_WIDTH = 140 };

static const char INK[] = "#1c1c1c", GREY[] = "#5a5a5a", BLUE[] = "#1f5fa8", PALE[] = "#a9c4e4";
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

static struct axis measure_axis(const struct chart *chart, double from, double to, int steps)
{
    const double least = chart->shares ? 0.01 : 1;
    double low = chart->even, high = chart->even;
    for (int i = 0; i < chart->count; i++) {
        const struct mark *mark = &chart->marks[i];
        const double error = isfinite(mark->error) ? mark->error : 0;
        low = fmin(low, mark->value - error);
        high = fmax(high, mark->value + error);
    }
    const double padding = fmax((high - low) / 50, 2 * least);
    low = fmax(low - padding, chart->shares ? 0 : -INFINITY);
    high = fmin(high + padding, chart->shares ? 1 : INFINITY);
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
static void draw_bar(FILE *out, struct point low, struct point high, struct point cap)
{
    const struct stroke stroke = {cap.x + cap.y > 0 ? BLUE : PALE, 1.8, 0};
    const struct point ends[] = {low, high};
    svg_line(out, low, high, stroke);
    for (int i = 0; i < COUNT_OF(ends); i++)
        svg_line(out, (struct point){ends[i].x - cap.x, ends[i].y - cap.y},
                 (struct point){ends[i].x + cap.x, ends[i].y + cap.y}, stroke);
}

static struct axis across_axis(const struct chart *chart, double from, double to)
{
    const double low = chart->marks[0].at, high = chart->marks[chart->count - 1].at;
    const double width = high > low ? high - low : 2;
    const double padding = high > low ? width / 25 : 1;
    bool whole = true;
    for (int i = 0; i < chart->count; i++)
        whole = whole && chart->marks[i].at == floor(chart->marks[i].at);
    const double least = whole ? 1 : pow(10, floor(log10(width)) - 1);
    return (struct axis){low - padding, high + padding, round_step(width, least, MOST_STEPS + 2),
                         from, to};
}

void chart_print_curve(FILE *out, const struct chart *chart)
{
    const struct axis x = across_axis(chart, MARGIN + 76, WIDTH - MARGIN);
    const struct axis y = measure_axis(chart, HEIGHT - BOTTOM, TOP, MOST_STEPS);
    begin_page(out, chart, WIDTH, HEIGHT);
    for (int i = 0; !isnan(tick(&y, i)); i++) {
        const double level = on_page(&y, tick(&y, i));
        svg_line(out, (struct point){x.from, level}, (struct point){x.to, level}, GRID);
        svg_text(out, (struct point){x.from - GAP, level + 5}, plain(ANCHOR_END, GREY),
                 tick_label(tick(&y, i), chart->shares).text);
    }
    const double even = on_page(&y, chart->even);
    svg_line(out, (struct point){x.from, even}, (struct point){x.to, even}, EVEN);
    svg_line(out, (struct point){x.from, y.from}, (struct point){x.from, y.to}, FRAME);
    svg_text(out, (struct point){MARGIN + 12, (y.from + y.to) / 2},
             (struct text_style){TEXT_SIZE, INK, ANCHOR_MIDDLE, y.from - y.to, -90},
             chart->measure);
    draw_x_axis(out, &x, y.from, false, chart->across);

    const double size = fmin(fmax((x.to - x.from) / chart->count / 4, 1.2), 5);
    for (int i = 0; i < chart->count; i++) {
        const struct mark *mark = &chart->marks[i];
        const double across = on_page(&x, mark->at);
        if (isfinite(mark->value) && isfinite(mark->error))
            draw_bar(out, (struct point){across, on_page(&y, mark->value - mark->error)},
                     (struct point){across, on_page(&y, mark->value + mark->error)},
                     (struct point){size > 3 ? 1.5 * size : 0, 0});
    }
    struct point last = {NAN, NAN};
    for (int i = 0; i < chart->count; i++) {
        const struct mark *mark = &chart->marks[i];
        if (!isfinite(mark->value))
            continue;
        const struct point point = {on_page(&x, mark->at), on_page(&y, mark->value)};
        if (!isnan(last.x))
            svg_line(out, last, point, (struct stroke){BLUE, 2, 0});
        svg_dot(out, point, size, BLUE);
        last = point;
    }
    svg_end(out);
}

static struct figure figures_of(const struct chart *chart, const struct mark *mark)
{
    struct figure figure = chart->shares ? figure_percent(mark->value) : figure_elo(mark->value);
    if (isfinite(mark->value) && isfinite(mark->error))
        TEXT_APPEND(figure.text, " \xc2\xb1 %.*f", chart->shares,
                    chart->shares ? 100 * mark->error : mark->error);
    return figure;
}

static void draw_row(FILE *out, const struct chart *chart, const struct mark *mark,
                     const struct axis *x, double level)
{
    struct text_style label = plain(ANCHOR_END, INK);
    label.room = MOST_LABEL;
    svg_line(out, (struct point){x->from, level}, (struct point){x->to, level}, GRID);
    svg_text(out, (struct point){x->from - 2 * GAP, level + 5}, label, mark->label);
    svg_text(out, (struct point){x->to + FIGURES_WIDTH, level + 5}, plain(ANCHOR_END, GREY),
             figures_of(chart, mark).text);
    if (!isfinite(mark->value))
        return;
    if (isfinite(mark->error))
        draw_bar(out, (struct point){on_page(x, mark->value - mark->error), level},
                 (struct point){on_page(x, mark->value + mark->error), level},
                 (struct point){0, 7});
    svg_dot(out, (struct point){on_page(x, mark->value), level}, 4.5, BLUE);
}

void chart_print_rows(FILE *out, const struct chart *chart)
{
    double labels = 0;
    for (int i = 0; i < chart->count; i++)
        labels = fmax(labels, fmin(svg_text_width(chart->marks[i].label, TEXT_SIZE), MOST_LABEL));
    const int row = min_int(max_int((HEIGHT - TOP - BOTTOM) / chart->count, LEAST_ROW), MOST_ROW);
    const int bottom = TOP + row * chart->count;
    const double from = MARGIN + labels + 2 * GAP,
                 to = fmax(WIDTH - MARGIN - FIGURES_WIDTH, from + LEAST_PLOT);
    const struct axis x = measure_axis(chart, from, to, (int)((to - from) / 75));

    begin_page(out, chart, (int)to + FIGURES_WIDTH + MARGIN, bottom + BOTTOM);
    for (int i = 0; !isnan(tick(&x, i)); i++) {
        const double across = on_page(&x, tick(&x, i));
        svg_line(out, (struct point){across, TOP}, (struct point){across, bottom}, GRID);
    }
    const double even = on_page(&x, chart->even);
    svg_line(out, (struct point){even, TOP}, (struct point){even, bottom}, EVEN);
    draw_x_axis(out, &x, bottom, chart->shares, chart->measure);
    for (int i = 0; i < chart->count; i++)
        draw_row(out, chart, &chart->marks[i], &x, TOP + row * (i + 0.5));
    svg_end(out);
}
