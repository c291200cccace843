/* Every option, in one table that the parser, `--help` and the tests of the manual read. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdint.h>

enum option_id {
    OPTION_VS,
    OPTION_SCENARIO,
    OPTION_GAMES,
    OPTION_GAME,
    OPTION_BOUT,
    OPTION_JOBS,
    OPTION_FORMAT,
    OPTION_SPRT,
    OPTION_EXPECT_SCORE,
    OPTION_SHARD,
    OPTION_BOT_TIMEOUT,
    OPTION_TRACE,
    OPTION_RECORD,
    OPTION_EXPLAIN,
    OPTION_VERIFY,
    OPTION_PLAIN,
    OPTION_ME,
    OPTION_FOE,
    OPTION_FIRST,
    OPTION_OUT,
    OPTION_POSITIONS,
    OPTION_INIT,
    OPTION_MODE,
    OPTION_DAILY,
    OPTION_STOCK,
    OPTION_TIER,
    OPTION_AUTO,
    OPTION_RUNS,
    OPTION_LEADER,
    /* Every command takes the rest. */
    OPTION_SEED,
    OPTION_CONFIG,
    OPTION_NO_CONFIG,
    OPTION_SET,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

/* Sets of options. */
#define WITH(option) (UINT64_C(1) << OPTION_##option)
#define COMMON_OPTIONS (WITH(COUNT) - WITH(SEED))

struct option_row {
    const char *name;
    const char *value; /* what it takes, or NULL */
    const char *help;
};

extern const struct option_row options_table[OPTION_COUNT];

#endif
