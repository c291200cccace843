/* Runs of the campaign for tests, taken along without any fighting. */
#ifndef SUPPORT_RUNS_AT_H
#define SUPPORT_RUNS_AT_H

#include "campaign/battlefield.h"
#include "campaign/campaign_file.h"
#include "campaign/foe.h"
#include "support/fixtures.h"

/* The shipped campaign with this text over it, which may be NULL. */
const struct campaign *campaign_with(const char *text);

/* Each fails the test if the move is refused. */
void make_move(struct run *run, struct move move);
void take_way(struct run *run, int way);
void end_fight(struct run *run, struct fight_result result);

/* Takes first ways, wins unhurt and declines rewards, up to the fork of that stop, from 0. */
struct run run_at(const struct campaign *campaign, uint64_t seed, int stop);

/* At the first way of the present fork. */
const struct road_foe *foe_ahead(const struct run *run);

#endif
