/* Prints why a mind decided as it did, for `feint plan` and `--explain`, in any kind of game. */
#ifndef PLAY_EXPLAIN_DECISION_H
#define PLAY_EXPLAIN_DECISION_H

#include "content/yaml/json_value.h"
#include "htn/mind.h"

/* The bids, the methods taken and refused, lookahead's scores, and the network afterwards. */
void explain_decision(FILE *out, const struct mind *mind, const struct decision *decision,
                      const struct plan_notes *notes);

/* The same as JSON, for the first decision of a new mind. */
json_t *json_of_first_decision(const struct mind *mind, const struct decision *decision,
                               const struct plan_notes *notes);

/* A link as the tree that it was planned from, a line for each node, each after `margin`. */
void explain_tree(const struct brain *brain, const struct link *link, const char *margin,
                  char *text, size_t size);

enum { TREE_TEXT_SIZE = 8192 };

#endif
