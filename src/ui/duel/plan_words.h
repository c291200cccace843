/* The plan that a duellist shows, step by step, and what broke its last one. */
#ifndef UI_DUEL_PLAN_WORDS_H
#define UI_DUEL_PLAN_WORDS_H

#include "play/duel_game.h"
#include "ui/widgets/sentence.h"

struct plan_words {
    const char *name; /* NULL if none is shown */
    int count, done;
    struct step_words {
        char text[24]; /* "attack for 15": with what it would deal, if it is not answered */
        bool finishes; /* a combo */
    } step[PLAN_MOST_STEPS];
    struct sentence warning; /* "cannot be stunned", and what its combo does besides damage */
    const char *next_name;   /* of the plan after it, or NULL */
    struct sentence next_steps;
};

struct plan_words plan_words_of(const struct duel_game *game, int seat, const struct tell *tell);

/* All of it in one line. */
struct sentence words_for_plan(const struct plan_words *plan);

/* "Haymaker is broken: it lost a step" */
struct sentence words_for_break(const struct brain *brain, const struct broken_plan *broken);

#endif
