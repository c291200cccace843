/* Runs of the campaign for tests, taken along without any fighting. */
#ifndef SUPPORT_RUNS_AT_H
#define SUPPORT_RUNS_AT_H

#include "campaign/battlefield.h"
#include "campaign/campaign_file.h"
#include "campaign/foe.h"
#include "campaign/question.h"
#include "support/fixtures.h"

/* The shipped campaign with this text over it, which may be NULL. */
const struct campaign *campaign_with(const char *text);

/* The same over tests/data/campaigns/straight.yaml: a campaign with no fighters, map or encounters,
 * such as a run of format 2 has. */
const struct campaign *straight_with(const char *text);

/* The shipped campaign with these stops before the last duel, and with `more` over it. */
const struct campaign *road_of(const char *stops, const char *more);

/* Each fails the test if the move is refused. */
void make_move(struct run *run, struct move move);
void take_way(struct run *run, int way);
void give_answer(struct run *run, int answer);
void end_fight(struct run *run, struct fight_result result);

/* Returns a move that takes the first way, wins unhurt, or declines if it may. */
struct move easy_move(const struct run *run);

/* Makes easy moves up to the fork of that stop, from 0. */
struct run run_at(const struct campaign *campaign, uint64_t seed, int stop);

/* At the first way of the present fork. */
const struct road_foe *foe_ahead(const struct run *run);

#endif
