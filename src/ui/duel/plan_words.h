/* The plan that a duellist shows, step by step, and what broke its last one. */
#ifndef UI_DUEL_PLAN_WORDS_H
#define UI_DUEL_PLAN_WORDS_H

#include "play/duel_game.h"
#include "ui/widgets/fact_words.h"
#include "ui/widgets/sentence.h"

struct plan_words {
    const char *name; /* NULL if none is shown */
    int count, done;
    struct step_words {
        char text[24]; /* "attack for 15": with what it would deal, if it is not answered */
        const struct combo *combo; /* that it would finish, or NULL */
    } step[PLAN_MOST_STEPS];
    const char *warning;   /* "cannot be stunned", or NULL */
    const char *next_name; /* of the plan after it, or NULL */
    struct sentence next_steps;
};

struct plan_words plan_words_of(const struct duel_game *game, int seat, const struct tell *tell);

/* The warning, and what its combos do besides damage. It may be empty. */
struct sentence words_for_dangers(const struct plan_words *plan);

/* All of it in one line. */
struct sentence words_for_plan(const struct plan_words *plan);

/* "Haymaker is broken: it lost a step" */
struct sentence words_for_break(const struct brain *brain, const struct broken_plan *broken,
                                enum owner owner);

#endif
