/* The assignment problem: pair n things with n places at the least total cost. */
#ifndef BASE_PAIRING_H
#define BASE_PAIRING_H

/* `cost` is n rows of n. Sets each row's column. Takes time as the cube of n. */
void pairing_solve(const int *cost, int n, int *column_of);

#endif
