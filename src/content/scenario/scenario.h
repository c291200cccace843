/* Scenario files: a battlefield, an objective, and two sides. All of it lives in the arena. */
#ifndef CONTENT_SCENARIO_SCENARIO_H
#define CONTENT_SCENARIO_SCENARIO_H

#include "army/commander/tree_spec.h"
#include "content/broken.h"
#include "content/scenario/armoury.h"
#include "content/yaml/numbers.h"

/* Of the key of each of its numbers, as --set and a sweep take them. */
#define SCENARIO_PREFIX "scenario."

struct scenario {
    const char *id, *name, *about, *briefing;
    const char *opponent; /* the player that a human meets unless another is chosen */
    int rank;             /* its place in menus, the easiest first */
    bool listed;          /* among those offered to a human */
    const struct node *document, *shipped; /* that it was compiled from */
    struct armoury armoury;
    struct setup setup;
    struct tree_spec tree_spec[SIDES];
    const struct generator *generator; /* that made it, and can make more; or NULL */
    uint64_t seed;                     /* from which it did */
    const struct node *changes;        /* all that scenario_change() has made, or NULL */
};

/* By name, or by path. */
const struct scenario *scenario_load(struct arena *arena, const char *name, struct error *error);
const struct scenario *scenario_from_node(struct arena *arena, const struct node *root,
                                          struct error *error);

/* From documents alone, without touching a file. The edition says how squads are drawn up. */
const struct scenario *scenario_compile(struct arena *arena, const char *id,
                                        const struct node *root, const struct node *shipped,
                                        enum edition edition, struct error *error);

/* Their keys lack the prefix. */
bool scenario_numbers(struct arena *arena, const struct scenario *scenario, struct numbers *numbers,
                      struct error *error);

/* The same with other numbers, from a map of keys that have the prefix. Either may be NULL. */
const struct scenario *scenario_change(struct arena *arena, const struct scenario *scenario,
                                       const struct node *changes, struct error *error);

struct scenarios {
    const struct scenario **all;
    int count;
    struct broken_files broken;
};

/* All that can be named, or only the listed ones, in order of rank. Fails only if the game's
 * data is missing. */
bool scenarios_load(struct arena *arena, bool only_listed, struct scenarios *scenarios,
                    struct error *error);

#endif
