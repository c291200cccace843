/* The side panels that look inside the AI. Of the enemy, a player knows what has been seen. */
#include "ui/skirmish/display.h"
#include "ui/widgets/chain_panel.h"

enum { MOST_BIDS_SHOWN = 5 };

struct page {
    const struct ui *ui;
    struct rect area;
    int row;
};

/* Past the bottom, it is a rectangle that nothing is drawn in. */
static struct rect next_row(struct page *page)
{
    struct rect row = rect_row(page->area, page->row);
    row.height = page->row++ < page->area.height;
    return row;
}

/* Just one squad, unless `only` is NOBODY. */
static void draw_squads_on(struct page *page, const struct army *army, int task, int only,
                           int indent)
{
    for (int i = 0; i < army->squad_count; i++) {
        const struct squad *squad = &army->squads[i];
        if (squad->formation.count > 0 && army->commander.tree.task_of[i] == task &&
            (only == NOBODY || only == i))
            draw_text(page->ui, rect_after(next_row(page), indent),
                      army->intel.view->side ? STYLE_THEIRS : STYLE_MINE, "%s %s (%d): %s",
                      glyph(page->ui, "↳", ">"), squad->setup->name, squad->formation.count,
                      squad_state_text(squad).text);
    }
}

/* What a task says to a squad; or, to NOBODY, how it stands. */
static struct reason_text task_note(const struct task_tree *tree, int number, int squad)
{
    const struct squad_task *task = &tree->doctrine->tasks[number];
    const struct setup *setup = tree->intel->view->setup;
    struct reason_text note = {""};
    if (number != ROOT_TASK && squad != NOBODY)
        return task_tree_came_to(tree, squad, number)
                   ? reason_text(task_tree_reasons(tree, squad)[number], task, setup)
                   : note;
    if (!task_tree_is_active(tree, number))
        return reason_text(tree->tasks[number].shut, task, setup);
    if (task->capacity < MOST_UNITS)
        TEXT_FORMAT(note.text, "max %d", task->capacity);
    return note;
}

static void draw_task(struct page *page, const struct army *army, int number, int squad)
{
    const struct task_tree *tree = &army->commander.tree;
    const struct squad_task *task = &tree->doctrine->tasks[number];
    const int indent = 2 * max_int(task->depth - 1, 0);
    const struct reason_text note = task_note(tree, number, squad);
    const bool taken =
        squad != NOBODY && task_tree_reasons(tree, squad)[number].kind == REASON_TAKEN;
    struct rect row = rect_after(next_row(page), indent);
    const int used =
        draw_text(page->ui, row, task_tree_is_active(tree, number) ? STYLE_PLAIN : STYLE_FAINT,
                  "%2d %s", task->priority, number ? task->name : "otherwise, fight");
    if (note.text[0] && used + 2 + draw_width(note.text) > row.width)
        row = next_row(page);
    draw_aligned(page->ui, row, ALIGN_RIGHT, taken ? STYLE_STRONG : STYLE_FAINT, "%s", note.text);
    draw_squads_on(page, army, number, squad, indent + 3);
}

static void draw_tree(struct page *page, const struct army *army, int squad)
{
    const struct task_tree *tree = &army->commander.tree;
    const struct doctrine *doctrine = tree->doctrine;
    draw_text(page->ui, next_row(page), STYLE_STRONG, "%s's task tree: %s", doctrine->name,
              army->commander.uses_tree ? doctrine->phases[tree->phase].name : "switched off");
    if (squad != NOBODY)
        draw_text(page->ui, next_row(page), STYLE_KEY, "Reasons of round %d for %s",
                  tree->given_round, army->squads[squad].setup->name);
    for (int task = 1; army->commander.uses_tree && task < doctrine->task_count; task++)
        if (task_tree_is_active(tree, doctrine->tasks[task].parent))
            draw_task(page, army, task, squad);
    draw_task(page, army, ROOT_TASK, squad);
    if (army->intel.under_human && squad == NOBODY)
        draw_text(page->ui, next_row(page), STYLE_PLAIN, "Under your own orders:");
    draw_squads_on(page, army, NO_TASK, squad, 3);
}

