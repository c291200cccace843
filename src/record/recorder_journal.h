/* The journal that turns a game's moves into the entries of a recording. */
#ifndef RECORD_RECORDER_JOURNAL_H
#define RECORD_RECORDER_JOURNAL_H

#include "play/journal.h"
#include "record/recorder.h"

/* The journal borrows the recorder. With a NULL recorder it records nothing. */
struct journal recorder_journal(struct recorder *recorder);

#endif
