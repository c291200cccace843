/* A skirmish for a spectator, who sees all of it. */
#ifndef UI_SKIRMISH_WATCH_SKIRMISH_H
#define UI_SKIRMISH_WATCH_SKIRMISH_H

#include "ui/widgets/watch.h"

void watch_skirmish(struct ui *ui, struct session *session);

#endif
