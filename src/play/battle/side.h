/*
 * One side of a skirmish, whoever plays it: it is told what it sees happen, and asked for its
 * units' turns. Every side has an army, which keeps its squads. Kinds of player differ only in how
 * they choose.
 */
#ifndef PLAY_BATTLE_SIDE_H
#define PLAY_BATTLE_SIDE_H

#include "army/army.h"
#include "army/plays/warband.h"
#include "content/scenario/scenario.h"
#include "play/battle/directive.h"
#include "play/players/company_tactician.h"
#include "play/players/player.h"

/* Holds pointers into itself, so it must not be moved after side_start(). */
struct side {
    struct player *player; /* borrowed */
    struct army army;
    bool (*choose)(struct side *side, struct unit_command *command);
    int last_input_round; /* the last round in which a human gave input, or was prompted */

    /* In an encounter. */
    struct warband *warband;      /* or NULL */
    const struct play *last_play; /* that its latest turn was part of, or NULL */
    uint32_t changed_plays; /* a bit for each squad whose play began or broke in the last step */
    struct company_tactician *tactician; /* or NULL */
    struct commands commands;
};

/* A human player needs a brain too, for units not moved by hand. */
void side_start(struct side *side, struct player *player, const struct scenario *scenario,
                const struct view *view, struct dice dice, struct pathfinder *pathfinder);

void side_free(struct side *side);

static inline bool side_is_bot(const struct side *side)
{
    return side->player->spec->kind == PLAYER_BOT;
}

/* Passes the last step's events to the army, and replaces its reports. Call after every step. */
void side_update_army(struct side *side);

/* Whether a human is to give this unit's turn. */
bool side_is_by_hand(const struct side *side, int id);

/* Whether a human commands the side, has given no input this round, and has no unit to move. */
bool side_needs_prompt(const struct side *side);

/* Chooses a command for the view's actor, which has not moved yet. False if the side forfeits. */
bool side_choose(struct side *side, struct unit_command *command);

/* Returns the target that a unit names, if any. Call for each unit as a round begins. */
struct army_tell side_declare_tell(struct side *side, int id);

/* Counts a unit's finished turn and tells its mind, whoever chose the command. */
void side_end_turn(struct side *side, int id, enum verb verb);

/* Applies a human's directive. Returns false if it is not valid in this battle. */
bool side_direct(struct side *side, const struct directive *directive);

#endif
