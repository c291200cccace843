/* A brain's conditions, worded for its opponent: `foe.charge > 0` is "you are charged". */
#ifndef UI_WIDGETS_FACT_WORDS_H
#define UI_WIDGETS_FACT_WORDS_H

#include "htn/condition.h"
#include "ui/widgets/sentence.h"

/* With `is_yours` it is a condition of the player's own fighter, so that `me` is "you". */
struct sentence words_for_condition(const struct condition *condition, bool is_yours);

#endif
