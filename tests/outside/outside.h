/* Tests against reference answers that belong to others, and so are not in this tree. */
#ifndef OUTSIDE_OUTSIDE_H
#define OUTSIDE_OUTSIDE_H

#include "support/fixtures.h"

/* A file in $FEINT_REFERENCE. Without that folder, these tests are skipped. */
const char *outside_file(const char *name);

#endif
