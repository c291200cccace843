/* Warnings of what is about to go badly wrong. */
#ifndef UI_SKIRMISH_WORDS_DANGER_H
#define UI_SKIRMISH_WORDS_DANGER_H

#include "ui/skirmish/words/skirmish_words.h"

/* The worst danger to the viewer's side, or to either for a spectator; empty if there is none. */
struct sentence words_for_danger(const struct viewpoint *viewpoint);

#endif
