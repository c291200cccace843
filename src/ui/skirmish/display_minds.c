/* The side panels that look inside the AI. A player sees only into its own side. */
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

static void draw_squads_on(struct page *page, const struct army *army, int task, int indent)
{
    for (int i = 0; i < army->squad_count; i++) {
        const struct squad *squad = &army->squads[i];
        if (squad->formation.count > 0 && army->commander.tree.task_of[squad->number] == task)
            draw_text(page->ui, rect_after(next_row(page), indent),
                      army->intel.view->side ? STYLE_THEIRS : STYLE_MINE, "%s %s (%d): %s",
                      glyph(page->ui, "↳", ">"), squad->setup->name, squad->formation.count,
                      squad_state_text(squad).text);
    }
}

static void draw_task(struct page *page, const struct army *army, int number)
{
    const struct squad_task *task = &army->commander.tree.doctrine->tasks[number];
    const struct task_state *state = &army->commander.tree.tasks[number];
    const int indent = 2 * max_int(task->depth - 1, 0);
    struct rect row = rect_after(next_row(page), indent);
    char mark[40] = "";
    if (!state->active)
        TEXT_FORMAT(mark, "%s", state->spent ? "over" : "shut");
    else if (task->capacity < MOST_UNITS)
        TEXT_FORMAT(mark, "max %d", task->capacity);
    row.width -= 1 + draw_aligned(page->ui, row, ALIGN_RIGHT, STYLE_FAINT, "%s", mark);
    draw_text(page->ui, row, state->active ? STYLE_PLAIN : STYLE_FAINT, "%2d %s", task->priority,
              number ? task->name : "otherwise, fight");
    draw_squads_on(page, army, number, indent + 3);
}

void display_tasks_draw(const struct ui *ui, struct rect area, const struct display *display)
{
    const int id = display_map_unit_at(display, display->cursor);
    const int first = display_side(display) != NOBODY ? display_side(display)
                      : id != NOBODY                  ? display->vantage.view->units[id].side
                                                      : 0;
    struct page page = {ui, area, 0};
    for (int i = 0; i < (display_side(display) == NOBODY ? SIDES : 1); i++, page.row++) {
        const struct army *army = display->vantage.army[first ^ i];
        const struct doctrine *doctrine = army->commander.tree.doctrine;
        draw_text(ui, next_row(&page), STYLE_STRONG, "%s's task tree: %s", doctrine->name,
                  army->commander.uses_tree ? doctrine->phases[army->commander.tree.phase].name
                                            : "switched off");
        for (int task = 1; army->commander.uses_tree && task < doctrine->task_count; task++)
            if (army->commander.tree.tasks[doctrine->tasks[task].parent].active)
                draw_task(&page, army, task);
        draw_task(&page, army, 0);
        if (army->intel.under_human)
            draw_text(ui, next_row(&page), STYLE_PLAIN, "Under your own orders:");
        draw_squads_on(&page, army, NO_TASK, 3);
    }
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
    if (!self || !self->has_decided) {
        draw_text(ui, next_row(&page), STYLE_FAINT, "%s",
                  self ? "It has decided nothing for itself." : "is hidden from you.");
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
    chain_panel_draw(ui,
                     (struct rect){area.x, area.y + page.row, area.width, area.height - page.row},
                     &chains, NULL);
    chain_list_free(&chains);
}
