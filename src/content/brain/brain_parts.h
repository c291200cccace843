/* The parts of a brain, from nodes to the structs that a mind runs on. */
#ifndef CONTENT_BRAIN_BRAIN_PARTS_H
#define CONTENT_BRAIN_BRAIN_PARTS_H

#include "content/brain/brain_file.h"
#include "content/brain/htn_file.h"
#include "duellist/duel_profile.h"

/* A part is `on`, `off`, or a mapping of its numbers, which switches it on. */
bool brain_read_switch(const struct node *node, struct names keys, bool *on, struct error *error);

/* `values:` and `drills:`. A document changes what it gives. */
bool brain_read_unit_profile(const struct node *document, struct unit_profile *unit_profile,
                             struct error *error);

/* `check:`, `wariness:` and `notes:`. By default all are off; a document changes what it gives. */
void brain_default_adaptation(struct duel_profile *duel_profile);
bool brain_read_adaptation(const struct node *document, struct duel_profile *duel_profile,
                           struct error *error);

/* Reads the documents of its judges into the lineage: as `key` says or, with NULL, as it does. */
bool brain_find_judges(struct arena *arena, const struct node *key, struct lineage *lineage,
                       struct error *error);

bool brain_read_judges(struct arena *arena, struct node_list documents,
                       struct duel_profile *duel_profile, struct error *error);

/* Those of a lineage that has been made one document. */
bool brain_find_numbers(struct arena *arena, const struct node *whole, bool duels,
                        struct numbers *numbers, struct error *error);

/* The `judge` key that holds for a lineage, or NULL. `shipped` passes over the user's judges. */
const struct node *brain_judge_key(struct arena *arena, const struct lineage *lineage,
                                   bool shipped);

#endif
