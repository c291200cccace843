/* The journal that turns a game's moves into the entries of a recording. */
#ifndef RECORD_SCRIBE_H
#define RECORD_SCRIBE_H

#include "play/journal.h"
#include "record/recorder.h"

/* It borrows the recorder. With NULL it keeps nothing. */
struct journal scribe_for(struct recorder *recorder);

#endif
