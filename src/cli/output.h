/* Keeping a command's output off the files that the user wrote. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/command.h"
#include "lab/match/match.h"

/* Fails unless the file that an option names may be written. Ask after all input has been read,
 * and before any work. `opening` is how this kind of output always begins: it tells an earlier
 * run's file, which may be replaced unless it is an input too. */
bool output_check(struct call *call, enum option_id option, const char *path, const char *prefix);

/* The same for each file that the match would replace in its folder of recordings. It warns if
 * another match has used the folder. */
bool output_check_recordings(struct call *call, const struct match *match);

/* Opens the match's trace, unless one of its recordings would take the same file. */
bool output_open_trace(struct call *call, struct match *match, const char *path);

#endif
