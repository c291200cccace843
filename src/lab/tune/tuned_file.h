/*
 * The brain that a tuning writes: a few keys over the original. Its first line holds a hash of the
 * rest, so that a later tuning can tell whether the user has edited it.
 */
#ifndef LAB_TUNE_TUNED_FILE_H
#define LAB_TUNE_TUNED_FILE_H

#include "lab/tune/tune_report.h"

#define TUNED_FILE_PREFIX "# Written by feint tune"

/* Fails unless a brain that extends `original` can be written to `path` without losing anything. */
bool tuned_file_check(struct arena *arena, const char *path, const struct player_spec *original,
                      struct error *error);

bool tuned_file_write(struct arena *arena, const char *path, const struct player_spec *original,
                      const struct tuned *tuned, const json_t *report, struct error *error);

#endif
