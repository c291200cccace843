/*
 * Builds the scenario for a campaign's battle or encounter: a generated field, with the company on
 * one side, and an army or a warband on the other.
 */
#ifndef CAMPAIGN_BATTLEFIELD_H
#define CAMPAIGN_BATTLEFIELD_H

#include "campaign/road.h"

enum { THE_CAPTAIN = -1 };

/* Which soldier each of the player's units is, by unit id. */
struct lineup {
    int soldier[1 + LARGEST_COMPANY]; /* or THE_CAPTAIN */
    int count;
};

/* An encounter has room for only the first few. */
struct lineup company_lineup(const struct company *company, enum fight fight);

/* Returns the scenario, in the arena, with the soldiers at their stations; or NULL. */
const struct scenario *battlefield_make(struct arena *arena, const struct run *run,
                                        const struct site *site, struct error *error);

/* Checks that a field is soon found for this army, even with both sides at their largest. */
bool battlefield_check(const struct run *run, const struct army_kind *army, struct error *error);

/* The same for an encounter with that goal. */
bool battlefield_check_goal(const struct run *run, int goal, struct error *error);

const char *station_squad_name(enum station station);

#endif
