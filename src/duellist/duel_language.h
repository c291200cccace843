/* The words of a duellist's brain: the facts that it can read, and the six actions as its steps. */
#ifndef DUELLIST_DUEL_LANGUAGE_H
#define DUELLIST_DUEL_LANGUAGE_H

#include "duel/duel.h"
#include "htn/brain.h"

extern const struct language duellist_language;

/* A fact of its vocabulary, as seat 0 of `view` reads it. */
int duellist_fact(const struct rules *rules, const struct duel *view, int fact);

/* Whether a fighter can take an action this round. */
bool duellist_may(const struct rules *rules, const struct fighter *fighter, enum action action);

#endif
