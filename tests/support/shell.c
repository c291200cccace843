#include "support/shell.h"

#include <stdarg.h>
#include <sys/wait.h>
#include <unistd.h>

void become_shell(const char *command)
{
    setenv("PATH", arena_format(&test_arena, "%s:%s", BUILD_DIR, getenv("PATH")), 1);
    unsetenv("FEINT_DATA");
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

struct ran shell(const char *format, ...)
{
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);

    const pid_t child = fork();
    if (child == 0)
        become_shell(arena_format(&test_arena, "{ %s\n} </dev/null >.out 2>.err", command));
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return (struct ran){WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(".out"),
                        read_file(".err")};
}

const char *output_of(const char *command)
{
    const struct ran ran = shell("%s", command);
    ck_assert_msg(ran.status == 0, "%s: exit %d: %.2000s", command, ran.status, ran.err);
    return ran.out;
}

json_t *json_kept(json_t *value)
{
    static json_t *kept;
    kept = kept ? kept : json_array();
    json_array_append_new(kept, value);
    return value;
}

json_t *json_from(const char *command)
{
    json_error_t error;
    json_t *value = json_loads(output_of(command), 0, &error);
    ck_assert_msg(value, "%s: %s", command, error.text);
    return json_kept(value);
}

void expect_refusal(const char *command, const char *words)
{
    const struct ran ran = shell("%s", command);
    ck_assert_msg(ran.status == 2 && !ran.out[0] && strstr(ran.err, words),
                  "%s: exit %d, expected \"%s\" in: %.2000s", command, ran.status, words, ran.err);
}

static json_t *without_timing(json_t *report)
{
    const json_t *matches = json_object_get(report, "matches");
    json_object_del(report, "timing");
    for (size_t i = 0; i < json_array_size(matches); i++)
        without_timing(json_array_get(matches, i));
    return report;
}

void expect_same_results(const char *one, const char *other)
{
    ck_assert_msg(json_equal(without_timing(json_from(one)), without_timing(json_from(other))),
                  "%s differs from %s", one, other);
}
