/* A duel position as a user describes one: in a brain's example, or after --me and --foe. */
#ifndef CONTENT_POSITION_H
#define CONTENT_POSITION_H

#include "content/yaml/node.h"
#include "duel/duel.h"

/* Changes one seat of `duel` by a map such as {hp: 10, charge: 1}, which may be NULL. */
bool position_read(const struct node *map, int seat, struct duel *duel, struct error *error);

/* Changes both seats by texts such as "hp=10,charge=1", which may be NULL. */
bool position_parse(const char *me, const char *foe, struct duel *duel, struct error *error);

#endif
