/*
 * Small zero-sum games. One player picks a row and the other a column, both in secret; the cell is
 * what the row player gains. The answer is a mix for each that the other cannot exploit.
 */
#ifndef BASE_MATRIX_H
#define BASE_MATRIX_H

enum { MATRIX_SIZE = 6 };

struct matrix {
    int rows, columns;
    double cell[MATRIX_SIZE][MATRIX_SIZE]; /* from 0 to 1 */
};

struct equilibrium {
    double value;
    double row[MATRIX_SIZE], column[MATRIX_SIZE]; /* each sums to 1 */
};

void matrix_solve(const struct matrix *game, struct equilibrium *best);

/* Returns the expected gain of one row against the column player's best mix. */
double matrix_row_value(const struct matrix *game, const struct equilibrium *best, int row);

#endif
