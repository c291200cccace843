/* A duellist's tell in words, and the log's lines for a round. */
#ifndef UI_DUEL_TELL_WORDS_H
#define UI_DUEL_TELL_WORDS_H

#include "play/duel_game.h"
#include "ui/duel/chain_list.h"
#include "ui/duel/duel_words.h"
#include "ui/duel/plan_words.h"

enum sign_kind {
    SIGN_NOTHING, /* the player has no brain, or the duel is over */
    SIGN_QUIET,   /* no tell in this round */
    SIGN_SURE,
    SIGN_DOUBTFUL,
    SIGN_EXPECTS
};

enum { SIGN_MOST_COLUMNS = 19 };

/* A tell, as the player is shown it. */
struct sign {
    enum sign_kind kind;
    struct tell tell;
    char headline[SIGN_MOST_COLUMNS + 1]; /* "It will ATTACK" */
    char detail[SIGN_MOST_COLUMNS + 1];   /* "seen 3 times" */
    struct plan_words plan;               /* only in a duel between builds */
    struct sentence note; /* likewise, if it shows no plan: what there is to go by */
};

struct sign sign_of(const struct duel_game *game, int seat);

enum line_kind { LINE_TURN, LINE_EFFECT, LINE_MIND, LINE_BREAK, LINE_FEINT };

/* The lines of the log for the round just played. Its turns come first, each with its effects. */
struct round_log {
    struct round_line {
        enum line_kind kind;
        int seat; /* who acted, bluffed or feinted */
        struct sentence words;
    } line[8 * SEATS];
    int count;
};

struct round_log words_for_round(const struct duel_game *game, const struct player_names *names);

#endif
