/* A duel being solved, or read from the cache, in the background, for a screen that will not wait.
 */
#ifndef PLAY_COACH_SOLVING_H
#define PLAY_COACH_SOLVING_H

#include "content/solved.h"

struct solving;

/* The work begins after so many seconds, or as soon as it is hurried. */
struct solving *solving_start(const struct rules *rules, int jobs, int delay);
void solving_hurry(struct solving *solving);

/* Stops the work, if it is still going on. May be given NULL. */
void solving_free(struct solving *solving);

const struct rules *solving_rules(const struct solving *solving);
double solving_share_done(const struct solving *solving);
bool solving_is_over(const struct solving *solving);

/* Once it is over. NULL if the rules could not be solved. */
const struct solution *solving_result(const struct solving *solving);

/* The same, but it frees the work and leaves the solution to the caller. */
struct solved solving_take(struct solving *solving);

#endif
