/*
 * A stand-in for a person who has done the tutorial, by which to measure how hard a brain is and
 * how much its tells help. It sees what the screen shows, looks no round ahead, and remembers
 * nothing. It answers a tell from a fixed table, and otherwise goes by a few rules of thumb. It
 * finishes a combo of its own when that looks safe, and goes on with one when the table has no
 * answer.
 */
#ifndef PLAY_PLAYERS_LEARNER_H
#define PLAY_PLAYERS_LEARNER_H

#include "duellist/tell.h"

/* The table: the usual answer to a tell, for one who is first or second. It is not always best. */
enum action learner_counter(enum action tell, bool first);

/* A legal action for seat 0 of `view`, which is not stunned, against what seat 1 shows. */
enum action learner_choose(const struct duel *view, const struct tell *shown, struct rng *rng);

#endif
