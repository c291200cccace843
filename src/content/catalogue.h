/*
 * Finds content by name. Each item is a YAML file, in its kind's folder in the shipped data or in
 * the user's. A user's file hides a shipped one of the same name, which NAME:shipped still reaches.
 * A broken file in the user's folder affects no other.
 */
#ifndef CONTENT_CATALOGUE_H
#define CONTENT_CATALOGUE_H

#include "content/broken.h"
#include "content/yaml/node.h"

#define SHIPPED_WORD "shipped"

struct content_kind {
    const char *folder, *noun;
    const struct content_kind *also; /* another folder, whose names serve for this kind; or NULL */
};

extern const struct content_kind BRAINS, FOES, FIGHTERS, SCENARIOS, JUDGES;

struct catalogue_entry {
    const char *name;
    const char *own, *shipped; /* paths, of which one may be NULL */
};

struct catalogue {
    struct catalogue_entry *entries;
    int count;
    struct broken_files unnamed; /* files with no entry, such as a second of one name */
};

struct catalogue catalogue_list(struct arena *arena, struct content_kind kind);

/* Returns the user's file of that name at the top of a data folder, in any case; or NULL. */
const char *catalogue_user_file(struct arena *arena, const char *name);

/* A word with a slash or a YAML ending is a path, not a name. */
bool catalogue_is_path(const char *word);

/* Whether the word is NAME:shipped. */
bool catalogue_asks_for_shipped(const char *word);

/* Returns a file's name as content: "brains/veteran.yaml" is "veteran". */
const char *catalogue_name_of(struct arena *arena, const char *path);

/* Whether the file is in the user's folder for that kind. */
bool catalogue_holds(struct arena *arena, struct content_kind kind, const char *path);

/* Returns the path for a name or path, or NULL. `from` is the file that mentions it, or NULL. A
 * relative path starts from there. If `from` is shipped or names itself, the shipped file wins. */
const char *catalogue_find(struct arena *arena, struct content_kind kind, const char *word,
                           const char *from, struct error *error);

/* A callback that compiles a document, and stores the result in `into`. */
typedef bool catalogue_loader(struct arena *arena, const struct node *root, void *into,
                              struct error *error);

/* Calls `load` on the file with that name or path. */
bool catalogue_load(struct arena *arena, struct content_kind kind, const char *word,
                    catalogue_loader *load, void *into, struct error *error);

/* Calls `load` for each entry, and returns the failures. A broken file hides no shipped one. */
struct broken_files catalogue_load_all(struct arena *arena, const struct catalogue *catalogue,
                                       catalogue_loader *load, void *into);

/* Fails if no entry is shipped, which means that the game's data was not found. */
bool catalogue_has_shipped(struct arena *arena, struct content_kind kind,
                           const struct catalogue *catalogue, struct error *error);

#endif
