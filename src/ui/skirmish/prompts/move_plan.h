/*
 * What the unit in hand is about to do. The cursor is the plan to move: to its cell, or as far
 * towards it as can be gone. Nothing is sent to the game until the unit acts, so a move can be
 * taken back, and shows nothing new. A player who wants to look first says so, and then the move is
 * made for good.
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
    struct cell made_for;    /* the cursor */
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

/* For a turn that has just opened. It puts the cursor on the unit, or on its walk's next stop. */
struct move_plan move_plan_begin(struct display *display, struct marches *marches);

/* Makes it fit the cursor, unless it is pinned. */
void move_plan_follow(struct move_plan *plan, struct display *display);

/* Back to standing still, and an end to any walk. */
void move_plan_drop(struct move_plan *plan, struct display *display);

/* Fills in the marks, and the line if there is a move to tell of. */
void move_plan_show(const struct move_plan *plan, struct display *display);

/* Adds to the line what the unit would risk on a cell. */
void move_plan_show_risk(struct display *display, struct cell cell);

/* Gives the game a command that was made from it, and carries on or ends any walk. */
bool move_plan_submit(struct move_plan *plan, struct display *display,
                      const struct unit_command *command);

/* prompt_verb.c. Asks for any aim, and ends the turn. If not, the notice may say why. */
bool prompt_verb(struct ui *ui, struct display *display, struct move_plan *plan, enum verb verb,
                 int key);

/* Whether there is anything to do it to, after the planned move or a better one. */
bool verb_is_available(const struct display *display, const struct move_plan *plan, enum verb verb);

#endif
