/* A brain's conditions, worded for its opponent: `foe.charge > 0` is "you are charged". */
#ifndef UI_WIDGETS_FACT_WORDS_H
#define UI_WIDGETS_FACT_WORDS_H

#include "htn/condition.h"
#include "ui/widgets/sentence.h"

/* Whose condition it is, to the reader. That decides what `me` and `foe` are called. */
enum owner {
    OWNER_OPPONENT, /* "it" and "you" */
    OWNER_READER,   /* "you" and "it" */
    OWNER_OTHER     /* "it" and "its foe", for a reader who is not in the duel */
};

struct sentence words_for_condition(const struct condition *condition, enum owner owner);

#endif
