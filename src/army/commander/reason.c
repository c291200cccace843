#include "army/commander/reason.h"

/* For the reasons whose text does not depend on the task or the figure. */
static const char *const fixed_texts[REASON_TAKEN + 1] = {[REASON_NONE] = "lower priority",
                                                          [REASON_LAPSED] = "latched off",
                                                          [REASON_FINISHED] = "finished",
                                                          [REASON_USED] = "used once",
                                                          [REASON_PARENT_SHUT] =
                                                              "its parent is shut",
                                                          [REASON_NO_ROOM] = "full",
                                                          [REASON_UNLED] = "no leader is in it",
                                                          [REASON_NO_CHILD] = "fits no sub-task"};

struct reason_text reason_text(struct reason reason, const struct squad_task *task,
                               const struct setup *setup)
{
    struct reason_text result;
    if (reason.kind == REASON_UNMET)
        TEXT_FORMAT(result.text, "needs %s", task->when.items[reason.figure].text);
    else if (reason.kind == REASON_EXHAUSTED)
        TEXT_FORMAT(result.text, "over after %d death%s", task->exhausted_by,
                    text_plural(task->exhausted_by));
    else if (reason.kind == REASON_CLASS)
        TEXT_FORMAT(result.text, "has no %s", setup->classes[task->filter.class].name);
    else if (reason.kind == REASON_MOUNT)
        TEXT_FORMAT(result.text, "has %s vehicle", task->filter.mounted ? "no" : "a");
    else if (reason.kind == REASON_LEADER)
        TEXT_FORMAT(result.text, "has %s leader", task->filter.leader ? "no" : "a");
    else if (reason.kind == REASON_NO_ROOM && reason.figure != 0)
        TEXT_FORMAT(result.text, "room for only %d", reason.figure);
    else if (reason.kind == REASON_COSTLIER || reason.kind == REASON_TAKEN)
        TEXT_FORMAT(result.text, "%s, cost %.1f",
                    reason.kind == REASON_TAKEN ? "taken" : "no cheaper",
                    (double)reason.figure / STEP);
    else
        TEXT_FORMAT(result.text, "%s", fixed_texts[reason.kind]);
    return result;
}
