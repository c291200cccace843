/* All that would follow from a command in an encounter, if nobody else were to interfere. */
#ifndef SKIRMISH_PREVIEW_H
#define SKIRMISH_PREVIEW_H

#include "skirmish/trial.h"

struct preview {
    struct trial *after; /* the command, with its events */
    struct trial *later; /* every aim has landed too */
};

struct preview preview_new(const struct view *view);
void preview_free(struct preview *preview);

/* The command must be legal for the view's actor. With NULL, it is of things as they stand. */
void preview_update(struct preview *preview, const struct view *view,
                    const struct unit_command *command);

/* The health that a unit would gain in all, which for a loss is negative. */
static inline int preview_change(const struct preview *preview, const struct view *view, int id)
{
    return trial_view(preview->later)->units[id].fighter.hp - view->units[id].fighter.hp;
}

#endif
