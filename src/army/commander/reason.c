#include "army/commander/reason.h"

static struct reason_text words(const char *text)
{
    struct reason_text result;
    TEXT_FORMAT(result.text, "%s", text);
    return result;
}

struct reason_text reason_text(struct reason reason, const struct squad_task *task,
                               const struct setup *setup)
{
    struct reason_text result = {""};
    switch (reason.kind) {
    case REASON_NONE:
        return words("lower priority");
    case REASON_UNMET:
        TEXT_FORMAT(result.text, "needs %s", task->when.items[reason.figure].text);
        break;
    case REASON_LAPSED:
        return words("latched off");
    case REASON_FINISHED:
        return words("finished");
    case REASON_USED:
        return words("used once");
    case REASON_EXHAUSTED:
        TEXT_FORMAT(result.text, "over after %d death%s", task->exhausted_by,
                    text_plural(task->exhausted_by));
        break;
    case REASON_PARENT_SHUT:
        return words("its parent is shut");
    case REASON_CLASS:
        TEXT_FORMAT(result.text, "has no %s", setup->classes[task->filter.class].name);
        break;
    case REASON_MOUNT:
        return words(task->filter.mounted ? "has no vehicle" : "has a vehicle");
    case REASON_LEADER:
        return words(task->filter.leader ? "has no leader" : "has a leader");
    case REASON_NO_ROOM:
        if (reason.figure == 0)
            return words("full");
        TEXT_FORMAT(result.text, "room for only %d", reason.figure);
        break;
    case REASON_UNLED:
        return words("no leader is in it");
    case REASON_NO_CHILD:
        return words("fits no sub-task");
    case REASON_COSTLIER:
    case REASON_TAKEN:
        TEXT_FORMAT(result.text, "%s, cost %.1f",
                    reason.kind == REASON_TAKEN ? "taken" : "no cheaper",
                    (double)reason.figure / STEP);
        break;
    }
    return result;
}
