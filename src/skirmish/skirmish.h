/*
 * The skirmish: the duel's fighters and six actions, on a grid, with many units a side. Choices are
 * open. Initiative is rolled each round, or once, and on its turn a unit moves and then does one
 * action.
 *
 *   moving    allies can be passed, but not stood on; one step onto an ally trades places
 *   guards    last until the unit's next turn, and cover only its front three directions; one takes
 *             an attack meant for an ally beside it, in part, and then drops
 *   shelter   armour, an ally on either side, a rank, and cover against shots each stop some
 *             damage; an ally counts only if the attacker's side saw it when it gave the command
 *   ranks     a unit is in rank while an ally beside it faces the same way
 *   stuns     cannot land on a unit that is stunned, or has just lost a turn
 *   firepots  burst as the thrower's next turn begins, on friend and foe alike
 *   aims      some classes aim an attack at cells, and it lands as their next turn begins
 *   pushes    move the target a cell, and its aim with it; whatever is in the way hurts it
 *   pins      the target cannot move on its next turn; but never on two turns running
 *   smoke     blocks sight, and cuts the range of anyone in it to 1
 *   vehicles  the first aboard is the crew, and holds the cell; passengers cannot be harmed
 *   sight     a unit that is seen stays so until it moves or the round ends
 *
 * This is the true battle, which only play/battle/ may touch; players get view.h. It owns
 * arrays, and is never copied. Commands go in, and events come out in each view.
 */
#ifndef SKIRMISH_SKIRMISH_H
#define SKIRMISH_SKIRMISH_H

#include "base/id_list.h"
#include "skirmish/view.h"

struct cloud {
    struct cell at;
    int last_round;
};

/* Whether the other side sees a unit. */
struct sighting {
    bool seen;    /* true only while the unit is on the field */
    bool changed; /* since the views were last brought up to date */
    int watcher;  /* the enemy that saw it last, or NOBODY */
};

struct skirmish {
    struct view truth, view[SIDES];
    int round_limit;
    struct dice dice;

    bool is_trial; /* it has only `truth`, and no sightings; see trial.h */

    struct cloud *clouds;
    int cloud_count, cloud_room;
    bool smoke_has_lifted; /* as the last round ended */
    uint8_t *smoke;        /* by cell; every view reads it */

    struct sighting *sightings; /* by unit */
    struct index unseen;    /* units on the field that are not seen, with a layer for each side */
    struct id_list changed; /* units */
    bool must_share_aims;   /* they have changed, or a side does not know of one */

    int *queue, queue_length, queue_at; /* this round's turn order, and the place in it */
    struct arena arena;
};

void skirmish_init(struct skirmish *battle, const struct setup *setup, const struct rules *rules,
                   enum edition edition, struct dice dice);
void skirmish_free(struct skirmish *battle);

/* Returns the view by which a side's commands are judged. */
static inline const struct view *skirmish_view(const struct skirmish *battle, int side)
{
    return battle->is_trial ? &battle->truth : &battle->view[side];
}

/* Puts the queue in order of initiative. If that is rolled once, it holds those yet to arrive. */
void skirmish_sort_queue(struct skirmish *battle);

/* Call while there is no actor and no verdict. Opens the next turn, or ends or begins a round. */
void skirmish_advance(struct skirmish *battle);

/* Adds a tell to the step that began a round: a unit names an enemy that its side sees as its
 * target. The rules do not enforce the tell; the unit's own mind keeps to it. */
void skirmish_telegraph(struct skirmish *battle, int id, int target);

/* Checks a command against its side's view, so that a refusal reveals nothing hidden. */
bool skirmish_allows(const struct skirmish *battle, const struct unit_command *command);

/* Carries out the actor's command, which skirmish_allows() must have accepted. */
void skirmish_command(struct skirmish *battle, const struct unit_command *command);

/* The actor's side has no command to give, and loses. */
void skirmish_forfeit(struct skirmish *battle);

#endif
