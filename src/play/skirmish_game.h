/*
 * One skirmish, a turn at a time. As in a duel the game never calls the human: stepping it yields
 * events, or says that it needs a command or is over.
 */
#ifndef PLAY_SKIRMISH_GAME_H
#define PLAY_SKIRMISH_GAME_H

#include "play/duel_game.h"
#include "play/side.h"

/* It points into itself, so it stays where it was started. */
struct skirmish_game {
    const struct scenario *scenario;
    struct skirmish battle;
    struct side side[SIDES];

    struct journal journal;
    int steps; /* that have yielded events */
    bool has_command;
    struct unit_command command; /* that was submitted, or last carried out */
    int commanded;               /* whose it was, if the last step carried one out; or NOBODY */
    bool by_mind;                /* and whether the unit's mind was asked */
    bool wants_orders;           /* a human with no unit in hand is asked once a round */
};

/* The pathfinder is of the scenario's map. It and the players are borrowed. */
void skirmish_game_start(struct skirmish_game *game, const struct scenario *scenario,
                         const struct rules *rules, struct dice dice, struct pathfinder *pathfinder,
                         struct player *side_0, struct player *side_1);
void skirmish_game_free(struct skirmish_game *game);

/* After GAME_EVENTS, the battle's events and the armies' reports are those of this step. */
enum game_step skirmish_game_step(struct skirmish_game *game);

/* Gives the command for the battle's actor. False if it is not legal. */
bool skirmish_game_submit(struct skirmish_game *game, const struct unit_command *command);

/* False if it makes no sense in this battle. */
bool skirmish_game_direct(struct skirmish_game *game, const struct directive *directive);

#endif
