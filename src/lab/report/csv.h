/* Writes RFC 4180 CSV that is safe to open in a spreadsheet. */
#ifndef LAB_REPORT_CSV_H
#define LAB_REPORT_CSV_H

#include <jansson.h>
#include <stdio.h>

/* Writes an array of JSON values as a row, and releases it. Null is an empty cell. */
void csv_print_row(FILE *out, json_t *cells);

#endif
