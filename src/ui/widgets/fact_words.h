/* A brain's conditions, worded for its opponent: `foe.charge > 0` is "you are charged". */
#ifndef UI_WIDGETS_FACT_WORDS_H
#define UI_WIDGETS_FACT_WORDS_H

#include "htn/condition.h"
#include "ui/widgets/sentence.h"

struct sentence words_for_condition(const struct condition *condition);

#endif
