/*
 * Writes a game as it is played. Each line is one write, and ends with a checksum of the file so
 * far, so a reader can tell a truncated file from a damaged one. A failed write is undone; the
 * recorder then keeps the error, and writes no more.
 */
#ifndef RECORD_RECORDER_H
#define RECORD_RECORDER_H

#include <jansson.h>
#include <sys/types.h>

#include "base/error.h"

/* Readers refuse more than this, so the recorder does too. */
enum { RECORDING_MOST_BYTES = 256 << 20, RECORDING_LONGEST_LINE = 32 << 20 };
#define RECORDING_LIMITS "the limit for a recording is 256 MiB, and 32 MiB for a line"

/* Where a file that was read ends, for resuming it. */
struct logfile_end {
    off_t size;         /* up to the end of its last whole line */
    uint64_t sum;       /* the running checksum at `size` */
    int lines;          /* complete lines, not counting blank ones */
    bool lacks_newline; /* the last line is complete but for its newline */
    bool torn;          /* a half-written line followed */
};

struct recorder {
    char *path;
    json_t *header; /* until it is written, with the first entry */
    int file;       /* locked while it is open; or -1 */
    off_t size;
    uint64_t sum;
    bool durable; /* a player's save: it is synced to disk, and replaces no file */
    bool failed;
    bool name_was_taken; /* it failed because the file exists */
    struct error failure;
};

/* Takes ownership of the header. No file is made until something is written. */
struct recorder *recorder_new(const char *path, json_t *header, bool durable);

/* Appends to a locked file from `end`. If `file` is -1, the recorder starts out failed. */
struct recorder *recorder_resume(const char *path, int file, const struct logfile_end *end);

/* All of these accept a NULL recorder. */
void recorder_free(struct recorder *recorder);
void recorder_write_header(struct recorder *recorder);

/* Takes ownership of the entry. */
void recorder_write(struct recorder *recorder, json_t *entry);

/* Makes what has been written safe from a power cut. */
void recorder_sync(struct recorder *recorder);

/* A line ends with this, eight hex digits, a quote and a brace. */
#define RECORDER_SUM_KEY ", \"sum\": \""
enum { RECORDER_SUM_LENGTH = sizeof RECORDER_SUM_KEY - 1 + 10 };

/* Adds the bytes of a line to `sum`, and writes the checksum text that ends the line. */
void recorder_checksum(uint64_t *sum, const char *bytes, size_t size,
                       char ending[RECORDER_SUM_LENGTH + 1]);

#endif
