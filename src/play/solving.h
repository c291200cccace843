/* A duel being solved, or read from the cache, in the background, for a screen that will not wait.
 */
#ifndef PLAY_SOLVING_H
#define PLAY_SOLVING_H

#include "solve/solution.h"

struct solving;

struct solving *solving_start(const struct rules *rules, int jobs);

/* Stops the work, if it is still going on. May be given NULL. */
void solving_free(struct solving *solving);

bool solving_is_over(const struct solving *solving);

/* Once it is over. NULL if the rules could not be solved. */
const struct solution *solving_result(const struct solving *solving);

#endif
