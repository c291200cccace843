/* Scenario files: a battlefield, an objective, and two sides. All of it lives in the arena. */
#ifndef CONTENT_SCENARIO_SCENARIO_H
#define CONTENT_SCENARIO_SCENARIO_H

#include "army/commander/tree_spec.h"
#include "content/broken.h"
#include "content/scenario/armoury.h"
#include "content/yaml/numbers.h"

/* The prefix of a scenario's number keys, in --set and in a sweep. */
#define SCENARIO_PREFIX "scenario."

struct scenario {
    const char *id, *name, *about, *briefing;
    const char *opponent; /* the player that a human meets unless another is chosen */
    int rank;             /* its place in menus, the easiest first */
    bool listed;          /* it is offered to a human in menus */
    const struct node *document, *shipped; /* its own document, and the armoury's */
    struct armoury armoury;
    struct setup setup;
    struct tree_spec tree_spec[SIDES];
    const struct generator *generator; /* the generator that made it, or NULL */
    uint64_t seed;                     /* that it was generated from */
    const struct node *changes;        /* made by scenario_change(), or NULL */
};

/* The kind of battle that it is, or a duel for NULL. */
static inline enum battle_kind scenario_kind(const struct scenario *scenario)
{
    return !scenario                      ? BATTLE_DUEL
           : scenario->setup.is_encounter ? BATTLE_ENCOUNTER
                                          : BATTLE_SKIRMISH;
}

/* Loads a scenario by name or path. Returns NULL on an error. */
const struct scenario *scenario_load(struct arena *arena, const char *name, struct error *error);
const struct scenario *scenario_from_node(struct arena *arena, const struct node *root,
                                          struct error *error);

/* Builds a scenario without reading any file. The edition decides how squads are placed. */
const struct scenario *scenario_compile(struct arena *arena, const char *id,
                                        const struct node *root, const struct node *shipped,
                                        enum edition edition, struct error *error);

/* Lists the scenario's numbers. Their keys lack SCENARIO_PREFIX. */
bool scenario_numbers(struct arena *arena, const struct scenario *scenario, struct numbers *numbers,
                      struct error *error);

/* Returns a copy with the numbers in `changes`, whose keys have the prefix. Either may be NULL. */
const struct scenario *scenario_change(struct arena *arena, const struct scenario *scenario,
                                       const struct node *changes, struct error *error);

struct scenarios {
    const struct scenario **all;
    int count;
    struct broken_files broken;
};

/* Loads every scenario, or only the listed ones, in order of rank. Fails only if the game's data is
 * missing. */
bool scenarios_load(struct arena *arena, bool only_listed, struct scenarios *scenarios,
                    struct error *error);

#endif
