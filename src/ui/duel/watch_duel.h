/* A duel for a spectator. */
#ifndef UI_DUEL_WATCH_DUEL_H
#define UI_DUEL_WATCH_DUEL_H

#include "ui/widgets/watch.h"

void watch_duel(struct ui *ui, struct session *session);

#endif
