/* What the files that compile a brain share. */
#ifndef CONTENT_BRAIN_BRAIN_PARTS_H
#define CONTENT_BRAIN_BRAIN_PARTS_H

#include "content/brain/brain_file.h"
#include "content/brain/htn_file.h"
#include "duellist/duel_profile.h"

/* Reads a part that is `on`, `off`, or a mapping of its numbers, which switches it on. */
bool brain_read_switch(const struct node *node, struct names keys, bool *on, struct error *error);

/* Reads `values:` and `drills:`. Keys that the document leaves out keep their values. */
bool brain_read_unit_profile(const struct node *document, struct unit_profile *unit_profile,
                             struct error *error);

/* The defaults and the reader for `check:`, `wariness:` and `notes:`. All are off by default. */
void brain_default_adaptation(struct duel_profile *duel_profile);
bool brain_read_adaptation(const struct node *document, struct duel_profile *duel_profile,
                           struct error *error);

/* Reads the judges' documents into the lineage. A `key` that is not NULL overrides its `judge`. */
bool brain_find_judges(struct arena *arena, const struct node *key, struct lineage *lineage,
                       struct error *error);

bool brain_read_judges(struct arena *arena, struct node_list documents,
                       struct duel_profile *duel_profile, struct error *error);

/* Lists the numbers of a merged lineage, with a duellist's defaults if `duels` is set. */
bool brain_find_numbers(struct arena *arena, const struct node *whole, bool duels,
                        struct numbers *numbers, struct error *error);

/* Returns the lineage's `judge` key, or NULL. With `shipped`, it names the shipped judge. */
const struct node *brain_judge_key(struct arena *arena, const struct lineage *lineage,
                                   bool shipped);

#endif
