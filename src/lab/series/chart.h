/* A chart for a slide, as SVG: a measure or two with error bars, over numbers or over names. */
#ifndef LAB_SERIES_CHART_H
#define LAB_SERIES_CHART_H

#include <stdbool.h>
#include <stdio.h>

/* A data point. It is not drawn if its value is not finite, and has no bar if its error is not. */
struct mark {
    const char *label; /* for a chart of rows */
    double at;         /* its x value, for a curve */
    double value, error;
    const char *remark; /* written under its row; or NULL */
};

/* Marks of one colour. The legend has its name, if a panel has several. */
struct curve {
    const char *name;
    const struct mark *marks;
    int count;
};

enum { CHART_MOST_CURVES = 8, CHART_MOST_PANELS = 2 };

/* One measure, on axes of its own. No curve may have more marks than the first. */
struct panel {
    const char *measure;
    bool shares; /* the values run from 0 to 1, and are shown in per cent */
    double even; /* a value that the axis must reach, and that a dashed line marks */
    struct curve curves[CHART_MOST_CURVES];
};

/* Panels stand side by side, and differ only in their values. */
struct chart {
    const char *title, *subtitle, *footnote;
    const char *across; /* what the values vary with */
    struct panel panels[CHART_MOST_PANELS];
    int panel_count, curve_count;
};

/* The marks must be in order of `at`. */
void chart_print_curves(FILE *out, const struct chart *chart);

/* Draws a row for each mark. The page grows to hold them. */
void chart_print_rows(FILE *out, const struct chart *chart);

#endif
