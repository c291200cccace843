/* Where things are: the user's XDG folders, and the data that ships with the game. */
#ifndef CONTENT_PATHS_H
#define CONTENT_PATHS_H

#include "base/error.h"
#include "base/memory.h"

enum user_folder { USER_CONFIG, USER_DATA, USER_STATE, USER_CACHE };

/* The path of `name` in Feint's part of one of the user's folders. As XDG has it, a variable that
 * is no absolute path is ignored, and folders there are made by file_make_private_parents(). */
const char *paths_user(struct arena *arena, enum user_folder folder, const char *name);

/* The paths of `name` in the folders that add to the game's data, the most important first: the
 * user's, and then those of XDG_DATA_DIRS, but for any that holds an installation of Feint. */
struct names paths_added_data(struct arena *arena, const char *name);

/* Takes argv[0], which is borrowed, before any thread starts. */
void paths_note_program(const char *started_as);

/* The path of `name` in the shipped data, whether the program is installed or in its build tree. */
const char *paths_shipped(struct arena *arena, const char *name);

/* What follows the last slash. */
const char *paths_last(const char *path);

#endif
