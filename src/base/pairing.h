/* The assignment problem: pair n things with n places at the least total cost. */
#ifndef BASE_PAIRING_H
#define BASE_PAIRING_H

/* `cost` is an n by n matrix, row after row. Sets each row's column, in O(n^3) time. */
void pairing_solve(const int *cost, int n, int *column_of);

#endif
