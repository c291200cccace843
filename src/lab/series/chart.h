/* A chart for a slide, as SVG: one measure with its error bars, over numbers or over names. */
#ifndef LAB_SERIES_CHART_H
#define LAB_SERIES_CHART_H

#include <stdbool.h>
#include <stdio.h>

/* A data point. It is not drawn if its value is not finite, and has no bar if its error is not. */
struct mark {
    const char *label; /* for a chart of rows */
    double at;         /* its x value, for a curve */
    double value, error;
};

struct chart {
    const char *title, *subtitle, *footnote;
    const char *measure, *across; /* what the values are, and what they vary with */
    bool shares;                  /* the values run from 0 to 1, and are shown in per cent */
    double even;                  /* the value that a dashed line marks */
    const struct mark *marks;
    int count;
};

/* The marks must be in order of `at`. */
void chart_print_curve(FILE *out, const struct chart *chart);

/* Draws a row for each mark. The page grows to hold them. */
void chart_print_rows(FILE *out, const struct chart *chart);

#endif
