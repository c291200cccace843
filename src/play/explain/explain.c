#include "play/explain/explain.h"

void explain_position(FILE *out, const struct duel *view)
{
    for (int seat = 0; seat < SEATS; seat++) {
        const struct fighter *fighter = &view->fighter[seat];
        char counts[200] = "", flags[100] = "";
        for (enum status_id status = 0; status < STATUS_COUNT; status++) {
            if (statuses[status].kind != STATUS_ONE_TURN && fighter_lists(fighter, status))
                TEXT_APPEND(counts, ",%s=%d", statuses[status].name, fighter->status[status]);
            else if (fighter->status[status])
                TEXT_APPEND(flags, ",%s=1", statuses[status].name);
        }
        text_line(out, "  %-4s hp=%d,heals=%d,charge=%d%s,last=%s%s%s%s",
                  seat ? "foe:" : "me:", fighter->hp, fighter->heals, fighter->charge, counts,
                  action_names[view->last[seat]], flags,
                  view->lost_turn[seat] ? ",lost_turn=1" : "",
                  view->first == seat ? "  (first)" : "");
    }
}

void explain_intent(FILE *out, const struct tell *intent)
{
    if (intent->meter != NO_METER)
        text_line(out, "  wariness: %d of %d", intent->meter, METER_MOST);
    if (intent->action != ACTION_NONE)
        text_line(out, "  tell: %s%s", action_names[intent->action],
                  intent->doubtful ? ", doubtful" : "");
    if (intent->expects != ACTION_NONE)
        text_line(out, "  expects: %s", action_names[intent->expects]);
}

void explain_task(FILE *out, const struct task_tree *tree, int squad)
{
    const struct reason *reasons = task_tree_reasons(tree, squad);
    for (int i = ROOT_TASK + 1; i < tree->tree_spec->task_count; i++) {
        const struct squad_task *task = &tree->tree_spec->tasks[i];
        if (task_tree_was_considered(tree, squad, i))
            text_line(out, "%*s%s (priority %d): %s", 2 * task->depth, "", task->name,
                      task->priority, reason_text(reasons[i], task, tree->intel->view->setup).text);
    }
    if (tree->task_of[squad] == ROOT_TASK)
        text_line(out, "  no task took it, so it fights");
}

json_t *json_of_seat(const struct duel *view, int seat)
{
    json_t *fighter = json_of_fighter(&view->fighter[seat]);
    json_absorb(fighter, json_pack("{so sb}", "last", json_of_action(view->last[seat]), "lost_turn",
                                   view->lost_turn[seat]));
    return fighter;
}
