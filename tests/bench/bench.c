#include "bench/bench.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

struct measured bench_command(const char *command)
{
    FILE *output = tmpfile();
    const double start = clock_seconds();
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "failed: %s\n", command);
        exit(EXIT_FAILURE);
    }
    const double seconds = clock_seconds() - start;
    rewind(output);
    const struct measured measured = {json_loadf(output, 0, NULL), seconds,
                                      (double)usage.ru_maxrss / 1024,
                                      seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime)};
    fclose(output);
    return measured;
}

struct measured bench_feint(int runs, const char *format, ...)
{
    char words[1024], command[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    TEXT_FORMAT(command, "exec '%s/feint' %s --no-config --seed 1 --format json", BUILD_DIR, words);

    struct measured sorted[BENCH_RUNS] = {{0}};
    double megabytes = 0;
    for (int i = 0; i < runs; i++) {
        const struct measured one = bench_command(command);
        int place = i;
        for (; place > 0 && sorted[place - 1].seconds > one.seconds; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = one;
        megabytes = one.megabytes > megabytes ? one.megabytes : megabytes;
    }
    sorted[runs / 2].megabytes = megabytes;
    return sorted[runs / 2];
}

static char scratch[] = "/tmp/feint-bench-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *bench_scratch(void)
{
    if (!mkdtemp(scratch) || atexit(remove_scratch) != 0)
        exit(EXIT_FAILURE);
    return scratch;
}

static int ascending(const void *a, const void *b)
{
    const double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double bench_median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

void bench_heading(const char *title)
{
    printf("\n%s\n", title);
}

void bench_row(const char *what, double figure, const char *unit, const char *beside)
{
    printf("  %-27s %8.*f %-10s %s\n", what,
           figure >= 100  ? 0
           : figure >= 10 ? 1
                          : 2,
           figure, unit, beside);
    fflush(stdout);
}
