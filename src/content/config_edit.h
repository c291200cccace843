/*
 * Changes one setting in a hand-written config. Only the value's own characters change, or one line
 * is added, commented out or uncommented. The result is parsed again, to prove that no other
 * setting has changed.
 */
#ifndef CONTENT_CONFIG_EDIT_H
#define CONTENT_CONFIG_EDIT_H

#include "content/config.h"

/* Returns the new text, in the arena, or NULL if there is no safe edit. A NULL value unsets the
 * setting. `edited` receives the config that the new text gives. */
const char *config_edit(struct arena *arena, const char *path, const char *text,
                        const struct setting *setting, const char *value, struct config *edited,
                        struct error *error);

/* Locks, rereads and edits the config's file, and then updates `config` from it. */
bool config_save(struct arena *arena, struct config *config, const struct setting *setting,
                 const char *value, struct error *error);

#endif
