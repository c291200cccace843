/*
 * The AI of a side in an encounter. The army's task tree gives each squad a goal, and its formation
 * a place for each member. As a round begins, a squad with no play under way asks its own mind for
 * one, which its chain network may recycle. A member with no step in a play acts alone.
 */
#ifndef ARMY_PLAYS_WARBAND_H
#define ARMY_PLAYS_WARBAND_H

#include "army/army.h"
#include "army/plays/play.h"

struct warband;

/* All is borrowed. Without `runs_plays`, every unit acts alone. */
struct warband *warband_new(const struct army *army, const struct brain *brain,
                            const struct tuning *tuning, struct mind_tally *tally, bool runs_plays);
void warband_free(struct warband *warband);

/* Call after army_notice(). Returns a bit for each squad whose play has just begun or broken. */
uint32_t warband_notice(struct warband *warband);

/* Returns the command for the view's actor. `play` is set to the play that it is part of, or NULL.
 */
struct unit_command warband_decide(struct warband *warband, const struct play **play);

/* A squad's play as the other side sees it. One that is no habit lacks the steps of later rounds.
 */
struct play warband_shown_play(const struct warband *warband, int squad);

/* The squad that a unit is in, which its enemies can see; or NOBODY. */
int warband_squad_of(const struct warband *warband, int id);

#endif
