#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

#include "cli/command.h"

const struct command *const commands[] = {
    &duel_command,       &skirmish_play_command,
    &watch_command,      &replay_command,
    &match_command,      &sweep_command,
    &tournament_command, &merge_command,
    &plan_command,       &solve_command,
    &check_command,      &config_command,
    &list_command,       NULL,
};

static enum status run(struct call *call, int argc, char **argv)
{
    if (!call_parse(call, argc, argv))
        return STATUS_BAD_INPUT;
    if (call->option[OPTION_HELP]) {
        help_print(stdout, call->command);
        return STATUS_OK;
    }
    if (call->option[OPTION_VERSION]) {
        puts("feint " PACKAGE_VERSION);
        return STATUS_OK;
    }
    /* Checking a file, or making the config, must work while the config is broken or absent. */
    const bool needs_config = call->command != &check_command && !call->option[OPTION_INIT];
    if (needs_config && !call_load_config(call))
        return STATUS_BAD_INPUT;
    return call->command->run(call);
}

int main(int argc, char **argv)
{
    /* Characters only: numbers must read and print alike in every country. */
    setlocale(LC_CTYPE, "");

    /* A file that may grow no more is a write that fails, like one to a full disk. */
    signal(SIGXFSZ, SIG_IGN);

    struct call call = {0};
    enum status status = run(&call, argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_format(&call.error, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_OK && call.error.text[0])
        text_line(stderr, "%s%s", call.error.placed ? "" : "feint: ", call.error.text);
    if (call.oracle.trouble.text[0])
        text_line(stderr, "feint: the solved duel was not cached: %s", call.oracle.trouble.text);
    oracle_free(&call.oracle);
    arena_free(&call.arena);
    return (int)status;
}
