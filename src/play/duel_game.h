/*
 * One duel, a round at a time. The game never calls the human: stepping it yields events, or says
 * that it needs a command or is over, and the caller owns the loop.
 */
#ifndef PLAY_DUEL_GAME_H
#define PLAY_DUEL_GAME_H

#include "play/journal.h"
#include "play/players/player.h"

enum game_step { GAME_EVENTS, GAME_NEEDS_COMMAND, GAME_OVER };

struct duel_game {
    const struct rules *rules;
    struct rules own_rules[SEATS]; /* of the fighters, if they have builds */
    struct dice dice;
    struct player *player[SEATS]; /* borrowed */
    struct duel duel;             /* with initiative rolled for the round to come */
    enum verdict verdict;
    int forfeiter; /* the seat of a bot that lost by breaking the protocol, or -1 */
    enum action submitted[SEATS];
    struct journal journal;

    /* The round that was last played. */
    struct duel before;
    enum action choice[SEATS];
    struct duel_events events;
};

/* `number` is the game number that bots are sent. */
void duel_game_start(struct duel_game *game, const struct rules *rules, struct dice dice,
                     int64_t number, struct player *seat_0, struct player *seat_1);

/* What a seat shows of the round to come. Asking changes nothing. */
struct tell duel_game_tell(const struct duel_game *game, int seat);

/* Says why one of a seat's stored links is or is not used in that round. False if it is hidden. */
bool duel_game_appraise(const struct duel_game *game, int seat, struct link_place place,
                        struct appraisal *appraisal);

/* How a seat came to act in the round that was last played, and what that did to it. */
struct aftermath duel_game_aftermath(const struct duel_game *game, int seat);

/* Whether a seat feinted in that round: with a combo or, in the standard duel, which has none,
 * against a foe that takes notes. */
bool duel_game_feinted(const struct duel_game *game, int seat);

/* Gives a seat's choice for this round. False if it is not legal. */
bool duel_game_submit(struct duel_game *game, int seat, enum action action);

/* Ends the duel as a loss for the bot in that seat. */
void duel_game_forfeit(struct duel_game *game, int seat);

enum game_step duel_game_step(struct duel_game *game);

#endif
