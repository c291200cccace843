/* Unit classes, the shapes of formations and terrain, from mappings by name. They live in the
 * arena. */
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
};

/* The classes, formations and terrain that every scenario has, under those three keys. */
extern const struct amendable ARMOURY_FILE;

/* Reads those keys of `shipped`, as the same keys of `own`, which may be NULL, change them. */
bool armoury_read(struct arena *arena, const struct node *shipped, const struct node *own,
                  struct armoury *armoury, struct error *error);

/* Changes the numbers of a class that a map gives, which may be NULL. `seats` is not among them. */
bool armoury_read_numbers(const struct node *map, struct unit_class *class, struct error *error);

/* An armoury that was stored before terrain was data is given the shipped terrain. */
const struct node *armoury_migrate(struct arena *arena, const struct node *stored,
                                   struct error *error);

#endif
