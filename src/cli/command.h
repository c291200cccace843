/* A command: a descriptor and one function, in a small file of its own. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"
#include "play/coach/oracle.h"
#include "play/players/player_spec.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_BAD_INPUT };

enum format { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV, FORMAT_SVG };

enum { ANY_NUMBER = 1 << 20 };

#define MOST_GAMES INT64_C(1000000000000)

/* One run of the program. A command that fails leaves its reason in `error`. */
struct call {
    struct arena arena;
    const struct command *command;
    const char *option[OPTION_COUNT]; /* NULL if not given; empty for a flag */
    const char **sets;
    int set_count;
    const char **operands;
    int operand_count;
    struct config config;
    uint64_t seed;
    bool has_bot; /* among the players of call_player() */
    int broken_judges_reported;
    struct oracle oracle;
    struct error error;
};

struct command {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int fewest, most;
    uint64_t options;
    bool config_optional; /* no result depends on the config, so a broken one is skipped */
    bool config_optional_if_one_operand;
    const char *summary;
    enum status (*run)(struct call *call);
};

extern const struct command title_command, campaign_command, duel_command, skirmish_play_command,
    watch_command, replay_command, match_command, review_command, sweep_command, tournament_command,
    merge_command, tune_command, plan_command, solve_command, train_command, generate_command,
    check_command, config_command, list_command;

/* Every command but the title menu, ending with NULL. */
extern const struct command *const commands[];

/* These fill the call from the command line, and then from the config file and --set. */
bool call_parse(struct call *call, int argc, char **argv);
bool call_load_config(struct call *call);

/* These leave their result alone if the option was not given. */
bool call_integer(struct call *call, enum option_id option, int64_t low, int64_t high,
                  int64_t *value);
bool call_format(struct call *call, enum format last, enum format *format);

/* Parses a player, and checks that it can play a duel or, if `duel` is false, a skirmish. */
bool call_player(struct call *call, const char *name, enum battle_kind kind,
                 struct player_spec *spec);

/* The same for the player that --vs names, or else for `usual`. */
bool call_opponent(struct call *call, const char *usual, enum battle_kind kind,
                   struct player_spec *spec);

/* A duellist at the keyboard, with the fighter of --fighter or else one to suit the opponent. */
bool call_human(struct call *call, const struct player_spec *opponent, struct player_spec *human);

/* Loads a scenario by name or path, or generates it from `seed`; then applies --set. */
const struct scenario *call_scenario(struct call *call, const char *name, uint64_t seed);

/* Fails if --set has scenario keys but the command has no scenario. */
bool call_has_scenario_to_set(struct call *call);

/* Sets `jobs` from --jobs, or else to the number of cores that this process may use. */
bool call_jobs(struct call *call, int *jobs);

/* Warns if the player has no judge for these rules. `which` names the rules in the message. */
void call_warn_of_weights(const struct player_spec *spec, const struct rules *rules,
                          const char *which);

/* The same for the rules in force. It also warns of the user's judges that cannot be read. */
void call_warn_of_judges(struct call *call, const struct player_spec *spec);

/* Has the call's oracle solve the rules, or read them from the cache. */
enum status call_solve(struct call *call, const struct rules *rules);

/* Sets the call's error, and gives STATUS_BAD_INPUT. */
#define call_refuse(call, ...) (error_format(&(call)->error, __VA_ARGS__), STATUS_BAD_INPUT)

/* Fails if both options were given. */
bool call_exclusive(struct call *call, enum option_id one, enum option_id other);

void help_print(FILE *out, const struct command *command);

/* The number of the dice for a game of a match. The games of a pair share theirs, unless --no-swap.
 */
static inline uint64_t call_dice_number(const struct call *call, int64_t game)
{
    return (uint64_t)(call->option[OPTION_NO_SWAP] ? game : game / 2);
}

#endif
