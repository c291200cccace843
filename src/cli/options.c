#include "cli/options.h"

#include <stddef.h>

const struct option_row options_table[] = {
    [OPTION_VS] = {"vs", "PLAYER", "the opponent"},
    [OPTION_SCENARIO] = {"scenario", "S", "play this skirmish, by name or path, and not duels"},
    [OPTION_GAMES] = {"games", "N", "how many games to play (1000)"},
    [OPTION_GAME] = {"game", "N", "play only that game of the match, counting from 0"},
    [OPTION_BOUT] = {"bout", "N", "keep chains and notes for N duels in a row (1)"},
    [OPTION_JOBS] = {"jobs", "N", "how many threads to use (all cores)"},
    [OPTION_FORMAT] = {"format", "FORMAT", "text, json or, for matches, csv"},
    [OPTION_SPRT] = {"sprt", "ELO0,ELO1", "stop once it is clear which of the two is nearer"},
    [OPTION_EXPECT_SCORE] = {"expect-score", "LOW[,HIGH]",
                             "exit 1 if A's score, from 0 to 1, is outside"},
    [OPTION_SHARD] = {"shard", "I/N", "play part I of N, for 'feint merge'"},
    [OPTION_BOT_TIMEOUT] = {"bot-timeout", "MS", "how long a bot may take to answer (2000)"},
    [OPTION_TRACE] = {"trace", "FILE", "write every round to FILE as JSON lines"},
    [OPTION_EXPLAIN] = {"explain", NULL, "give the reasons for every decision"},
    [OPTION_RECORD] = {"record", "DIR", "write a recording of every game in DIR"},
    [OPTION_VERIFY] = {"verify", NULL, "check it without a screen"},
    [OPTION_PLAIN] = {"plain", NULL, "play a duel as lines of text"},
    [OPTION_ME] = {"me", "STATE", "my fighter, such as hp=10,charge=1"},
    [OPTION_FOE] = {"foe", "STATE", "the other fighter"},
    [OPTION_FIRST] = {"first", NULL, "I won the initiative"},
    [OPTION_INIT] = {"init", NULL, "write a commented config file, if there is none"},
    [OPTION_SEED] = {"seed", "N", "fix the dice; one is chosen and printed otherwise"},
    [OPTION_CONFIG] = {"config", "FILE", "read this config file, not the usual one"},
    [OPTION_NO_CONFIG] = {"no-config", NULL, "read no config file"},
    [OPTION_SET] = {"set", "KEY=VALUE", "change a setting; may be repeated"},
    [OPTION_HELP] = {"help", NULL, "show this help"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};
