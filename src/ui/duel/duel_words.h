/* The duel in sentences: the log, the previews and the rules. Every number comes from duel/. */
#ifndef UI_DUEL_DUEL_WORDS_H
#define UI_DUEL_DUEL_WORDS_H

#include "duel/duel.h"
#include "ui/widgets/fact_words.h"
#include "ui/widgets/sentence.h"

enum { DUEL_LOG_COLUMNS = 74 }; /* the width of a line of the log, on the smallest screen */

/* The players' names. If `you` is set, seat 0 is addressed as "you". */
struct player_names {
    const char *name[SEATS];
    bool you;
};

static inline enum owner owner_in(const struct player_names *names, int seat)
{
    return !names->you ? OWNER_OTHER : seat == 0 ? OWNER_READER : OWNER_OPPONENT;
}

struct sentence words_for_turn(const struct player_names *names, const struct duel_event *event);
/* What combos, traits and poison added to a turn; it may be empty. */
struct sentence words_for_turn_effects(const struct player_names *names, const struct duel *before,
                                       const struct duel_event *turn);
struct sentence words_for_verdict(const struct player_names *names, enum verdict verdict,
                                  int rounds);

/* Of a turn that lands a combo: "RIPOSTE! for 10" */
struct sentence words_for_landing(const struct duel_event *turn);

/* What an action of seat 0 would do if the foe stood still, or why it cannot be chosen. */
struct sentence words_for_preview(const struct duel *duel, enum action action);

void words_for_rules(const struct rules *rules, char *text, size_t size);

/* For a status that the fighter has: "weak for 2", "stun in 1" or "stunned". */
struct sentence words_for_status(const struct fighter *fighter, enum status_id status);

#endif
