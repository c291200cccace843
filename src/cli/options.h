/* Every option, in one table that the parser, `--help` and the tests of the manual read. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdint.h>

/* X(ID, name, value, help) */
#define OPTION_TABLE(X)                                                                           \
    X(VS, "vs", "PLAYER", "the opponent")                                                         \
    X(FIGHTER, "fighter", "NAME", "the player's fighter (adept, against a foe)")                  \
    X(SCENARIO, "scenario", "S", "play this skirmish: a name, a path or 'generated'")             \
    X(GAMES, "games", "N", "how many games to play (1000; more for tune)")                        \
    X(GAME, "game", "N", "only that game of the match, counting from 0")                          \
    X(BOUT, "bout", "N", "keep chains and notes for N duels in a row (1)")                        \
    X(NO_SWAP, "no-swap", NULL, "A takes the first side in every game")                           \
    X(JOBS, "jobs", "N", "how many threads to use (all cores)")                                   \
    X(FORMAT, "format", "FORMAT", "text, json, csv or svg; text or cast for a replay")            \
    X(SPRT, "sprt", "ELO0,ELO1", "stop once it is clear which of the two is nearer")              \
    X(EXPECT_SCORE, "expect-score", "LOW[,HIGH]", "exit 1 if A's score, from 0 to 1, is outside") \
    X(SHARD, "shard", "I/N", "play part I of N, for 'feint merge'")                               \
    X(BOT_TIMEOUT, "bot-timeout", "MS", "how long a bot may take to answer (2000)")               \
    X(TRACE, "trace", "FILE", "write every round to FILE as JSON lines")                          \
    X(RECORD, "record", "DIR", "write a recording of every game in DIR")                          \
    X(STATE, "state", "FILE", "save progress in FILE, and go on from it")                         \
    X(EXPLAIN, "explain", NULL, "give the reasons for every decision")                            \
    X(VERIFY, "verify", NULL, "check it without a screen")                                        \
    X(SIZE, "size", "COLSxROWS", "the size of a cast's screen (80x24)")                           \
    X(PLAIN, "plain", NULL, "play as lines of text")                                              \
    X(ME, "me", "STATE", "my fighter, such as hp=10,charge=1")                                    \
    X(FOE, "foe", "STATE", "the other fighter")                                                   \
    X(FIRST, "first", NULL, "I won the initiative")                                               \
    X(OUT, "out", "FILE", "write the result to FILE")                                             \
    X(POSITIONS, "positions", "N", "how many positions to learn from (4000000)")                  \
    X(INIT, "init", NULL, "write a commented config file, if there is none")                      \
    X(MODE, "mode", "MODE", "rout or capture; the seed chooses otherwise")                        \
    X(DAILY, "daily", NULL, "play today's run, which is the same for everybody")                  \
    X(STOCK, "stock", NULL, "leave your settings and files out of the run")                       \
    X(TIER, "tier", "N", "how hard the run is (1)")                                               \
    X(AUTO, "auto", NULL, "let PLAYER (learner) play, with no screen")                            \
    X(RUNS, "runs", "N", "how many runs --auto plays (1000)")                                     \
    X(LEADER, "leader", "PLAYER", "who leads the company for --auto (PLAYER, if it can)")         \
    X(PICKS, "picks", "HOW", "how --auto takes rewards: random, none or best")                    \
    X(PAIRS, "pairs", NULL, "with --auto, weigh combos and traits, alone and in pairs")           \
    /* Every command takes the rest. */                                                           \
    X(SEED, "seed", "N", "fix the dice; one is chosen and printed otherwise")                     \
    X(CONFIG, "config", "FILE", "read this config file, not the usual one")                       \
    X(NO_CONFIG, "no-config", NULL, "read no config file")                                        \
    X(SET, "set", "KEY=VALUE", "change a setting; may be repeated")                               \
    X(HELP, "help", NULL, "show this help")                                                       \
    X(VERSION, "version", NULL, "show the version")

#define OPTION_ID(id, name, value, help) OPTION_##id,
enum option_id { OPTION_TABLE(OPTION_ID) OPTION_COUNT };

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
