/*
 * The skirmish: the duel's fighters and six actions, on a grid, with many units a side. Choices are
 * open. Initiative is rolled each round, and on its turn a unit moves and then does one action.
 *
 *   moving    allies can be passed, but not stood on; one step onto an ally trades places
 *   guards    last until the unit's next turn, and cover only its front three directions; one takes
 *             an attack meant for an ally beside it, in part, and then drops
 *   shelter   armour, an ally on either hand, a rank, and cover against shots each keep off some
 *             damage; an ally counts only if the attacker's side saw it when it gave the command
 *   ranks     a unit is in rank while an ally beside it faces the same way
 *   stuns     cannot land on a unit that is stunned, or has just lost a turn
 *   firepots  burst as the thrower's next turn begins, on friend and foe alike
 *   smoke     blocks sight, and cuts the range of anyone in it to 1
 *   vehicles  the first aboard is the crew, and holds the cell; passengers cannot be harmed
 *   sight     a unit that is seen stays so until it moves or the round ends
 *
 * This is the true battle, which only its referee may touch; players are given view.h. It owns
 * arrays, and is never copied. Commands go in, and events come out in each view.
 */
#ifndef SKIRMISH_SKIRMISH_H
#define SKIRMISH_SKIRMISH_H

#include "base/id_list.h"
#include "skirmish/view.h"

/* A firepot that has yet to burst, or a cloud of smoke. */
struct hazard {
    enum verb kind;
    struct cell at;
    int thrower;
    int last_round;
    bool known_to[SIDES];
};

/* How a unit stands in the other side's sight. */
struct sighting {
    bool seen;    /* only ever while it is on the field */
    bool changed; /* since the views were last brought up to date */
    int watcher;  /* who saw it last, or NOBODY */
};

struct skirmish {
    struct view truth, view[SIDES];
    int round_limit;
    struct dice dice;

    struct hazard *hazards;
    int hazard_count, hazard_room;
    uint8_t *smoke; /* by cell; every view reads it */

    struct sighting *sightings; /* by unit */
    struct index unseen;    /* units on the field that are not seen, with a layer for each side */
    struct id_list changed; /* units */
    bool has_hidden_pot;    /* from either side */

    int *queue, queue_length, queue_at; /* this round's order of turns, and the next of them */
    struct arena arena;
};

void skirmish_init(struct skirmish *battle, const struct setup *setup, const struct rules *rules,
                   enum edition edition, struct dice dice);
void skirmish_free(struct skirmish *battle);

/* While there is no actor and no verdict: opens the next turn, or ends the round, or begins one. */
void skirmish_advance(struct skirmish *battle);

/* Adds to the step that began a round: a unit names an enemy that its side sees. That binds nobody
 * here; it is for the unit's own mind to keep to it. */
void skirmish_telegraph(struct skirmish *battle, int id, int target);

/* A command is judged by what its side knows, so that a refusal tells nothing. */
bool skirmish_allows(const struct skirmish *battle, const struct unit_command *command);

/* Carries out the actor's command, which is allowed. */
void skirmish_command(struct skirmish *battle, const struct unit_command *command);

/* The actor's side has no command to give, and loses. */
void skirmish_forfeit(struct skirmish *battle);

#endif
