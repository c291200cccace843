/* The map of an act: a column for each stop, with its ways and the paths between them. */
#ifndef UI_CAMPAIGN_ROAD_MAP_H
#define UI_CAMPAIGN_ROAD_MAP_H

#include "campaign/road.h"
#include "ui/term/draw.h"

/* A way of a stop. A click on one is the key INPUT_ITEM + stop * MOST_WAYS + way. */
struct spot {
    int stop, way;
};

/* Returns the rows that the map of that stop's act needs. */
int road_map_rows(const struct run *run, int stop);

/* Draws the act that `shown` is in, or as much of it as fits. `is_marked` highlights that spot. */
void road_map_draw(struct ui *ui, struct rect area, const struct run *run, struct spot shown,
                   bool is_marked);

/* Returns the number that the player types for a way of the present fork, from 1; or 0. */
int road_map_number(const struct run *run, int way);

#endif
