/* What a duellist gives away, in words: its tell and chains before a round, and what came of it. */
#ifndef UI_DUEL_TELL_WORDS_H
#define UI_DUEL_TELL_WORDS_H

#include "play/duel_game.h"
#include "ui/duel/chain_list.h"
#include "ui/duel/duel_words.h"

enum sign_kind {
    SIGN_NOTHING, /* it has no mind, or the duel is over */
    SIGN_QUIET,   /* it has no tell */
    SIGN_SURE,
    SIGN_DOUBTFUL,
    SIGN_EXPECTS
};

enum { SIGN_MOST_COLUMNS = 19 };

/* A tell, as it is put to the player. */
struct sign {
    enum sign_kind kind;
    struct tell tell;
    char headline[SIGN_MOST_COLUMNS + 1]; /* "It will ATTACK" */
    char detail[SIGN_MOST_COLUMNS + 1];   /* "seen 3 times" */
};

struct sign sign_of(const struct duel_game *game, int seat);

enum line_kind { LINE_TURN, LINE_MIND, LINE_FEINT };

/* The lines of the log for the round just played. Its turns come first, in their order. */
struct round_log {
    struct round_line {
        enum line_kind kind;
        int seat; /* that acted, gave itself away, or feinted */
        struct sentence words;
    } line[4 * SEATS];
    int count;
};

struct round_log words_for_round(const struct duel_game *game, const struct player_names *names);

#endif
