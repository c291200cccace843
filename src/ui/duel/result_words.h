/* Forecasts of a choice, made by playing the round on a copy; and a finished duel's statistics. */
#ifndef UI_DUEL_RESULT_WORDS_H
#define UI_DUEL_RESULT_WORDS_H

#include "ui/duel/tell_words.h"

/* What the player knows of the foe's reply: from a tell, or because the foe is stunned. */
struct known_reply {
    bool known, doubtful;
    enum action reply;
};

struct known_reply known_reply_of(const struct sign *sign, const struct duel *duel);

enum change_kind { CHANGE_NEUTRAL, CHANGE_GOOD, CHANGE_BAD }; /* for seat 0 */

enum { RESULT_MOST_COLUMNS = 22 };

struct result {
    struct sentence words; /* what the action of seat 0 achieves */
    struct change {
        char text[8]; /* "-12" or "KO"; for seat 0 also "stun" or "weak" */
        enum change_kind kind;
    } change[SEATS];
    /* Both halves of change[0], for where there is room. */
    struct change own_health;
    const char *affliction; /* "stunned", "weak" or NULL */
};

struct result words_for_result(const struct duel *duel, enum action action, enum action reply);

struct exchange {
    struct sentence words;
    bool harmless;  /* no health changes, and nothing is cancelled */
    bool cancelled; /* seat 0's action never happens */
};

/* The change in health of seat 0 and its foe, as "-4/-12", with a star if cancelled. */
struct exchange words_for_exchange(const struct duel *duel, enum action action, enum action reply);

/* An exchange for each reply that can be made, as "attack -4/-12". */
struct replies {
    struct sentence cases[ACTION_COUNT];
    int count;
    bool cancelled; /* by any reply */
};

struct replies words_for_forecast(const struct duel *duel, enum action action);

enum duel_stat { STAT_DAMAGE, STAT_BLOW, STAT_PARRIES, STAT_STUNS, STAT_KINDS };

extern const char *const duel_stat_names[STAT_KINDS];

/* Zeroed as a duel begins. */
struct duel_stats {
    int count[STAT_KINDS][SEATS];
};

/* Adds the round just played. Damage dealt is the health taken, by poison too; a blow is counted
 * whole, even where less health was left. */
void duel_stats_add(struct duel_stats *stats, const struct duel_game *game);

#endif
