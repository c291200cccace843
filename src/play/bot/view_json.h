/*
 * A side's view as the JSON of feint-bot(5). It is made from that view alone, and leaves out even
 * what the view remembers of enemies that have gone out of sight.
 */
#ifndef PLAY_BOT_VIEW_JSON_H
#define PLAY_BOT_VIEW_JSON_H

#include "army/army.h"
#include "play/bot/bot.h"
#include "play/json.h"

/* What stays the same all through a battle: the ground, the objective and the classes. */
json_t *json_of_field(const struct view *view);

/* The side's own squads, as they start. */
json_t *json_of_squads(const struct army *army);

/* Writes the keys for the state of the battle at the turn of the actor, but no list that is
 * `declined`. */
void write_position(struct json_writer *out, const struct army *army, unsigned declined);

/* Writes the events of the last step, as a list. */
void write_events(struct json_writer *out, const char *key, const struct view *view);

/* Writes the keys for the result of an action on `target`. `interceptor` equals `target` if no
 * guard stepped in. */
void write_outcome(struct json_writer *out, int target, int interceptor,
                   const struct outcome *outcome);

#endif
