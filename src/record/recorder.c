#include "record/recorder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/hash.h"
#include "content/file.h"

void recorder_checksum(uint64_t *sum, const char *bytes, size_t size,
                       char ending[RECORDER_SUM_LENGTH + 1])
{
    *sum = hash_bytes(*sum, bytes, size);
    text_format(ending, RECORDER_SUM_LENGTH + 1, RECORDER_SUM_KEY "%08" PRIx32 "\"}",
                (uint32_t)(*sum ^ *sum >> 32));
}

struct recorder *recorder_new(const char *path, json_t *header, bool durable)
{
    struct recorder *recorder = NEW(struct recorder, 1);
    *recorder = (struct recorder){.path = memcpy(NEW(char, strlen(path) + 1), path, strlen(path)),
                                  .header = header,
                                  .file = -1,
                                  .sum = HASH_START,
                                  .durable = durable};
    return recorder;
}

static void fail(struct recorder *recorder)
{
    recorder->failed = true;
    recorder->name_was_taken = errno == EEXIST;
    error_format(&recorder->failure, "%s: cannot write it: %s", recorder->path, strerror(errno));
}

struct recorder *recorder_resume(const char *path, int file, const struct logfile_end *end)
{
    struct recorder *recorder = recorder_new(path, NULL, true);
    recorder->file = file;
    recorder->size = end->size + end->lacks_newline;
    recorder->sum = end->sum;
    errno = EACCES;
    if (file < 0 || ftruncate(file, end->size) != 0 ||
        lseek(file, end->size, SEEK_SET) != end->size ||
        !file_write_all(file, "\n", end->lacks_newline))
        fail(recorder);
    return recorder;
}

void recorder_free(struct recorder *recorder)
{
    if (!recorder)
        return;
    recorder_sync(recorder);
    if (recorder->file >= 0)
        close(recorder->file);
    json_decref(recorder->header);
    free(recorder->path);
    free(recorder);
}

static void write_line(struct recorder *recorder, const json_t *value)
{
    const size_t length = json_dumpb(value, NULL, 0, 0) - 1; /* less its closing brace */
    const size_t size = length + RECORDER_SUM_LENGTH + 1;
    if (size - 1 > RECORDING_LONGEST_LINE || recorder->size + (off_t)size > RECORDING_MOST_BYTES) {
        recorder->failed = true;
        error_format(&recorder->failure, "%s: cannot write it: " RECORDING_LIMITS, recorder->path);
        return;
    }
    char *line = NEW(char, size + 1);
    json_dumpb(value, line, length + 1, 0);
    recorder_checksum(&recorder->sum, line, length, line + length);
    line[length + RECORDER_SUM_LENGTH] = '\n';
    if (file_write_all(recorder->file, line, size)) {
        recorder->size += (off_t)size;
    } else {
        fail(recorder);
        if (ftruncate(recorder->file, recorder->size) != 0)
            TEXT_APPEND(recorder->failure.text, ", and its last line is cut short");
    }
    free(line);
}

/* Whether the name ends in ".PID.new", and that process has gone. */
static bool is_abandoned_draft(const char *name)
{
    const char *ending = strrchr(name, '.'), *digits = ending;
    if (!ending || strcmp(ending, ".new") != 0)
        return false;
    while (digits > name && isdigit((unsigned char)digits[-1]))
        digits--;
    const long writer = ending - digits < 10 ? strtol(digits, NULL, 10) : 0;
    return digits > name && digits[-1] == '.' && writer > 0 && kill((pid_t)writer, 0) != 0 &&
           errno == ESRCH;
}

/* Deletes the drafts that killed processes have left beside a file. None has more than a header. */
static void remove_abandoned_drafts(const char *path)
{
    char copy[PATH_MAX], draft[PATH_MAX];
    TEXT_FORMAT(copy, "%s", path);
    const char *name = dirname(copy);
    DIR *folder = opendir(name);
    if (!folder)
        return;
    for (const struct dirent *file; (file = readdir(folder));) {
        TEXT_FORMAT(draft, "%s/%s", name, file->d_name);
        if (is_abandoned_draft(file->d_name) && !file_is_locked(draft))
            unlink(draft);
    }
    closedir(folder);
}

/* The file gets its name only once its header is whole. */
void recorder_write_header(struct recorder *recorder)
{
    if (!recorder || recorder->failed || recorder->file >= 0)
        return;
    char draft[PATH_MAX + 32];
    TEXT_FORMAT(draft, "%s.%ld.new", recorder->path, (long)getpid());
    recorder->failed = !file_make_parents(recorder->path, &recorder->failure);
    if (recorder->failed)
        return;
    if (recorder->durable)
        remove_abandoned_drafts(recorder->path);
    recorder->file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (recorder->file < 0) {
        fail(recorder);
        return;
    }
    flock(recorder->file, LOCK_EX);
    write_line(recorder, recorder->header);
    recorder_sync(recorder);
    if (!recorder->failed && !(recorder->durable ? file_move(draft, recorder->path)
                                                 : rename(draft, recorder->path) == 0))
        fail(recorder);
    if (recorder->failed)
        unlink(draft);
}

void recorder_write(struct recorder *recorder, json_t *entry)
{
    recorder_write_header(recorder);
    if (recorder && !recorder->failed)
        write_line(recorder, entry);
    json_decref(entry);
}

void recorder_sync(struct recorder *recorder)
{
    if (recorder && recorder->durable && recorder->file >= 0 && !recorder->failed &&
        fsync(recorder->file) != 0)
        fail(recorder);
}
