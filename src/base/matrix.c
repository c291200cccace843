#include "base/matrix.h"

#include <stdbool.h>

enum {
    EDGE = MATRIX_SIZE, /* the tableau's extra row (the objective) and column (the bounds) */
    MOST_PIVOTS = 64    /* ten times what a game needs; ends a cycle among degenerate corners */
};

static const double TINY = 1e-11;

/*
 * The column player's linear program: with 1 added to every cell, so that all are positive,
 * maximise the sum of y where cells * y <= 1. That sum is 1 / (value + 1), y is the column mix
 * scaled by it, and the dual is the row mix. A label says which variable a row or column of the
 * tableau now stands for: a column of the game, or EDGE plus a row of it.
 */
struct tableau {
    double at[EDGE + 1][EDGE + 1];
    int row_label[EDGE], column_label[EDGE];
    int rows, columns;
};

/* Solves the game without mixing if it has a saddle point, as most do. Returns whether it has. */
static bool find_saddle(const struct matrix *game, struct equilibrium *best)
{
    int row = 0, column = 0;
    double floor = -1, ceiling = 2;
    for (int r = 0; r < game->rows; r++) {
        double worst = 2;
        for (int c = 0; c < game->columns; c++)
            worst = game->cell[r][c] < worst ? game->cell[r][c] : worst;
        row = worst > floor ? r : row;
        floor = worst > floor ? worst : floor;
    }
    for (int c = 0; c < game->columns; c++) {
        double worst = -1;
        for (int r = 0; r < game->rows; r++)
            worst = game->cell[r][c] > worst ? game->cell[r][c] : worst;
        column = worst < ceiling ? c : column;
        ceiling = worst < ceiling ? worst : ceiling;
    }
    if (floor < ceiling)
        return false;
    best->value = floor;
    best->row[row] = best->column[column] = 1;
    return true;
}

static void eliminate(double *restrict line, const double *restrict pivot_line, int column)
{
    const double factor = line[column];
    line[column] = 0;
    for (int c = 0; c <= EDGE; c++)
        line[c] -= factor * pivot_line[c];
}

static void pivot(struct tableau *tableau, int row, int column)
{
    double *line = tableau->at[row];
    const double scale = 1 / line[column];
    line[column] = 1;
    for (int c = 0; c <= EDGE; c++)
        line[c] *= scale;
    for (int r = 0; r < tableau->rows; r++)
        if (r != row)
            eliminate(tableau->at[r], line, column);
    eliminate(tableau->at[EDGE], line, column);

    const int label = tableau->row_label[row];
    tableau->row_label[row] = tableau->column_label[column];
    tableau->column_label[column] = label;
}

/* One step of the simplex method. Returns false when nothing is left to gain. */
static bool improve(struct tableau *tableau)
{
    int column = -1, row = -1;
    double steepest = -TINY;
    for (int c = 0; c < tableau->columns; c++) {
        column = tableau->at[EDGE][c] < steepest ? c : column;
        steepest = tableau->at[EDGE][c] < steepest ? tableau->at[EDGE][c] : steepest;
    }
    if (column < 0)
        return false;

    double tightest = 0;
    for (int r = 0; r < tableau->rows; r++) {
        const double rate = tableau->at[r][column];
        const double bound = tableau->at[r][EDGE] > TINY ? tableau->at[r][EDGE] : TINY;
        const double tightness = rate > TINY ? rate / bound : 0;
        row = tightness > tightest ? r : row;
        tightest = tightness > tightest ? tightness : tightest;
    }
    if (row < 0)
        return false;
    pivot(tableau, row, column);
    return true;
}

void matrix_solve(const struct matrix *game, struct equilibrium *best)
{
    *best = (struct equilibrium){0};
    if (find_saddle(game, best))
        return;

    struct tableau tableau = {.rows = game->rows, .columns = game->columns};
    for (int r = 0; r < game->rows; r++) {
        for (int c = 0; c < game->columns; c++)
            tableau.at[r][c] = game->cell[r][c] + 1;
        tableau.at[r][EDGE] = 1;
        tableau.row_label[r] = EDGE + r;
    }
    for (int c = 0; c < game->columns; c++) {
        tableau.at[EDGE][c] = -1;
        tableau.column_label[c] = c;
    }
    for (int pivots = 0; pivots < MOST_PIVOTS && improve(&tableau); pivots++)
        continue;

    const double scale = 1 / tableau.at[EDGE][EDGE];
    best->value = scale - 1;
    for (int r = 0; r < game->rows; r++)
        if (tableau.row_label[r] < EDGE && tableau.at[r][EDGE] > 0)
            best->column[tableau.row_label[r]] = tableau.at[r][EDGE] * scale;
    for (int c = 0; c < game->columns; c++)
        if (tableau.column_label[c] >= EDGE && tableau.at[EDGE][c] > 0)
            best->row[tableau.column_label[c] - EDGE] = tableau.at[EDGE][c] * scale;
}

double matrix_row_value(const struct matrix *game, const struct equilibrium *best, int row)
{
    double value = 0;
    for (int c = 0; c < game->columns; c++)
        value += game->cell[row][c] * best->column[c];
    return value;
}
