/* Everything that reads what a user, a file or a bot supplies. Each must take any bytes at all. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include "content/file.h"

struct fuzz_target {
    const char *name;
    /* Reads the input and, if it is accepted, uses it. Returns whether it was. */
    bool (*run)(struct arena *arena, struct bytes input);
};

enum { FUZZ_TARGETS = 18 };

extern const struct fuzz_target fuzz_targets[FUZZ_TARGETS];

bool fuzz_run(const struct fuzz_target *target, const void *bytes, size_t size);

#endif
