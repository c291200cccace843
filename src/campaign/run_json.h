/* The lines of a run's file: a header that holds its whole campaign, and then its moves. */
#ifndef CAMPAIGN_RUN_JSON_H
#define CAMPAIGN_RUN_JSON_H

#include "campaign/run.h"
#include "play/json.h"

/* Tells apart campaigns that are made from different data or settings. */
uint64_t campaign_fingerprint(const struct campaign *campaign);

/* Small values come first, so that run_summary.c can stop reading before "rules". */
json_t *run_header_to_json(const struct run *run);
bool run_start_from_json(const json_t *header, struct run_start *start);

/* Sets `run` to its start, with its campaign in the arena. `file` is for messages. */
bool run_header_from_json(struct arena *arena, const json_t *header, const char *file,
                          struct run *run, struct error *error);

/* In both, `run` is as it stands before the move. */
json_t *run_move_to_json(const struct run *run, const struct move *move);
bool run_move_from_json(const struct run *run, const json_t *object, struct move *move);

#endif
