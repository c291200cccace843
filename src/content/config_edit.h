/*
 * Changing one setting in a config that a person wrote. Only the value's own characters change, or
 * one line is added, commented out or uncommented; and the result is parsed again to prove that it
 * says what it did, but for that one setting.
 */
#ifndef CONTENT_CONFIG_EDIT_H
#define CONTENT_CONFIG_EDIT_H

#include "content/config.h"

/* The new text, in the arena, or NULL if there is no safe way. A NULL value unsets the setting.
 * `edited` receives the file's layer of the new config. */
const char *config_edit(struct arena *arena, const char *path, const char *text,
                        const struct setting *setting, const char *value, struct config *edited,
                        struct error *error);

/* Makes that change in the config's file, which is read again for it and locked meanwhile, and then
 * takes up what the file says. */
bool config_save(struct arena *arena, struct config *config, const struct setting *setting,
                 const char *value, struct error *error);

#endif
