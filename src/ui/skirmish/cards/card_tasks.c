/* The card that shows a commander's task tree, and why a squad has its task. */
#include "ui/skirmish/display.h"
#include "ui/skirmish/words/mind_words.h"

/* Lists the squads on a task; only squad `only`, unless that is NOBODY. */
static void draw_squads_on(struct pane *pane, const struct army *army, int task, int only,
                           int indent)
{
    for (int i = 0; i < army->squad_count; i++) {
        const struct squad *squad = &army->squads[i];
        if (squad->formation.count == 0 || army->commander.tree.task_of[i] != task ||
            (only != NOBODY && only != i))
            continue;
        struct sentence line =
            sentence_of("%*s%s %.*s: %.*s", indent, "", glyph(pane->ui, "↳", ">"),
                        CLIP(squad->setup->name, 40), CLIP(words_for_activity(squad).text, 80));
        pane_paragraph(pane, style_of_side(army->intel.view->side), indent + 2, line.text);
    }
}

static bool has_squad_without_task(const struct army *army)
{
    for (int i = 0; i < army->squad_count; i++)
        if (army->squads[i].formation.count > 0 && army->commander.tree.task_of[i] == NO_TASK)
            return true;
    return false;
}

/* Returns why the squad got the task or did not; for NOBODY, why it is shut, or its capacity. */
static struct sentence task_note(const struct task_tree *tree, int number, int squad)
{
    const struct squad_task *task = &tree->tree_spec->tasks[number];
    struct sentence note = {""};
    if (number != ROOT_TASK && squad != NOBODY)
        return task_tree_was_considered(tree, squad, number)
                   ? words_for_reason(tree, number, task_tree_reasons(tree, squad)[number])
                   : note;
    if (!task_tree_is_active(tree, number))
        return words_for_reason(tree, number, tree->tasks[number].shut);
    if (task->capacity < MOST_UNITS)
        TEXT_FORMAT(note.text, "up to %d", task->capacity);
    return note;
}

static void draw_task(struct pane *pane, const struct army *army, int number, int squad)
{
    const struct task_tree *tree = &army->commander.tree;
    const struct squad_task *task = &tree->tree_spec->tasks[number];
    const int indent = 2 * max_int(task->depth - 1, 0);
    const struct sentence note = task_note(tree, number, squad);
    const bool taken =
        squad != NOBODY && task_tree_reasons(tree, squad)[number].kind == REASON_TAKEN;
    struct rect row = rect_after(pane_take(pane, 1), indent);
    const int used =
        draw_text(pane->ui, row, task_tree_is_active(tree, number) ? STYLE_PLAIN : STYLE_FAINT,
                  "%2d %s", task->priority, number ? task->name : "otherwise, fight");
    if (note.text[0] && used + 2 + draw_width(note.text) > row.width)
        row = pane_take(pane, 1);
    draw_aligned(pane->ui, row, ALIGN_RIGHT, taken ? STYLE_STRONG : STYLE_FAINT, "%s", note.text);
    draw_squads_on(pane, army, number, squad, indent + 3);
}

static void draw_tree(struct pane *pane, const struct army *army, int squad)
{
    const struct task_tree *tree = &army->commander.tree;
    const struct tree_spec *tree_spec = tree->tree_spec;
    draw_text(pane->ui, pane_take(pane, 1), STYLE_STRONG, "%s's plan: %s", tree_spec->name,
              army->commander.uses_tree ? tree_spec->phases[tree->phase].name : "switched off");
    if (squad != NOBODY)
        draw_text(pane->ui, pane_take(pane, 1), STYLE_KEY, "Reasons of round %d for %s",
                  tree->given_round, army->squads[squad].setup->name);
    for (int task = 1; army->commander.uses_tree && task < tree_spec->task_count; task++)
        if (task_tree_is_active(tree, tree_spec->tasks[task].parent))
            draw_task(pane, army, task, squad);
    draw_task(pane, army, ROOT_TASK, squad);
    if (army->intel.under_human && squad == NOBODY && has_squad_without_task(army))
        draw_text(pane->ui, pane_take(pane, 1), STYLE_PLAIN, "Under your own orders:");
    draw_squads_on(pane, army, NO_TASK, squad, 3);
}

/* Returns the unit's squad if it has a task and the viewer may know why; or NOBODY. */
static int squad_to_explain(const struct display *display, int id)
{
    const struct army *army =
        id == NOBODY ? NULL : display->viewpoint.army[display->viewpoint.view->units[id].side];
    const struct squad *squad = army && army->commander.uses_tree ? army_squad_of(army, id) : NULL;
    return squad && army->commander.tree.task_of[squad->number] != NO_TASK ? squad->number : NOBODY;
}

void card_tasks_draw(struct ui *ui, struct rect area, const struct display *display)
{
    const int id = display_map_unit_at(display, display->cursor);
    const int squad = squad_to_explain(display, id);
    const int first = display_side(display) != NOBODY ? display_side(display)
                      : id != NOBODY                  ? display->viewpoint.view->units[id].side
                                                      : 0;
    struct pane pane = {ui, area};
    display_card_heading(ui, &pane, display, CARD_TASKS, "Tasks, by priority");
    draw_tree(&pane, display->viewpoint.army[first], squad);
    if (display_side(display) != NOBODY)
        return;
    if (squad == NOBODY)
        pane_paragraph(&pane, STYLE_FAINT, 0, "Point at a unit for reasons.");
    if (pane.rest.height > 1)
        draw_tree(&pane, display->viewpoint.army[!first], NOBODY);
}
