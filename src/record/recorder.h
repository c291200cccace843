/*
 * Writes a game as it is played. Each line is one write, and ends with a checksum that runs on from
 * the last line's, so a reader can tell a file that was cut short from one that was damaged. A
 * write that fails is undone; the recorder then keeps the reason, and writes no more.
 */
#ifndef RECORD_RECORDER_H
#define RECORD_RECORDER_H

#include <jansson.h>
#include <sys/types.h>

#include "base/error.h"

/* Nothing past these is read, so nothing past them is written. */
enum { RECORDING_MOST_BYTES = 256 << 20, RECORDING_LONGEST_LINE = 32 << 20 };
#define RECORDING_LIMITS "the limit for a recording is 256 MiB, and 32 MiB for a line"

/* How a file that was read ends. */
struct logfile_end {
    off_t size;         /* up to the end of its last whole line */
    uint64_t sum;       /* that far */
    int lines;          /* that are whole, and not blank */
    bool lacks_newline; /* that line is whole, but for its break */
    bool torn;          /* part of a line followed */
};

struct recorder {
    char *path;
    json_t *header; /* until it is written, with the first entry */
    int file;       /* locked while it is open; or -1 */
    off_t size;
    uint64_t sum;
    bool durable; /* it is a player's own: it waits for the disk, and replaces no file */
    bool failed;
    bool name_was_taken; /* which is why it failed */
    struct error failure;
};

/* Takes over the header. No file is made until something is written. */
struct recorder *recorder_new(const char *path, json_t *header, bool durable);

/* Goes on with a locked file from where it was read to; -1 is one that could not be opened. */
struct recorder *recorder_resume(const char *path, int file, const struct logfile_end *end);

/* All of these accept a NULL recorder. */
void recorder_free(struct recorder *recorder);
void recorder_write_header(struct recorder *recorder);

/* Takes over the entry. */
void recorder_write(struct recorder *recorder, json_t *entry);

/* Makes what has been written safe from a power cut. */
void recorder_sync(struct recorder *recorder);

/* A line ends with this, eight hex digits, a quote and a brace. */
#define RECORDER_SUM_KEY ", \"sum\": \""
enum { RECORDER_SUM_LENGTH = sizeof RECORDER_SUM_KEY - 1 + 10 };

/* The ending for a line that begins with these bytes. It moves `sum` on. */
void recorder_checksum(uint64_t *sum, const char *bytes, size_t size,
                       char ending[RECORDER_SUM_LENGTH + 1]);

#endif
