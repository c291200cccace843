/* Finds a step that the rules of a duel forbid after the steps before it. */
#ifndef CONTENT_DEAD_DRY_RUN_H
#define CONTENT_DEAD_DRY_RUN_H

#include "rules/build.h"

/* A fighter that takes one step after another, and is always hurt enough to heal. */
struct dry_run {
    struct fighter fighter;
    bool is_readied; /* an effect may end a rest at any time */
};

/* The rules are borrowed. `build` may be NULL. Its combos count only `with_combos`. */
struct dry_run dry_run_new(const struct rules *rules, const struct build *build, bool with_combos);

/* Takes the step and returns NULL, or returns why it cannot be taken. */
const char *dry_run_take(struct dry_run *run, enum action action);

/* Passes over steps that are not known. Only the heals that were spent are remembered. */
void dry_run_skip(struct dry_run *run);

#endif
