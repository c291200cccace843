/* What `feint review` shares with `feint match`. */
#ifndef CLI_CMD_MATCH_H
#define CLI_CMD_MATCH_H

#include "cli/lab.h"

#define MATCH_OPTIONS                                                                     \
    (LAB_OPTIONS | WITH(GAME) | WITH(TRACE) | WITH(RECORD) | WITH(EXPLAIN) | WITH(SPRT) | \
     WITH(SHARD) | WITH(EXPECT_SCORE))

/* Plays and reports the match of the command line. With `costs`, which are zeroed, it is a review.
 */
enum status cmd_match_run(struct call *call, struct costs *costs);

#endif
