/* What the commands that play or join matches share. */
#ifndef CLI_LAB_H
#define CLI_LAB_H

#include "cli/command.h"
#include "cli/meter.h"
#include "lab/report/state_file.h"

#define LAB_OPTIONS                                                                          \
    (WITH(SCENARIO) | WITH(GAMES) | WITH(BOUT) | WITH(NO_SWAP) | WITH(JOBS) | WITH(FORMAT) | \
     WITH(BOT_TIMEOUT))
#define MATCH_OPTIONS                                                                     \
    (LAB_OPTIONS | WITH(GAME) | WITH(TRACE) | WITH(RECORD) | WITH(EXPLAIN) | WITH(SPRT) | \
     WITH(SHARD) | WITH(EXPECT_SCORE))

/* A match being set up, and how to report it. */
struct lab {
    struct match match;
    struct player_spec *specs;
    enum format format;
    double least_score, most_score;
    struct meter meter;
};

/* Reads --expect-score, and a --format up to `last`. */
bool lab_read_output(struct call *call, enum format last, struct lab *lab);

/* Reads the same, the common match options, and the players. The first two play the match. */
bool lab_read(struct call *call, struct names players, enum format last, struct lab *lab);

/* Returns the operands from `first` on. */
struct names lab_operands(const struct call *call, int first);

/* Reads an option such as `0,5`. The second number keeps its value if it is left out. */
bool lab_read_numbers(const char *text, double *first, double *second);

/* Runs a command with the file of --state open, or else with NULL. If the file has been begun, and
 * there is no --seed, the call takes its seed. */
enum status lab_run_with_state(struct call *call,
                               enum status (*run)(struct call *call, struct state_file *state));

/* Prints a match's report. Fails if it was interrupted, or missed --expect-score. */
enum status lab_conclude(struct call *call, const struct lab *lab, json_t *report);

/* Warns of forfeits in a sweep or tournament, and releases it. Fails if it was interrupted. */
enum status lab_conclude_series(struct call *call, json_t *series);

/* Runs `feint match` or, given zeroed `costs` to fill, `feint review A B`. */
enum status cmd_match_run(struct call *call, struct costs *costs);

#endif
