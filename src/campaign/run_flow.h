/*
 * A run from its beginning to its end, for the screens and for --auto. A client looks at the run's
 * phase and makes a move. For a fight it first plays `fight` through with flow_step().
 *
 * A fight's recording is made before the move that begins it is written, and put away after the one
 * that ends it, so that the two files agree wherever the program is killed.
 */
#ifndef CAMPAIGN_RUN_FLOW_H
#define CAMPAIGN_RUN_FLOW_H

#include "campaign/run_file.h"
#include "record/flow.h"

/* The unfinished run that has that start and is made from the same campaign, if there is one; or
 * else a new one. It is locked, and borrows the campaign. */
struct run_session *run_flow_begin(const struct campaign *campaign, struct run_start start,
                                   struct error *error);
/* It is locked. A file that is refused is left as it was. */
struct run_session *run_flow_resume(const char *path, struct error *error);
/* Goes on from a copy of `run`, and writes nothing. */
struct run_session *run_flow_unsaved(const struct run *run, struct own_players own_players,
                                     struct error *error);

/* The move that says how the fight, which is over, went. */
struct move run_flow_fight_result(const struct run_session *session);
/* Makes a move and saves it. If a write fails, the run goes on unsaved. */
bool run_flow_move(struct run_session *session, const struct move *move, struct error *error);
/* True once, as soon as a write has failed. */
bool run_flow_take_failure(struct run_session *session, struct error *error);

/* A run that is over moves among the finished, and one with no move is not kept. It accepts NULL.
 */
void run_flow_end(struct run_session *session);
/* Ends a run wherever it stands. One that is damaged joins the finished as it is. */
bool run_flow_give_up(const char *path, struct error *error);

#endif
