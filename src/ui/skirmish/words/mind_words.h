/* What the AI does and why, in plain words: "shoots the weakest", "from round 9". */
#ifndef UI_SKIRMISH_WORDS_MIND_WORDS_H
#define UI_SKIRMISH_WORDS_MIND_WORDS_H

#include "ui/skirmish/words/skirmish_words.h"

enum plurality { SINGULAR, PLURAL };

/* "shoots the weakest from the side"; in the plural, "shoot". */
struct sentence words_for_tactic(const struct unit_class *class, step_id step,
                                 enum plurality plurality);

/* "It is fighting. It has just been hit." */
struct sentence words_for_unit_state(const struct unit_mind *self);

/* "marching, sent to capture"; and the same after "Spears, in column: " */
struct sentence words_for_activity(const struct squad *squad);
struct sentence words_for_squad(const struct squad *squad);

/* Why a task is shut, or why a squad got it or did not. */
struct sentence words_for_reason(const struct task_tree *tree, int task, struct reason reason);

#endif
