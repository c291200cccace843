/*
 * Generates battlefields from a seed. Each is written as the text of a scenario, and then read like
 * any other. A generator is read-only, so threads can share it.
 */
#ifndef CONTENT_GENERATOR_GENERATOR_H
#define CONTENT_GENERATOR_GENERATOR_H

#include "content/file.h"
#include "content/generator/encounter.h"
#include "content/scenario/scenario.h"

struct generator {
    const char *id; /* of its scenarios: "generated", or such as "generated:river,rout" */
    struct recipes recipes;
    const struct node *shipped; /* the armoury's document */
    struct armoury armoury;
    int mode, land, army; /* what was asked for, or ANY */
    bool makes_encounters;
    int level; /* of an encounter; or ANY, for the usual one. It sets `encounter.enemies` */
    struct encounter_spec encounter;
};

struct generated {
    struct bytes text;
    const struct scenario *scenario;
    /* The only ways over its river or through its wall; none if it has neither. */
    struct area crossings[MOST_MIDDLE_POSTS];
    int crossing_count;
};

extern const char GENERATED[];
extern const struct amendable FIELDS_FILE;

/* Builds a generator without reading any file. */
bool generator_compile(struct arena *arena, const char *id, const struct node *armoury,
                       const struct node *fields, struct generator *generator, struct error *error);

/* Returns the generator for "generated" or "generated:KIND,...", in the arena; or NULL. */
struct generator *generator_load(struct arena *arena, const char *name, struct error *error);

/* Restricts the generator to the mode, land or army with that name; or to encounters, or to one of
 * their goals or levels. */
bool generator_narrow(struct generator *generator, const char *kind, struct error *error);

/* Returns the field's seed for one pair of a match. The first pair uses the match's own. */
uint64_t generator_seed(uint64_t seed, uint64_t pair);

/* Makes a field, in the arena. Asking for the kind that a seed gives anyway changes nothing. */
bool generator_make(struct arena *arena, const struct generator *generator, uint64_t seed,
                    struct generated *field, struct error *error);

/* Generates a field if `name` asks for one, and otherwise calls scenario_load(). */
const struct scenario *generator_make_or_load(struct arena *arena, const char *name, uint64_t seed,
                                              struct error *error);

#endif
