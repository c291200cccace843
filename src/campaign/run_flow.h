/*
 * Takes a run from start to end, for the screens and for --auto. A client looks at the run's phase
 * and makes a move. For a fight it first plays `fight` through with flow_step().
 *
 * A fight's recording is created before the move that begins it is written, and archived after the
 * move that ends it, so the two files agree whenever the program is killed.
 */
#ifndef CAMPAIGN_RUN_FLOW_H
#define CAMPAIGN_RUN_FLOW_H

#include "campaign/run_file.h"
#include "record/flow.h"

/* Resumes the unfinished run with this start and campaign, or else creates one. The session locks
 * its file, and borrows the campaign. */
struct run_session *run_flow_begin(const struct campaign *campaign, struct run_start start,
                                   struct error *error);
/* Opens and locks a run. A file that is refused is left unchanged. */
struct run_session *run_flow_resume(const char *path, struct error *error);
/* Plays on from a copy of `run`, and writes nothing. */
struct run_session *run_flow_unsaved(const struct run *run, struct own_players own_players,
                                     struct error *error);

/* Returns the move that records the result of the finished fight. */
struct move run_flow_fight_result(const struct run_session *session);
/* Makes a move and saves it. If a write fails, the run goes on unsaved. */
bool run_flow_move(struct run_session *session, const struct move *move, struct error *error);
/* If a write has failed, returns true with its error; but only once. */
bool run_flow_take_failure(struct run_session *session, struct error *error);

/* Frees the session, which may be NULL. Archives a finished run; deletes one with no moves. */
void run_flow_end(struct run_session *session);
/* Abandons a run. A damaged file is archived as it is. */
bool run_flow_give_up(const char *path, struct error *error);

#endif
