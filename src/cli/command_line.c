/* Parses the command line into a command, its options and its operands. */
#include <getopt.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/command.h"

enum {
    OPERAND = 1,        /* what getopt returns for a word that is no option */
    FIRST_OPTION = 256, /* added to an option's id, to keep it clear of the letters */
    FRESH_SEEDS = 1000000000
};

const struct command *const commands[] = {
    &campaign_command, &duel_command,   &skirmish_play_command, &watch_command, &replay_command,
    &match_command,    &sweep_command,  &tournament_command,    &merge_command, &review_command,
    &tune_command,     &plan_command,   &solve_command,         &train_command, &generate_command,
    &check_command,    &config_command, &list_command,          NULL,
};

static bool take_operand(struct call *call, const char *word)
{
    if (call->command != &title_command) {
        call->operands[call->operand_count++] = word;
        return true;
    }
    if (text_same(word, "help")) {
        call->option[OPTION_HELP] = "";
        return true;
    }
    int count = 0;
    while (commands[count])
        count++;
    const char **words = ARENA_NEW(&call->arena, const char *, count);
    for (int i = 0; i < count; i++)
        words[i] = commands[i]->name;

    const struct names names = {words, count, sizeof *words};
    const int found = names_find(names, word);
    if (found < 0)
        return error_unknown(&call->error, "command", word, names);
    call->command = commands[found];
    return true;
}

/* An option may be abbreviated. Returns true, with an error, if `word` fits more than one. */
static bool is_ambiguous(const char *word, struct error *error)
{
    const int length = (int)strcspn(word, "=");
    int found = 0;
    error_format(error, "'%.*s' is ambiguous; expected", length, word);
    for (int i = 0; length > 2 && i < OPTION_COUNT; i++)
        if (strncmp(options_table[i].name, word + 2, (size_t)length - 2) == 0)
            TEXT_APPEND(error->text, "%s --%s", found++ ? " or" : "", options_table[i].name);
    return found > 1;
}

static bool refuse_option(struct call *call, const char *word)
{
    if (optopt >= FIRST_OPTION) {
        const struct option_row *row = &options_table[optopt - FIRST_OPTION];
        return error_set(&call->error, "--%s takes %s", row->name,
                         row->value ? row->value : "no value");
    }
    if (optopt)
        return error_set(&call->error, "unknown option '-%c'; see 'feint --help'", optopt);
    if (is_ambiguous(word, &call->error))
        return false;
    const int nearest = names_nearest(NAMES_IN(options_table, OPTION_COUNT), word + 2);
    error_format(&call->error, "unknown option '%.*s'", CLIP(word, 80));
    if (nearest >= 0)
        TEXT_APPEND(call->error.text, " (did you mean '--%s'?)", options_table[nearest].name);
    TEXT_APPEND(call->error.text, "; see 'feint --help'");
    return false;
}

static bool take_words(struct call *call, int argc, char **argv)
{
    struct option known[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] = (struct option){options_table[i].name, options_table[i].value != NULL, NULL,
                                   FIRST_OPTION + i};
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, "-h", known, NULL)) != -1;) {
        if (code == '?')
            return refuse_option(call, argv[optind - 1]);
        if (code == OPERAND && !take_operand(call, optarg))
            return false;
        if (code != OPERAND)
            call->option[code == 'h' ? OPTION_HELP : code - FIRST_OPTION] = optarg ? optarg : "";
        if (code == FIRST_OPTION + OPTION_SET)
            call->sets[call->set_count++] = optarg;
    }
    for (int i = optind; i < argc; i++)
        if (!take_operand(call, argv[i]))
            return false;
    return true;
}

static bool fits_command(struct call *call)
{
    const struct command *command = call->command;
    const char *gap = command->name[0] ? " " : "";
    for (int i = 0; i < OPTION_COUNT; i++)
        if (call->option[i] && !((command->options | COMMON_OPTIONS) >> i & 1))
            return error_set(&call->error,
                             "--%s does not go with 'feint%s%s'; see 'feint%s%s --help'",
                             options_table[i].name, gap, command->name, gap, command->name);
    if (call->operand_count < command->fewest || call->operand_count > command->most)
        return error_set(&call->error,
                         "too %s arguments; expected 'feint %s%s%s'; see 'feint%s%s --help'",
                         call->operand_count < command->fewest ? "few" : "many", command->name,
                         command->operands[0] ? " " : "", command->operands, gap, command->name);
    return true;
}

/* The seed is short, since people retype it. */
static int64_t fresh_seed(void)
{
    const uint64_t moment = rng_mix((uint64_t)clock_nanoseconds()) + (uint64_t)time(NULL);
    return (int64_t)(rng_mix(moment ^ (uint64_t)getpid() << 32) % FRESH_SEEDS);
}

bool call_parse(struct call *call, int argc, char **argv)
{
    call->command = &title_command;
    call->sets = ARENA_NEW(&call->arena, const char *, argc);
    call->operands = ARENA_NEW(&call->arena, const char *, argc);
    if (!take_words(call, argc, argv))
        return false;
    if (call->option[OPTION_HELP] || call->option[OPTION_VERSION])
        return true;

    int64_t seed = fresh_seed();
    if (!fits_command(call) || !call_integer(call, OPTION_SEED, 0, INT64_MAX, &seed))
        return false;
    call->seed = (uint64_t)seed;
    return true;
}
