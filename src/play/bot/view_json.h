/*
 * A side's view as the JSON of feint-bot(5). It is made from that view alone, and leaves out even
 * what the view remembers of enemies that have gone out of sight.
 */
#ifndef PLAY_BOT_VIEW_JSON_H
#define PLAY_BOT_VIEW_JSON_H

#include "play/json.h"
#include "skirmish/view.h"

/* What stays the same all through a battle: the ground, the objective and the classes. */
json_t *json_of_field(const struct view *view);

/* The state of the battle at the turn of the view's actor. */
json_t *json_of_position(const struct view *view);

/* The events of the last step. */
json_t *json_of_events(const struct view *view);

/* The result of an action on `target`. `interceptor` equals `target` if no guard stepped in. */
json_t *json_of_outcome(int target, int interceptor, const struct outcome *outcome);

#endif
