/*
 * The keys that a user has bound. Screens know only the usual keys, so a command is one usual key,
 * with all that it does on any screen, and a binding gives it other keys in that one's place.
 */
#ifndef CONTENT_KEYMAP_H
#define CONTENT_KEYMAP_H

#include <stdint.h>

#include "content/yaml/node.h"

enum { MOST_KEY_COMMANDS = 80, MOST_KEYS_EACH = 4 };

struct key_command {
    const char *name;
    char usual; /* or 0, if it has only a fixed key */
    /* A key that types no character, such as "Enter"; or NULL. Every keyboard has those, and the
     * mouse sends some, so one always works and cannot be given to another command. */
    const char *fixed;
    const char *help;
};

/* The directions come last. Some share their usual key with an earlier command. */
extern const struct key_command key_commands[];
extern const int key_command_count;

struct bound_key {
    uint32_t character; /* in Unicode; 0 for the command's fixed key */
    char name[8];
};

struct binding {
    struct bound_key keys[MOST_KEYS_EACH];
    int count;
    struct place place;
};

/* A zeroed keymap has the usual keys. */
struct keymap {
    const struct binding *of[MOST_KEY_COMMANDS]; /* by command; NULL if it was not bound */
};

/* Whether a key of the config is `keys`, or lies under it. */
bool keymap_covers(const char *key);

/* Reads a map of such keys. Each binding replaces any earlier one of its command. */
bool keymap_read(struct arena *arena, const struct node *map, struct keymap *keymap,
                 struct error *error);

/* Fails, and names both, if two commands have one key. */
bool keymap_check(const struct keymap *keymap, struct error *error);

/* The keys that a command has: those that were bound, or else its usual one. */
struct binding keymap_keys(const struct keymap *keymap, int command);

bool binding_has(const struct binding *binding, uint32_t character);

#endif
