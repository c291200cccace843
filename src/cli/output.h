/* Keeps a command from overwriting the user's own files with its output. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/command.h"
#include "lab/match/match.h"

/* Fails unless the file that an option names may be written. Call it after reading all input, and
 * before any work. This kind of output always begins with `prefix`; a file that does is an earlier
 * run's, and may be replaced unless it is also an input. */
bool output_check(struct call *call, enum option_id option, const char *path, const char *prefix);

/* The same for each file that the match would replace in its folder of recordings. It warns if
 * another match has used the folder. If the match `is_resumed` it does not, and it deletes the
 * drafts of recordings that a kill has left there. */
bool output_check_recordings(struct call *call, const struct match *match, bool is_resumed);

/* Opens the match's trace, unless one of its recordings would take the same file. */
bool output_open_trace(struct call *call, struct match *match, const char *path);

#endif
