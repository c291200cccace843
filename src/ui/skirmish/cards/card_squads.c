/* The card that shows the turn order, the squads and the posts. */
#include "ui/skirmish/display.h"

enum { MOST_QUEUED = 16, SUMMARY_COLUMNS = 9, COUNT_COLUMNS = 3, LEAST_NAME = 12, CHIP = 2 };

/* How a squad's members are shown: not at all, as map tokens, or a row each. */
enum detail { DETAIL_NONE, DETAIL_CHIPS, DETAIL_ROWS };

static void draw_chip(const struct ui *ui, struct rect row, const struct display *display, int id)
{
    const struct token token = display_token(display, id);
    if (row.height > 0)
        tile_token(ui, (struct rect){row.x, row.y, CHIP, 1}, &token);
}

static void draw_queue(const struct ui *ui, struct rect row, const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    if (view->verdict != VERDICT_OPEN)
        return;
    row = rect_after(row, draw_text(ui, row, STYLE_FAINT, "Next "));
    int ids[1 + MOST_QUEUED] = {view->actor};
    const int count = 1 + view_next_to_act(view, ids + 1, MOST_QUEUED);
    for (int i = view->actor == NOBODY; i < count && row.width >= CHIP; i++) {
        draw_chip(ui, row, display, ids[i]);
        row = rect_after(row, CHIP + 1);
    }
}

static bool lacks_orders(const struct army *army, const struct squad *squad)
{
    return army->intel.under_human && !squad->by_hand && !squad_is_broken(squad) &&
           squad->order.aggression == 0;
}

static const char *summary_of(const struct army *army, const struct squad *squad)
{
    if (army->intel.under_human && squad->by_hand && !squad_is_broken(squad))
        return "by hand";
    if (squad->hindrance != HINDRANCE_NONE)
        return hindrance_texts[squad->hindrance].brief;
    if (lacks_orders(army, squad))
        return "no orders";
    return squad_doing(squad) == ORDER_ATTACK && squad->depth > 1
               ? "fighting"
               : words_for_order(squad->stack[0].kind,
                                 army->intel.under_human && squad->order.place.width > 0);
}

/* Draws the squad's health, out of the greater of its starting and its present maximum. */
static void draw_strength(const struct ui *ui, struct rect row, const struct view *view,
                          const struct squad *squad)
{
    int health = 0, full = 0, at_start = 0;
    for (int i = 0; i < squad->formation.count; i++) {
        health += view->units[squad->formation.slots[i].unit].fighter.hp;
        full += view->units[squad->formation.slots[i].unit].fighter.max_hp;
    }
    for (int i = 0; i < squad->setup->count; i++)
        at_start += view->units[squad->setup->first + i].fighter.max_hp;
    gauge_draw(ui, row, health, max_int(full, at_start));
}

static void draw_squad(const struct ui *ui, struct rect row, const struct display *display,
                       const struct army *army, const struct squad *squad)
{
    const int side = army->intel.view->side;
    const int shared = row.width - COUNT_COLUMNS - 1 - SUMMARY_COLUMNS;
    const int name = max_int(LEAST_NAME, shared * 3 / 5);
    const bool is_picked = side == 0 && squad->number == display->picked_squad;
    draw_text(ui, rect_left(row, name), style_of_side(side) | (is_picked ? STYLE_INVERSE : 0),
              "%c %s",
              side                ? ' '
              : squad->number < 9 ? '1' + squad->number
                                  : '+',
              squad->setup->name);
    draw_strength(ui, (struct rect){row.x + name + 1, row.y, shared - name - 1, row.height},
                  display->viewpoint.view, squad);
    row = rect_after(row, shared);
    row = rect_after(row, draw_text(ui, row, STYLE_PLAIN, "%3d ", squad->formation.count));
    draw_text(ui, row,
              squad_is_broken(squad) ? STYLE_HARM | STYLE_INVERSE
              : lacks_orders(army, squad) || squad->hindrance != HINDRANCE_NONE ? STYLE_ENERGY
                                                                                : STYLE_PLAIN,
              "%s", summary_of(army, squad));
}

static void draw_member(const struct ui *ui, struct rect row, const struct display *display, int id)
{
    enum { FIGURES = 8 };
    const struct unit *unit = &display->viewpoint.view->units[id];
    const int name = (row.width - FIGURES) * 3 / 5;
    draw_chip(ui, row, display, id);
    draw_text(ui, (struct rect){row.x + CHIP + 1, row.y, name - CHIP - 2, row.height},
              unit->class->given_name ? STYLE_PLAIN : STYLE_FAINT, "%s",
              unit->class->given_name ? unit->class->given_name : unit->class->name);
    gauge_draw(ui, (struct rect){row.x + name, row.y, row.width - FIGURES - name, row.height},
               unit->fighter.hp, unit->fighter.max_hp);
    draw_aligned(ui, row, ALIGN_RIGHT, STYLE_FAINT, "%d/%d", unit->fighter.hp,
                 unit->fighter.max_hp);
}

static void draw_members(struct pane *pane, const struct display *display,
                         const struct formation *formation, enum detail detail)
{
    struct rect row = detail == DETAIL_CHIPS ? rect_after(pane_take(pane, 1), 2) : (struct rect){0};
    for (int i = 0; i < formation->count; i++) {
        if (detail == DETAIL_ROWS)
            draw_member(pane->ui, rect_after(pane_take(pane, 1), 2), display,
                        formation->slots[i].unit);
        else if (row.width >= CHIP)
            draw_chip(pane->ui, row, display, formation->slots[i].unit);
        row = rect_after(row, CHIP + 1);
    }
}

