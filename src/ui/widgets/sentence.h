/* A line of words, passed by value. */
#ifndef UI_WIDGETS_SENTENCE_H
#define UI_WIDGETS_SENTENCE_H

struct sentence {
    char text[400];
};

#endif
