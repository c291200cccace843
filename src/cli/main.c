#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli/command.h"
#include "content/paths.h"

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
    return call_has_scenario_to_set(call) ? call->command->run(call) : STATUS_BAD_INPUT;
}

/* If a standard stream is closed, the next file opened would take its descriptor and receive the
 * output. So open /dev/null there in the wrong direction, which makes any use still fail. */
static bool hold_standard_files(void)
{
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        if (fcntl(file, F_GETFD) < 0 &&
            open("/dev/null", file == STDIN_FILENO ? O_WRONLY : O_RDONLY) != file)
            return false;
    return true;
}

static bool flush_output(void)
{
    if (fflush(stdout) != 0)
        text_line(stderr, "feint: cannot write the output: %s", strerror(errno));
    else if (ferror(stdout)) /* An earlier write failed, and its reason is lost. */
        text_line(stderr, "feint: cannot write the output");
    return !ferror(stdout);
}

int main(int argc, char **argv)
{
    if (!hold_standard_files())
        return STATUS_FAILED;

    /* Characters only: numbers must read and print alike in every country. */
    setlocale(LC_CTYPE, "");

    /* Make a file size limit fail the write, as a full disk does, and not kill the program. */
    signal(SIGXFSZ, SIG_IGN);

    /* Some parents leave SIGCHLD ignored, which would lose a bot's exit status. */
    signal(SIGCHLD, SIG_DFL);

    paths_note_program(argv[0]);
    struct call call = {0};
    const enum status status = run(&call, argc, argv);
    const bool written = flush_output();
    if (status != STATUS_OK && call.error.text[0])
        text_line(stderr, "%s%s", call.error.placed ? "" : "feint: ", call.error.text);
    if (call.oracle.trouble.text[0])
        text_line(stderr, "feint: the solved duel was not cached: %s", call.oracle.trouble.text);
    oracle_free(&call.oracle);
    arena_free(&call.arena);
    return status == STATUS_OK && !written ? STATUS_FAILED : (int)status;
}
