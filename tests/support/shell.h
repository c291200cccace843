/* Running the real program as a user would, from a shell that has it on its path. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

#include "lab/report/report.h"
#include "support/fixtures.h"

struct ran {
    int status;
    const char *out, *err;
};

struct ran shell(const char *format, ...) PRINTF_LIKE(1, 2);

/* The output of a command that must succeed, as text or parsed. */
const char *output_of(const char *command);
json_t *json_from(const char *command);

/* Expects two commands to print the same JSON report, but for its timing. */
void expect_same_results(const char *one, const char *other);

/* Takes over a value, which then lives until the test ends. */
json_t *json_kept(json_t *value);

/* Expects exit status 2, nothing on standard output, and these words on standard error. */
void expect_refusal(const char *command, const char *words);

/* In a child: becomes a shell that runs the command. */
_Noreturn void become_shell(const char *command);

#endif
