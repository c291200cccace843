/*
 * What can be named. Each kind of content is kept as one YAML file each, in a folder of the shipped
 * data and in one of the user's. The user's file hides a shipped one of the same name, which
 * NAME:shipped still reaches. Anything at all may lie in the user's folder, and costs only itself.
 */
#ifndef CONTENT_CATALOGUE_H
#define CONTENT_CATALOGUE_H

#include "content/broken.h"
#include "content/yaml/node.h"

#define SHIPPED_WORD "shipped"

struct content_kind {
    const char *folder, *noun;
};

extern const struct content_kind BRAINS, SCENARIOS, JUDGES;

struct catalogue_entry {
    const char *name;
    const char *own, *shipped; /* paths, of which one may be NULL */
};

struct catalogue {
    struct catalogue_entry *entries;
    int count;
    struct broken_files unnamed; /* what can have no entry, such as a second file of one name */
};

struct catalogue catalogue_list(struct arena *arena, struct content_kind kind);

/* The user's file of that name at the top of a data folder, in any letter case; or NULL. */
const char *catalogue_user_file(struct arena *arena, const char *name);

/* Anything with a slash or a YAML ending is a path, and no name. */
bool catalogue_is_path(const char *word);

/* Whether it is NAME:shipped. */
bool catalogue_asks_for_shipped(const char *word);

/* The name that a file goes by: "brains/veteran.yaml" is "veteran". */
const char *catalogue_name_of(struct arena *arena, const char *path);

/* Whether the file is in the user's folder for that kind. */
bool catalogue_holds(struct arena *arena, struct content_kind kind, const char *path);

/* The path that a name, or a path, stands for. `from` is the file that gives it, or NULL. A
 * relative path starts from there; and a file that is shipped, or that gives its own name, means
 * the shipped one. */
const char *catalogue_find(struct arena *arena, struct content_kind kind, const char *word,
                           const char *from, struct error *error);

/* Makes something of a document, for the sake of whatever `into` is. */
typedef bool catalogue_loader(struct arena *arena, const struct node *root, void *into,
                              struct error *error);

/* Takes the file that a name or a path stands for. */
bool catalogue_load(struct arena *arena, struct content_kind kind, const char *word,
                    catalogue_loader *load, void *into, struct error *error);

/* Takes a file for each entry, and returns those that failed. A broken file hides nothing. */
struct broken_files catalogue_load_all(struct arena *arena, const struct catalogue *catalogue,
                                       catalogue_loader *load, void *into);

/* Fails if nothing in it is shipped, for then the game's data was not found. */
bool catalogue_has_shipped(struct arena *arena, struct content_kind kind,
                           const struct catalogue *catalogue, struct error *error);

#endif
