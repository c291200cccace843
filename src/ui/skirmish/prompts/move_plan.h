/*
 * What the player's unit is about to do. The cursor plans a move: to its cell, or as far towards it
 * as possible. Nothing is sent to the game until the unit acts, so a move reveals nothing and can
 * be taken back. A player who wants to look first can commit to the move alone.
 */
#ifndef UI_SKIRMISH_PROMPTS_MOVE_PLAN_H
#define UI_SKIRMISH_PROMPTS_MOVE_PLAN_H

#include "ui/skirmish/prompts/prompts.h"

enum move_kind {
    MOVE_TO_CURSOR,
    MOVE_TO_STRIKE, /* to where it can attack the enemy under the cursor */
    MOVE_TOWARDS,   /* the cursor is out of reach */
    MOVE_MARCHING   /* the next stretch of a walk, with the cursor at the end of that */
};

struct move_plan {
    struct marches *marches;
    enum move_kind kind;
    struct unit_command command;
    struct approach stretch; /* for the last two kinds */
    struct cell made_for;    /* the cursor's cell when the plan was made */
    bool pinned;             /* the move stands, wherever the cursor goes */
    struct sentence notice;  /* until the next key */
};

static inline const struct unit *actor_of(const struct display *display)
{
    return &display->viewpoint.view->units[display->viewpoint.view->actor];
}

static inline struct cell end_of(const struct display *display, const struct unit_command *command)
{
    return path_end(&command->path, actor_of(display)->at);
}

/* Starts a turn's plan, and puts the cursor on the unit or on its walk's next stop. */
struct move_plan move_plan_begin(struct display *display, struct marches *marches);

/* Updates the plan to match the cursor, unless it is pinned. */
void move_plan_follow(struct move_plan *plan, struct display *display);

/* Cancels the planned move, and halts any walk. */
void move_plan_drop(struct move_plan *plan, struct display *display);

/* Sets the display's marks and, if a move is planned, its line. */
void move_plan_show(const struct move_plan *plan, struct display *display);

/* Adds to the line what the unit would risk on a cell. */
void move_plan_show_risk(struct display *display, struct cell cell);

/* Submits a command made from the plan, and continues or halts any walk. False if refused. */
bool move_plan_submit(struct move_plan *plan, struct display *display,
                      const struct unit_command *command);

/* prompt_verb.c. Asks for any target, and submits the command. Returns false if the turn goes on;
 * the plan's notice may then say why. */
bool prompt_verb(struct ui *ui, struct display *display, struct move_plan *plan, enum verb verb,
                 int key);

/* Whether the actor can use the verb, after the planned move or one found for it. */
bool verb_is_available(const struct display *display, const struct move_plan *plan, enum verb verb);

#endif
