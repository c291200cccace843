/* A recording, read back. The one file is both the save and the replay; see feint-recording(5). */
#ifndef RECORD_RECORDING_H
#define RECORD_RECORDING_H

#include "play/matchup.h"
#include "record/entry.h"
#include "record/recorder.h"

/* A zeroed recording is empty. */
struct recording {
    const char *path;
    struct matchup matchup;
    struct entry *entries;
    int count, room;
    struct logfile_end end;
    struct arena arena;
};

/* The caller must free the recording, even after a failure. */
bool recording_read(struct recording *recording, const char *path, struct error *error);
bool recording_read_stream(struct recording *recording, const char *path, FILE *file,
                           struct error *error);
void recording_free(struct recording *recording);

#endif
