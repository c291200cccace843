/* The part of a report that a review adds to each player: its loss, and its habits. */
#ifndef LAB_REPORT_COSTS_REPORT_H
#define LAB_REPORT_COSTS_REPORT_H

#include "lab/match/costs.h"
#include "lab/report/report.h"

/* Adds the costs to a player's report. `brain` may be NULL. */
void costs_report(json_t *player, const struct brain_file *brain, const struct player_costs *costs);

/* Adds another shard's player to the sum. False if its counts are damaged. */
bool costs_merge(json_t *player, const json_t *part);

/* Sets the figures that follow from the counts, and puts the costliest habit first. */
void costs_derive(json_t *player, long long games);

void costs_print(FILE *out, const json_t *player, long long games);

/* Whether the player's report is from a review, and not from a plain match. */
static inline bool costs_are_present(const json_t *player)
{
    return json_object_get(player, "habits");
}

/* Orders habits by task and method. Both are empty for a habit where no plan was found. */
int costs_compare_methods(const json_t *one, const json_t *other);

enum { MOST_HABITS = MOST_METHODS * ORIGIN_FAILED + 1 };

#endif
