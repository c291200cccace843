/*
 * Reads back what a recorder wrote: lines of JSON, each ending with a running checksum. A last line
 * that was cut short is skipped.
 */
#ifndef RECORD_LOGFILE_H
#define RECORD_LOGFILE_H

#include "record/recorder.h"

struct logfile_reader {
    /* `object` is NULL if the line is not JSON. A line that is not `intact` must be refused. */
    bool (*on_line)(void *context, const json_t *object, bool intact, int line,
                    struct error *error);
    void *context;
};

/* Reads `stream` or, if that is NULL, the file at `path`. `end` is where writing can resume. */
bool logfile_read(const char *path, FILE *stream, struct logfile_reader reader,
                  struct logfile_end *end, struct error *error);

#endif
