/*
 * One skirmish, a turn at a time. As in a duel the game never calls the human: stepping it yields
 * events, or says that it needs a command or is over.
 */
#ifndef PLAY_SKIRMISH_GAME_H
#define PLAY_SKIRMISH_GAME_H

#include "army/army.h"
#include "content/scenario.h"
#include "play/duel_game.h"

/* It points into itself, so it stays where it was started. */
struct skirmish_game {
    const struct scenario *scenario;
    struct player *player[SIDES]; /* borrowed */
    struct skirmish battle;
    struct army army[SIDES];

    struct journal journal;
    int steps; /* that have yielded events */
    bool has_command;
    struct unit_command command; /* that was submitted, or last carried out */
    int commanded;               /* whose it was, if the last step carried one out; or NOBODY */
    bool by_mind;                /* and whether the unit's mind was asked */
    bool wants_orders;           /* a human with no unit in hand is asked once a round */
};

/* The pathfinder is of the scenario's map, and is borrowed. A human's player needs a brain too, for
 * the units that it does not move by hand. */
void skirmish_game_start(struct skirmish_game *game, const struct scenario *scenario,
                         const struct rules *rules, struct dice dice, struct pathfinder *pathfinder,
                         struct player *side_0, struct player *side_1);
void skirmish_game_free(struct skirmish_game *game);

/* After GAME_EVENTS, the battle's events and the armies' notes are those of this step. */
enum game_step skirmish_game_step(struct skirmish_game *game);

/* Gives the command for the battle's actor. False if it is not legal. */
bool skirmish_game_submit(struct skirmish_game *game, const struct unit_command *command);

/* What else a human can tell its side. */
enum directive_kind {
    DIRECT_ORDER,
    DIRECT_SHAPE,    /* the order's shape alone */
    DIRECT_BY_HAND,  /* takes a squad, or gives it back */
    DIRECT_DELEGATE, /* hands the side to its commander, or takes it back */
    DIRECT_PROCEED   /* answers `wants_orders` */
};

struct directive {
    enum directive_kind kind;
    int side, squad;
    bool on;
    struct order order;
};

/* False if it makes no sense in this battle. */
bool skirmish_game_direct(struct skirmish_game *game, const struct directive *directive);

#endif
