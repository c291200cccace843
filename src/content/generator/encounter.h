/* Draws an encounter from the recipes, and writes it as the text of a scenario. */
#ifndef CONTENT_GENERATOR_ENCOUNTER_H
#define CONTENT_GENERATOR_ENCOUNTER_H

#include <jansson.h>

#include "base/rng.h"
#include "content/generator/recipes.h"

struct encounter_spec {
    int goal;        /* in the recipes; or -1 for any */
    int enemies;     /* before the goal's own change to that number */
    json_t *company; /* a list of units as a scenario has them, without `at`; or NULL for any */
};

/* The goal must have been chosen. Writes nothing if the obstacles have cut the field in two. */
void encounter_write(FILE *out, const struct recipes *recipes, struct terrains terrains,
                     const struct encounter_spec *spec, struct rng *rng);

#endif
