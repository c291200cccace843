/* The armoury: unit classes, formation shapes and terrain. It lives in the arena. */
#ifndef CONTENT_SCENARIO_ARMOURY_H
#define CONTENT_SCENARIO_ARMOURY_H

#include "army/squad/shape.h"
#include "content/yaml/amend.h"
#include "skirmish/setup.h"

struct armoury {
    const struct unit_class *classes;
    const struct shape *shapes;
    int class_count, shape_count;
    struct terrains terrains;
    const struct unit_class *encounter_classes; /* which an encounter has as its `classes` */
    int encounter_class_count;
};

/* The classes, formations and terrain that every scenario has, under those three keys;
 * and the classes of encounters, under `encounter_classes`. */
extern const struct amendable ARMOURY_FILE;

/* Reads those keys of `shipped`, overridden by the same keys of `own`, which may be NULL. */
bool armoury_read(struct arena *arena, const struct node *shipped, const struct node *own,
                  struct armoury *armoury, struct error *error);

/* Each returns the armoury's document with only one of its two lists of classes, under `classes`.
 * It must have both. */
const struct node *armoury_for_battles(struct arena *arena, const struct node *shipped);
const struct node *armoury_for_encounters(struct arena *arena, const struct node *shipped);

/* Changes a class's numbers, other than `seats`, from a map that may be NULL. */
bool armoury_read_numbers(const struct node *map, struct unit_class *class, struct error *error);

/* Returns a stored armoury, with the shipped terrain added if it predates terrain as data. */
const struct node *armoury_migrate(struct arena *arena, const struct node *stored,
                                   struct error *error);

#endif
