/*
 * Reads back what a recorder wrote: lines of JSON, each sealed by a running checksum. A last line
 * that was cut short is left out.
 */
#ifndef RECORD_LOGFILE_H
#define RECORD_LOGFILE_H

#include "record/recorder.h"

struct logfile_reader {
    /* `object` is NULL if the line is no JSON. One that is not sealed must be refused. */
    bool (*on_line)(void *context, const json_t *object, bool intact, int line,
                    struct error *error);
    void *context;
};

/* `end` says where writing would go on. */
bool logfile_read(const char *path, FILE *stream, struct logfile_reader reader,
                  struct logfile_end *end, struct error *error);

#endif
