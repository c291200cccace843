/*
 * A battle of the road. It is an ordinary scenario: a generated field, with the company on one side
 * and an army from the campaign on the other.
 */
#ifndef CAMPAIGN_BATTLEFIELD_H
#define CAMPAIGN_BATTLEFIELD_H

#include "campaign/road.h"

enum { THE_CAPTAIN = -1 };

/* Who each of the player's units is, by its id. */
struct lineup {
    int soldier[1 + LARGEST_COMPANY]; /* or THE_CAPTAIN */
    int count;
};

struct lineup company_lineup(const struct company *company);

/* With the soldiers at their stations. It lives in the arena. */
const struct scenario *battlefield_make(struct arena *arena, const struct run *run,
                                        const struct encounter *encounter, struct error *error);

/* Whether fields can be relied on for that army, however large the two sides have grown. */
bool battlefield_check(const struct run *run, const struct army_kind *army, struct error *error);

/* The squad that holds a station. */
const char *station_squad_name(enum station station);

#endif
