#include "lab/report/csv.h"

#include <stdbool.h>
#include <string.h>

static void print_text(FILE *out, const char *text)
{
    /* A spreadsheet runs a cell that begins like this as a formula, even one in quotes. */
    const bool formula = text[0] && strchr("=+-@\t\r", text[0]);
    const bool quoted = formula || strpbrk(text, "\",\r\n");
    fputs(formula ? "\"'" : quoted ? "\"" : "", out);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', out);
        fputc(*text, out);
    }
    fputs(quoted ? "\"" : "", out);
}

void csv_print_row(FILE *out, json_t *cells)
{
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        fputs(i ? "," : "", out);
        if (json_is_string(cell))
            print_text(out, json_string_value(cell));
        else if (!json_is_null(cell))
            json_dumpf(cell, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
    }
    fputc('\n', out);
    json_decref(cells);
}
