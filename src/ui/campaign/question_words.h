/* A run's present question in words, with a card for each answer: for the screen and for plain
 * text. */
#ifndef UI_CAMPAIGN_QUESTION_WORDS_H
#define UI_CAMPAIGN_QUESTION_WORDS_H

#include "campaign/question.h"
#include "content/looks/scenery.h"

/* Each text may be "". */
struct card_words {
    const char *title, *tag;
    const char *steps; /* of a combo */
    const char *text;
    const char *note; /* a warning; or why it cannot be chosen, if it is not open */
    bool is_open;
    enum reward_kind kind; /* for its colour */
    enum prop emblem;
};

struct question_words {
    const char *title, *text;
    const char *declining; /* what that means, or NULL if it is not allowed */
    struct card_words cards[MOST_OFFERS];
    int count;
};

struct question_words words_for_question(struct arena *arena, const struct run *run);

#endif
