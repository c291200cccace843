/*
 * Brain files. A file may extend another, so a brain is compiled from its lineage: the chain of
 * documents, each overriding the one that it extends. Everything lives in the arena.
 */
#ifndef CONTENT_BRAIN_BRAIN_FILE_H
#define CONTENT_BRAIN_BRAIN_FILE_H

#include "army/unit/valuation.h"
#include "content/broken.h"
#include "content/fighter_file.h"
#include "content/settings.h"
#include "content/yaml/numbers.h"
#include "duellist/duel_profile.h"
#include "skirmish/setup.h"

enum { MOST_ANCESTORS = 8 };

struct lineage {
    const struct node *documents[MOST_ANCESTORS]; /* the brain's own first */
    int count;
    struct node_list judges;            /* that it may use, with the named one first */
    struct broken_files broken_judges;  /* the user's judges that could not be read */
    const struct fighter_file *fighter; /* that it names, or NULL */
};

struct brain_file {
    const char *id; /* what the config's `brains` keys call it */
    struct lineage lineage;
    struct brain brain;
    struct duel_profile duel_profile; /* of a duellist */
    struct unit_profile unit_profile; /* of a unit */
    struct assignments own;           /* the settings in its files; later ones win */
    int rank;                         /* its place in menus, the easiest first */
    const char *teaches;              /* a lesson for the player who meets it, or NULL */
    const struct node *look;          /* text, for looks/look.h; or NULL */
    const struct node *whole;         /* its lineage as one document, less settings */
    bool reads_tells;                 /* some condition is about a tell */
};

/* Loads a brain by name or path. This and the next three return NULL on an error. */
const struct brain_file *brain_file_load(struct arena *arena, const char *name,
                                         struct error *error);

/* Builds it from a parsed document, reading any files that the document extends. */
const struct brain_file *brain_file_from_node(struct arena *arena, const struct node *root,
                                              struct error *error);

/* Builds it from a lineage, without reading any file. */
const struct brain_file *brain_file_compile(struct arena *arena, const char *id,
                                            const struct lineage *lineage, struct error *error);

/* Returns a copy of the brain with `key` as its `judge`. */
const struct brain_file *brain_file_with_judge(struct arena *arena, const struct brain_file *file,
                                               const struct node *key, struct error *error);

/* Returns the document of the judge that the brain uses under these rules, or NULL. */
const struct node *brain_file_judge(const struct brain_file *file, const struct rules *rules);

/* Lists the brain's numbers other than settings, including inherited ones and defaults. */
bool brain_file_numbers(struct arena *arena, const struct brain_file *file, struct numbers *numbers,
                        struct error *error);

/* Returns the number with that key, or NAN. */
double brain_file_number(struct arena *arena, const struct brain_file *file, const char *key);

/* Returns a copy of the brain with the numbers in `changes`, or NULL. It reads no file. */
const struct brain_file *brain_file_change(struct arena *arena, const struct brain_file *file,
                                           const struct node *changes, struct error *error);

/* Whether a document, or a map of changes, sets any of the weights that a judge replaces. */
bool brain_gives_weights(const struct node *document);

/* Returns the default settings, changed only by the brain's own files. */
struct settings brain_file_stock(const struct brain_file *file);

/* A brain is for a duellist, for the units of a skirmish, or for the squads of an encounter. */
enum battle_kind brain_file_kind(const struct brain_file *file);
bool brain_file_duels(const struct brain_file *file);

#endif
