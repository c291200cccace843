/*
 * Fields made from a seed. Each is written as the text of a scenario, and read as any other is. A
 * generator is read-only, so threads can share it.
 */
#ifndef CONTENT_GENERATOR_GENERATOR_H
#define CONTENT_GENERATOR_GENERATOR_H

#include "content/file.h"
#include "content/generator/recipes.h"
#include "content/scenario/scenario.h"

struct generator {
    const char *id; /* of its scenarios: "generated", or such as "generated:river,rout" */
    struct recipes recipes;
    const struct node *shipped; /* the armoury's document */
    struct armoury armoury;
    int mode, land, army; /* what was asked for, or ANY */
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

/* From documents alone, without touching a file. */
bool generator_compile(struct arena *arena, const char *id, const struct node *armoury,
                       const struct node *fields, struct generator *generator, struct error *error);

/* From "generated", perhaps with kinds after a colon. It lives in the arena. */
struct generator *generator_load(struct arena *arena, const char *name, struct error *error);

/* Keeps it to one mode, land or army, by name. */
bool generator_narrow(struct generator *generator, const char *kind, struct error *error);

/* The seed of the field for one pair of a match. The first pair's is the match's own. */
uint64_t generator_seed(uint64_t seed, uint64_t pair);

/* The field lives in the arena. Asking for a kind that a seed gives anyway changes nothing. */
bool generator_make(struct arena *arena, const struct generator *generator, uint64_t seed,
                    struct generated *field, struct error *error);

/* The field that the seed gives, if that is what the name asks for; or else as scenario_load(). */
const struct scenario *generator_make_or_load(struct arena *arena, const char *name, uint64_t seed,
                                              struct error *error);

#endif
