/*
 * The user's layers of settings. Later wins: a brain's own file, the config's general keys, its
 * `brains.NAME` keys, `--set`, and last a player's own suffix (see play/players/player.h).
 */
#ifndef CONTENT_CONFIG_H
#define CONTENT_CONFIG_H

#include "content/broken.h"
#include "content/keymap.h"
#include "content/settings.h"

/* A zeroed config is empty. It lives in the arena that was used to fill it. */
struct config {
    const char *path; /* of the file that was read, or NULL */
    bool disabled;    /* by --no-config: no file is read or written */
    struct assignments file, options;
    struct keymap keys;          /* of both; after config_set(), it needs keymap_check() */
    const struct node *scenario; /* the numbers that --set gives a scenario, or NULL */
    struct broken_files broken;  /* the usual file, if it could not be read */
};

const char *config_usual_path(struct arena *arena);

bool config_read(struct arena *arena, const char *path, struct config *config, struct error *error);
bool config_from_node(struct arena *arena, const struct node *root, struct config *config,
                      struct error *error);

bool config_is_for_scenario(const char *key);

/* Adds `KEY=VALUE`, which wins over the file and over earlier calls. */
bool config_set(struct arena *arena, const char *pair, struct config *config, struct error *error);

/* Returns the assignment that decides a setting for a brain (or, with NULL, for all); or NULL. */
const struct assignment *config_winner(const struct config *config, const struct setting *setting,
                                       const char *brain);

void config_apply(const struct config *config, const char *brain, struct settings *settings);

/* Returns the defaults with the general keys applied: the rules and UI settings in force. */
struct settings config_settings(const struct config *config);

#endif
