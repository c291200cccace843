/* Fighter files, which give a build; see feint-fighter(5). All of it lives in the arena. */
#ifndef CONTENT_FIGHTER_FILE_H
#define CONTENT_FIGHTER_FILE_H

#include "content/broken.h"
#include "content/yaml/node.h"
#include "rules/build.h"

/* In place of a name: the fighter of the standard duel. */
#define NO_FIGHTER "none"
/* What a player has against a foe, unless another is chosen. */
#define USUAL_FIGHTER "adept"

struct fighter_file {
    const char *id;
    const struct node *document;
    struct build build;
    bool is_for_players; /* it is offered in the menus */
};

/* From its document alone, without touching a file. */
const struct fighter_file *fighter_file_compile(struct arena *arena, const char *id,
                                                const struct node *document, struct error *error);

/* By name or path. `from` is the file that names it, or NULL. */
const struct fighter_file *fighter_file_load(struct arena *arena, const char *name,
                                             const char *from, struct error *error);

/* Every one that can be named, in the order of their names. */
struct fighter_files {
    const struct fighter_file **all;
    int count;
    struct broken_files broken;
};
struct fighter_files fighter_files_load(struct arena *arena);

#endif
