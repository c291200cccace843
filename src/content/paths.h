/* Where things are: the user's XDG folders, and the data that ships with the game. */
#ifndef CONTENT_PATHS_H
#define CONTENT_PATHS_H

#include "base/error.h"
#include "base/memory.h"

enum user_folder { USER_CONFIG, USER_DATA, USER_STATE, USER_CACHE };

/* Returns the path of `name` in Feint's part of a user folder. As XDG requires, a relative path in
 * a variable is ignored, and folders there are made by file_make_private_parents(). */
const char *paths_user(struct arena *arena, enum user_folder folder, const char *name);

/* Returns the paths of `name` in the folders that add to the game's data, in order of priority: the
 * user's, and then those of XDG_DATA_DIRS that hold no installation of Feint. */
struct names paths_added_data(struct arena *arena, const char *name);

/* Call this with argv[0], which is borrowed, before any thread starts. */
void paths_note_program(const char *started_as);

/* Returns the path of `name` in the shipped data, whether installed or in the build tree. */
const char *paths_shipped(struct arena *arena, const char *name);

/* Returns what follows the last slash. */
const char *paths_last(const char *path);

#endif
