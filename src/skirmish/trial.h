/*
 * A trial: a copy of what one side knows of an encounter, on which commands can be tried. It is
 * played by the battle's own code, so what it shows is what would happen. Previews and commanders
 * that look ahead use it.
 */
#ifndef SKIRMISH_TRIAL_H
#define SKIRMISH_TRIAL_H

#include "skirmish/options.h"

struct trial;

/* Returns a trial for the view's battle, which trial_load() or trial_copy() must then set. */
struct trial *trial_new(const struct view *view);
void trial_free(struct trial *trial);

void trial_load(struct trial *trial, const struct view *view);
void trial_copy(struct trial *trial, const struct trial *from);

/* Its state, with the events of its last step. */
const struct view *trial_view(const struct trial *trial);

/* Carries out a legal command for its actor. */
void trial_command(struct trial *trial, const struct unit_command *command);

/* Takes one step in which nobody interferes: the actor waits, or else the next turn opens and its
 * aim lands. Returns false, and does nothing, once the battle is over. */
bool trial_step(struct trial *trial);

/* Steps on until every aim has landed, or the battle is over. */
void trial_land_aims(struct trial *trial);

#endif
