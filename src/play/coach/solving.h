/* Solves a duel, or reads it from the cache, on another thread, so that a screen need not wait. */
#ifndef PLAY_COACH_SOLVING_H
#define PLAY_COACH_SOLVING_H

#include "content/solved.h"

struct solving;

/* The work begins after so many seconds, or as soon as it is hurried. */
struct solving *solving_start(const struct rules *rules, int jobs, int delay);
void solving_hurry(struct solving *solving);

/* Hurries the work, and waits until it is over. */
void solving_await(struct solving *solving);

/* Stops the work, if it is still going on. May be given NULL. */
void solving_free(struct solving *solving);

const struct rules *solving_rules(const struct solving *solving);
double solving_share_done(const struct solving *solving);
bool solving_is_over(const struct solving *solving);

/* Once it is over. NULL if the rules could not be solved. */
const struct solution *solving_result(const struct solving *solving);

/* Like solving_result(), but frees `solving`, and the caller then owns the solution. */
struct solved solving_take(struct solving *solving);

#endif
