/*
 * A brain's examples: positions, each with what the brain should want and do there. Each is tried
 * with many dice, on an empty network, under the default rules and the brain's own settings.
 */
#ifndef CONTENT_BRAIN_EXAMPLES_H
#define CONTENT_BRAIN_EXAMPLES_H

#include "content/brain/brain_file.h"

enum example_result { EXAMPLE_HOLDS, EXAMPLE_FAILS, EXAMPLE_MALFORMED };

/* Returns the file's own examples. None is inherited, since a brain is meant to differ. */
struct node_list examples_of(const struct brain_file *file);

/* `error` says how the example fails, or why it is malformed. */
enum example_result example_run(const struct brain_file *file, const struct node *node,
                                struct error *error);

#endif
