/*
 * Brain files. One may extend another, so a brain is compiled from a lineage of documents, each
 * laid over the one it extends. All of it lives in the arena.
 */
#ifndef CONTENT_BRAIN_BRAIN_FILE_H
#define CONTENT_BRAIN_BRAIN_FILE_H

#include "army/unit/valuation.h"
#include "content/broken.h"
#include "content/settings.h"
#include "content/yaml/numbers.h"
#include "duellist/duel_profile.h"

enum { MOST_ANCESTORS = 8 };

struct lineage {
    const struct node *documents[MOST_ANCESTORS]; /* the brain's own first */
    int count;
    struct node_list
        judges; /* the documents of those that it may use, the one that it names first */
    struct broken_files broken_judges; /* among the user's, and so passed over */
};

struct brain_file {
    const char *id; /* what the config's `brains` keys call it */
    struct lineage lineage;
    struct brain brain;
    struct duel_profile duel_profile; /* of a duellist */
    struct unit_profile unit_profile; /* of a unit */
    struct assignments own;           /* its settings, the later winning */
    int rank;                         /* its place in menus, the easiest first */
    const char *teaches;              /* its one idea, for a player who meets it; or NULL */
    const struct node *look;          /* text, for looks/look.h; or NULL */
    const struct node *whole;         /* its lineage as one document, but for its settings */
};

/* By name, or by path. */
const struct brain_file *brain_file_load(struct arena *arena, const char *name,
                                         struct error *error);

/* From its parsed document, reading whatever that extends. */
const struct brain_file *brain_file_from_node(struct arena *arena, const struct node *root,
                                              struct error *error);

/* From documents alone, without touching a file. */
const struct brain_file *brain_file_compile(struct arena *arena, const char *id,
                                            const struct lineage *lineage, struct error *error);

/* The same brain, as if `key` were its own `judge`. */
const struct brain_file *brain_file_with_judge(struct arena *arena, const struct brain_file *file,
                                               const struct node *key, struct error *error);

/* The document of the judge that it uses under these rules, or NULL. */
const struct node *brain_file_judge(const struct brain_file *file, const struct rules *rules);

/* Its numbers that are not settings, inherited ones and defaults among them. */
bool brain_file_numbers(struct arena *arena, const struct brain_file *file, struct numbers *numbers,
                        struct error *error);

/* NAN if it has none of that key. */
double brain_file_number(struct arena *arena, const struct brain_file *file, const char *key);

/* The same brain with other numbers, from a map of their keys. It touches no file. */
const struct brain_file *brain_file_change(struct arena *arena, const struct brain_file *file,
                                           const struct node *changes, struct error *error);

/* Whether a document, or a map of changes, gives any of the weights for which a judge stands in. */
bool brain_gives_weights(const struct node *document);

/* The defaults, as the brain's own files change them. */
struct settings brain_file_stock(const struct brain_file *file);

/* Whether it is for duels; otherwise it is for the units of a skirmish. */
bool brain_file_duels(const struct brain_file *file);

#endif
