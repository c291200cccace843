/* For the scenario loader's own files: its parts, in the order in which they are read. */
#ifndef CONTENT_SCENARIO_SCENARIO_PARTS_H
#define CONTENT_SCENARIO_SCENARIO_PARTS_H

#include "content/scenario/scenario.h"

struct scenario_reader {
    struct arena *arena;
    struct scenario *scenario;
    struct error *error;
    const struct armoury *stock; /* the armoury, if it has been read already */
    enum edition edition;
    struct zone *zones;
    struct placement *units; /* grown as they are read, and then moved to the arena */
    int unit_room;
    struct unit_class *classes; /* with room for units that have a class of their own */
    int *taken_until;           /* by cell: the latest round in which a unit arrives on it, or 0 */
    bool mirrored;              /* the side being read is the other's reflection, left to right */
};

/* As scenario_compile(). Building the formations is most of the work for a small scenario, so one
 * that adds nothing to the armoury borrows `stock`, unless that is NULL. */
struct scenario *scenario_compile_with(struct arena *arena, const char *id, const struct node *root,
                                       const struct node *shipped, const struct armoury *stock,
                                       enum edition edition, struct error *error);

/* Reads `map`, `size`, `ground`, `zones` and `vehicles`. */
bool scenario_read_field(struct scenario_reader *reader, const struct node *root);

/* A cell is [x, y]. A place is a cell, [x, y, width, height] or a zone's name. Both are reflected
 * for a mirrored side. `zone` is set to the zone's number, or -1. */
bool scenario_read_cell(const struct scenario_reader *reader, const struct node *node,
                        struct cell *cell);
bool scenario_read_place(const struct scenario_reader *reader, const struct node *node,
                         struct area *area, int *zone);

bool scenario_check_passable(const struct scenario_reader *reader, const struct node *node,
                             const char *what, struct cell cell);

/* Reads the name of a class, which must have seats if `vehicle` is set, and otherwise none. */
bool scenario_read_class(const struct scenario_reader *reader, const struct node *node,
                         bool vehicle, int *class);
bool scenario_read_shape(const struct scenario_reader *reader, const struct node *node,
                         const struct shape **shape);

/* Returns the zone whose area is the reflection of this one's, or -1. */
int scenario_twin_zone(const struct scenario_reader *reader, int zone);

/* Reads a unit's `name`, `title`, `own`, `charge` and `wounds`. Its class must be set already. */
bool scenario_read_individual(struct scenario_reader *reader, const struct node *node,
                              struct placement *unit);

bool scenario_read_squads(struct scenario_reader *reader, const struct node *squads, int side);
bool scenario_read_tasks(const struct scenario_reader *reader, const struct node *node, int side);

#endif