/* The squad of a unit, if the commander gave it its task and the viewer may know why. */
static int squad_to_explain(const struct display *display, int id)
{
    const struct army *army =
        id == NOBODY ? NULL : display->vantage.army[display->vantage.view->units[id].side];
    const struct squad *squad = army && army->commander.uses_tree ? army_squad_of(army, id) : NULL;
    return squad && army->commander.tree.task_of[squad->number] != NO_TASK ? squad->number : NOBODY;
}

void display_tasks_draw(const struct ui *ui, struct rect area, const struct display *display)
{
    const int id = display_map_unit_at(display, display->cursor);
    const int squad = squad_to_explain(display, id);
    const int first = display_side(display) != NOBODY ? display_side(display)
                      : id != NOBODY                  ? display->vantage.view->units[id].side
                                                      : 0;
    struct page page = {ui, area, 0};
    draw_tree(&page, display->vantage.army[first], squad);
    if (display_side(display) != NOBODY)
        return;
    if (squad == NOBODY)
        draw_text(ui, next_row(&page), STYLE_KEY, "Put the cursor on a unit for its reasons.");
    else
        page.row++;
    draw_tree(&page, display->vantage.army[!first], NOBODY);
}

/* The highest first. */
static void draw_bids(struct page *page, const struct brain *brain, const struct decision *decision)
{
    struct bids left = decision->bids;
    for (int shown = 0; shown < MOST_BIDS_SHOWN; shown++) {
        int best = -1;
        for (int i = 0; i < brain->behaviour_count; i++)
            if (brain->behaviours[i].task >= 0 && left.of[i] > (best < 0 ? 0 : left.of[best]))
                best = i;
        if (best < 0)
            return;
        draw_text(page->ui, next_row(page),
                  best == decision->behaviour ? STYLE_STRONG : STYLE_FAINT, "%4d %s", left.of[best],
                  brain->behaviours[best].name);
        left.of[best] = 0;
    }
}

void display_mind_draw(const struct ui *ui, struct rect area, const struct display *display)
{
    const int id = display_map_unit_at(display, display->cursor);
    if (id == NOBODY) {
        draw_paragraph(ui, area, STYLE_FAINT, "Put the cursor on a unit to see its mind.", 0);
        return;
    }
    const struct unit *unit = &display->vantage.view->units[id];
    const struct army *army = display->vantage.army[unit->side];
    const struct unit_mind *self = army ? army_mind(army, id) : NULL;
    struct page page = {ui, area, 0};
    draw_text(ui, next_row(&page), STYLE_STRONG, "The mind of %s",
              words_for_unit(&display->vantage, id).text);
    page.row += display_unit_tell_draw(ui, rect_below(area, page.row), display, id);
    if (!self) {
        display_drills_draw(ui, rect_below(area, page.row), display, id);
        return;
    }
    if (!self->has_decided) {
        draw_text(ui, next_row(&page), STYLE_FAINT, "It has decided nothing for itself.");
        return;
    }
    char alarms[100] = "";
    for (int i = 0; i < ALARMS; i++)
        if (self->alarms[i])
            TEXT_APPEND(alarms, ", alarm: %s", alarm_names[i]);
    const struct mind *mind = &self->mind;
    draw_text(ui, next_row(&page), STYLE_PLAIN, "State: %s%s", unit_state_names[self->state],
              alarms);
    draw_text(ui, next_row(&page), STYLE_PLAIN, "Did: %s (%s)",
              tactic_name(self->decision.step).text, origin_names[self->decision.origin]);
    draw_text(ui, next_row(&page), STYLE_STRONG, "Bids");
    draw_bids(&page, mind->brain, &self->decision);
    draw_text(ui, next_row(&page), STYLE_STRONG, "Chains, %d of %d", mind->network->count,
              mind->network->capacity);
    struct chain_list chains = {0};
    chain_list_fill(&chains, mind, &self->decision, &(struct chain_insight){0});
    chain_panel_draw(ui, rect_below(area, page.row), &chains, NULL);
    chain_list_free(&chains);
}
