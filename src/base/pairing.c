/*
 * The Hungarian method. Rows join one at a time, each by the cheapest chain of swaps that ends at a
 * free column. Prices on rows and columns keep every cost at or above zero, so that the chain can
 * be found as Dijkstra finds a path.
 */
#include "base/pairing.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"

struct column {
    int price, row; /* -1 while it is free */
    int distance, came_from;
    bool done;
};

/* Returns the free column that the cheapest chain from `row` ends at. */
static int find_chain(const int *cost, int n, int row, const int *row_price, struct column *columns)
{
    for (int c = 0; c < n; c++)
        columns[c] = (struct column){columns[c].price, columns[c].row, INT_MAX, -1, false};
    for (int from = -1, so_far = 0;;) {
        int next = 0, least = INT_MAX;
        for (int c = 0; c < n; c++) {
            struct column *column = &columns[c];
            if (column->done)
                continue;
            const int distance = so_far + cost[row * n + c] - row_price[row] - column->price;
            if (distance < column->distance) {
                column->distance = distance;
                column->came_from = from;
            }
            if (column->distance < least || (column->distance == least && column->row < 0)) {
                least = column->distance;
                next = c;
            }
        }
        if (columns[next].row < 0)
            return next;
        columns[next].done = true;
        from = next;
        so_far = least;
        row = columns[next].row;
    }
}

void pairing_solve(const int *cost, int n, int *column_of)
{
    struct column *columns = NEW(struct column, n);
    int *row_price = NEW(int, n);
    /* Starting each column at its least cost makes the chains far shorter. */
    for (int c = 0; c < n; c++)
        columns[c] = (struct column){INT_MAX, .row = -1};
    for (int row = 0; row < n; row++)
        for (int c = 0; c < n; c++)
            if (cost[row * n + c] < columns[c].price)
                columns[c].price = cost[row * n + c];

    for (int row = 0; row < n; row++) {
        const int end = find_chain(cost, n, row, row_price, columns);
        row_price[row] += columns[end].distance;
        for (int c = 0; c < n; c++) {
            const int gain = columns[c].done ? columns[end].distance - columns[c].distance : 0;
            columns[c].price -= gain;
            if (gain)
                row_price[columns[c].row] += gain;
        }
        for (int c = end; c >= 0; c = columns[c].came_from) {
            columns[c].row = columns[c].came_from < 0 ? row : columns[columns[c].came_from].row;
            column_of[columns[c].row] = c;
        }
    }
    free(columns);
    free(row_price);
}