static void draw_army(struct ui *ui, struct pane *pane, const struct display *display, int side,
                      enum detail detail)
{
    const struct army *army = display->viewpoint.army[side];
    for (int i = max_int(0, display->picked_squad - pane->rest.height + 1); i < army->squad_count;
         i++) {
        const struct squad *squad = &army->squads[i];
        if (squad->formation.count == 0)
            continue;
        const struct rect row = pane_take(pane, 1);
        draw_squad(ui, row, display, army, squad);
        if (side == display_side(display) && row.height > 0)
            draw_hotspot(ui, row, INPUT_ITEM + i);
        draw_members(pane, display, &squad->formation, detail);
    }
}

/* Counts the enemies in sight, and how many of them are outside the map window. */
static void draw_enemy_count(const struct ui *ui, struct rect row, const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    const struct area window = display_map_window(display);
    int seen = 0, beyond = 0;
    for (int id = view->force[1].first; id < view->setup->unit_count; id++) {
        seen += view->units[id].presence == UNIT_ON_FIELD;
        beyond +=
            view->units[id].presence == UNIT_ON_FIELD && !area_holds(window, view->units[id].at);
    }
    const int used = draw_text(ui, row, seen ? STYLE_THEIRS : STYLE_FAINT, "%d enem%s seen", seen,
                               seen == 1 ? "y" : "ies");
    if (beyond)
        draw_text(ui, rect_after(row, used), STYLE_THEIRS, ", %d off view", beyond);
}

static int count_fallen(const struct view *view, int side)
{
    return view->force[side].count - view->force[side].standing;
}

/* One row for each side that has lost any: how many, and those with names, the latest first. */
static void draw_fallen(struct pane *pane, const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    for (int side = 0; side < SIDES; side++)
        if (count_fallen(view, side) > 0)
            draw_text(pane->ui, pane_take(pane, 1), style_of_side(side), "%s %s",
                      glyph(pane->ui, "†", "x"),
                      words_for_toll(&display->viewpoint, side, display->last_fallen[side]).text);
}

static int rows_of_fallen(const struct view *view)
{
    return (count_fallen(view, 0) > 0) + (count_fallen(view, 1) > 0);
}

static void draw_posts(struct pane *pane, const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    for (int i = 0; i < view->setup->zone_count; i++)
        if (view->setup->zones[i].scores)
            draw_text(pane->ui, pane_take(pane, 1),
                      view->holder[i] == NOBODY ? STYLE_FAINT : style_of_side(view->holder[i]),
                      "%s %s", glyph(pane->ui, "⚑", "\""),
                      words_for_post(&display->viewpoint, i).text);
}

static int rows_for(const struct display *display, enum detail detail)
{
    const struct view *view = display->viewpoint.view;
    int rows = 1 + (display_side(display) != NOBODY) + rows_of_fallen(view);
    for (int side = 0; side < SIDES; side++) {
        const struct army *army = display->viewpoint.army[side];
        rows += !army                    ? 0
                : detail == DETAIL_ROWS  ? army->squad_count + view->force[side].count
                : detail == DETAIL_CHIPS ? 2 * army->squad_count
                                         : army->squad_count;
    }
    for (int i = 0; detail != DETAIL_NONE && i < view->setup->zone_count; i++)
        rows += view->setup->zones[i].scores;
    return rows + (detail == DETAIL_NONE ? 0 : 2);
}

struct card_request card_squads_request(const struct display *display)
{
    enum { COLUMNS = 30, LEAST_ROWS_ASKED = 8, MOST_UNIT_ROWS = 18 };
    const int unit_rows = rows_for(display, DETAIL_ROWS);
    return (struct card_request){
        CARD_SQUADS, COLUMNS, min_int(rows_for(display, DETAIL_NONE), LEAST_ROWS_ASKED),
        unit_rows <= MOST_UNIT_ROWS ? unit_rows : rows_for(display, DETAIL_CHIPS)};
}

void card_squads_draw(struct ui *ui, struct rect area, const struct display *display)
{
    enum detail detail = DETAIL_ROWS;
    while (detail != DETAIL_NONE && rows_for(display, detail) > area.height)
        detail--;
    struct pane pane = {ui, area};
    draw_queue(ui, pane_take(&pane, 1), display);
    if (rows_for(display, DETAIL_NONE) < area.height)
        pane_take(&pane, 1);
    /* The first army leaves room for what follows it. */
    const int kept = display_side(display) != NOBODY ? 1
                     : detail == DETAIL_NONE
                         ? min_int(pane.rest.height / 2, display->viewpoint.army[1]->squad_count)
                         : 0;
    const int below = kept + rows_of_fallen(display->viewpoint.view);
    pane.rest.height -= below;
    draw_army(ui, &pane, display, max_int(display_side(display), 0), detail);
    pane.rest.height += kept;
    if (display_side(display) == NOBODY)
        draw_army(ui, &pane, display, 1, detail);
    else
        draw_enemy_count(ui, pane_take(&pane, 1), display);
    pane.rest.height += below - kept;
    draw_fallen(&pane, display);
    draw_posts(&pane, display);
}
