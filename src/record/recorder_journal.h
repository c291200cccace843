/* The journal that turns a game's moves into the entries of a recording. */
#ifndef RECORD_RECORDER_JOURNAL_H
#define RECORD_RECORDER_JOURNAL_H

#include "play/journal.h"
#include "record/recorder.h"

/* It borrows the recorder. With NULL it keeps nothing. */
struct journal recorder_journal(struct recorder *recorder);

#endif
