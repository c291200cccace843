/* One entry of the armoury's `terrain`. */
#ifndef CONTENT_SCENARIO_TERRAIN_FILE_H
#define CONTENT_SCENARIO_TERRAIN_FILE_H

#include "content/yaml/node.h"
#include "grid/terrain.h"

bool terrain_read(const struct node *node, struct terrain *terrain, struct error *error);

#endif
