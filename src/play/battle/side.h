/*
 * One side of a skirmish, whoever plays it: it is told what it sees happen, and asked for its
 * units' turns. Every side has an army, which keeps its squads. Kinds of player differ only in how
 * they choose.
 */
#ifndef PLAY_BATTLE_SIDE_H
#define PLAY_BATTLE_SIDE_H

#include "army/army.h"
#include "content/scenario/scenario.h"
#include "play/battle/directive.h"
#include "play/players/player.h"

/* It points into itself, so it stays where it was started. */
struct side {
    struct player *player; /* borrowed */
    struct army army;
    bool (*choose)(struct side *side, struct unit_command *command);
    int last_input_round; /* the last round in which its human was asked for anything */
};

/* A human's player needs a brain too, for the units that it does not move by hand. */
void side_start(struct side *side, struct player *player, const struct scenario *scenario,
                const struct view *view, struct dice dice, struct pathfinder *pathfinder);

static inline bool side_is_bot(const struct side *side)
{
    return side->player->spec->kind == PLAYER_BOT;
}

/* After every step of the battle: for its army, and then, once any tells are in, for its bot. */
void side_update_army(struct side *side);

/* Whether a human is to give this unit's turn. */
bool side_is_by_hand(const struct side *side, int id);

/* Whether a human leads it who has had no say in this round, and has no turn to come in it. */
bool side_needs_prompt(const struct side *side);

/* The turn of the view's actor, which is one of its own and has not moved. False if it forfeits. */
bool side_choose(struct side *side, struct unit_command *command);

/* As a round begins, for each of its units. */
struct army_tell side_declare_tell(struct side *side, int id);

/* Whoever chose it. */
void side_end_turn(struct side *side, int id, enum verb verb);

/* False if it makes no sense in this battle. */
bool side_direct(struct side *side, const struct directive *directive);

#endif
