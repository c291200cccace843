/* Small arithmetic helpers. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* Returns part / whole, or 0 if the whole is 0. */
static inline double share_of(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

/* Adds one struct to another, member by member. All members must be int64_t. */
static inline void add_counts(void *sum, const void *part, size_t size)
{
    for (size_t i = 0; i < size / sizeof(int64_t); i++)
        ((int64_t *)sum)[i] += ((const int64_t *)part)[i];
}

#endif
