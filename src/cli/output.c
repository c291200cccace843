#include "cli/output.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "content/file.h"
#include "content/inputs.h"
#include "content/paths.h"

static const char RECORDING_PREFIX[] = "{\"feint\": \"recording\"";

static bool begins_with(const char *path, const char *prefix)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    while (*prefix && getc(file) == (unsigned char)*prefix)
        prefix++;
    fclose(file);
    return !*prefix;
}

/* Whether the file, with links followed, is named like a brain, scenario, config or save. */
static bool is_users_kind(const char *path)
{
    static const char *const endings[] = {".yaml", ".yml", ".feint"};
    char *real = realpath(path, NULL);
    const char *ending = real ? strrchr(real, '.') : NULL;
    const bool is = ending && names_find(NAMES(endings), ending) >= 0;
    free(real);
    return is;
}

/* Returns the descriptor of standard output or error, if it goes to this regular file; or -1. */
static int stream_into(const char *path)
{
    struct stat file, stream;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return -1;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev &&
            stream.st_ino == file.st_ino)
            return descriptor;
    return -1;
}

static bool names_a_stream(const char *path)
{
    return strncmp(path, "/dev/std", strlen("/dev/std")) == 0 ||
           strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

/* Returns why the file must not be overwritten, or NULL. */
static const char *why_protected(const struct call *call, const char *path, const char *prefix)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    if (inputs_include(&status))
        return "this command reads";
    if (stream_into(path) >= 0)
        return names_a_stream(path) ? NULL : "takes this command's other output";
    if (status.st_size == 0 || begins_with(path, prefix))
        return NULL;
    /* There is no knowing which files a bot's shell command will read. */
    if (call->has_bot)
        return "is no earlier output, and may be the bot's";
    return is_users_kind(path) ? "is no earlier output" : NULL;
}

bool output_check(struct call *call, enum option_id option, const char *path, const char *prefix)
{
    const char *name = options_table[option].name, *why = why_protected(call, path, prefix);
    if (!path[0])
        return error_set(&call->error, "--%s is empty; expected a file", name);
    return !why ||
           error_set(&call->error, "--%s would overwrite %s, which %s; expected another file", name,
                     path, why);
}

/* Returns the number of the game whose recording would have this name, or -1. */
static int64_t game_named(const char *name)
{
    char expected[MATCH_NAME_SIZE];
    const int64_t number = strtoll(name + strcspn(name, "0123456789"), NULL, 10);
    match_name_recording(number, expected);
    return text_same(name, expected) ? number : -1;
}

bool output_check_recordings(struct call *call, const struct match *match, bool is_resumed)
{
    if (!match->record[0])
        return error_set(&call->error, "--record is empty; expected a folder");
    DIR *folder = opendir(match->record);
    if (!folder)
        return true;
    const struct game_range own = match_range(match);
    int64_t replaced = 0, others = 0;
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(folder));) {
        const int64_t number = game_named(entry->d_name);
        if (number >= own.first && number < own.end) {
            char path[PATH_MAX];
            TEXT_FORMAT(path, "%s/%s", match->record, entry->d_name);
            ok = output_check(call, OPTION_RECORD, path, RECORDING_PREFIX);
            replaced++;
        } else if (number >= 0) {
            /* The shards of a match may share a folder. */
            others += match->shard.count == 0 || number >= match->games;
        } else if (is_resumed && fnmatch("game-[0-9]*.feint.[0-9]*.new", entry->d_name, 0) == 0) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    closedir(folder);
    if (ok && !is_resumed && replaced + others > 0)
        text_line(stderr,
                  "feint: warning: %s already holds recordings; this match may replace %lld, and "
                  "leaves %lld among its own",
                  match->record, (long long)replaced, (long long)others);
    return ok;
}

static bool is_a_recording(struct arena *arena, const struct match *match, const char *path)
{
    char real[PATH_MAX];
    const char *file = realpath(path, real) ? real : path;
    const struct game_range own = match_range(match);
    const int64_t number = game_named(paths_last(file));
    return number >= own.first && number < own.end &&
           file_same(dirname(arena_copy(arena, file)), match->record);
}

bool output_open_trace(struct call *call, struct match *match, const char *path)
{
    if (match->record && is_a_recording(&call->arena, match, path))
        return error_set(&call->error,
                         "--trace and --record would both write %s; expected another file", path);
    /* If stdout or stderr goes to this file, share its offset, or they would overwrite each
     * other. */
    const int stream = stream_into(path);
    match->trace = stream < 0 ? fopen(path, "we") : fdopen(fcntl(stream, F_DUPFD_CLOEXEC, 0), "w");
    return match->trace ||
           error_set(&call->error, "%s: cannot write it: %s", path, strerror(errno));
}
