/* How good a position in an encounter is for one side. */
#ifndef PLAY_PLAYERS_COMPANY_VALUE_H
#define PLAY_PLAYERS_COMPANY_VALUE_H

#include "skirmish/view.h"

enum { VALUE_OF_HEALTH = 100 /* one point, of an ordinary unit */ };

int company_value(const struct view *view, int side);

#endif
