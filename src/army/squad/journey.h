/* A journey is a squad's march to the place of its order. These say how it is going. */
#ifndef ARMY_SQUAD_JOURNEY_H
#define ARMY_SQUAD_JOURNEY_H

#include "army/squad/squad.h"

/* Whether it has been sent to a place and has yet to get there, with no leave to turn aside. */
bool journey_is_under_way(const struct squad *squad);

/* A post is reached only by standing on it. */
bool journey_is_at_end(const struct squad *squad);

int journey_enemies_ahead(const struct squad *squad);

bool journey_end_is_held(const struct squad *squad);

/* A squad brushes past a few enemies, unless they have stopped it or stand where it is going. */
bool journey_is_barred(const struct squad *squad);

/* Whether it is on the march, must not fight, and has enemies ahead. */
bool journey_must_go_round(const struct squad *squad);

#endif
