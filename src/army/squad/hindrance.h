/* Finding out why a squad is not simply carrying out its order. */
#ifndef ARMY_SQUAD_HINDRANCE_H
#define ARMY_SQUAD_HINDRANCE_H

#include "army/squad/squad.h"

/* Call after its machine has run. `goes_round` is whether it is avoiding enemies on its route. */
enum hindrance hindrance_of(const struct squad *squad, bool goes_round);

#endif
