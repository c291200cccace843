/* What a terminal may send that is no key of the game's. */
#ifndef SUPPORT_SEQUENCES_H
#define SUPPORT_SEQUENCES_H

#include "support/fixtures.h"

/* A well-formed control sequence, string, paste or Alt key, rich in the game's own keys. It is
 * never an arrow, a key of the number pad or a click, though a description may give it a meaning.
 */
const char *stray_sequence(struct rng *rng);

#endif
