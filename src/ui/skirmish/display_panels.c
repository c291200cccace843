/* The usual side panel: who goes next, the squads, and what is under the cursor. */
#include "ui/skirmish/display.h"

enum { LOOK_ROWS = 7, MOST_QUEUED = 12 };

static void draw_queue(const struct ui *ui, struct rect row, const struct display *display)
{
    const struct view *view = display->vantage.view;
    row = rect_after(row, draw_text(ui, row, STYLE_FAINT, "Next "));
    int ids[1 + MOST_QUEUED] = {view->actor};
    const int count = 1 + view_next_to_act(view, ids + 1, MOST_QUEUED);
    for (int i = view->actor == NOBODY; i < count && row.width >= 2; i++) {
        const int id = ids[i];
        const struct token token = display_map_token(ui, display, id);
        draw_text(ui, row, token.style | (id == view->actor ? STYLE_INVERSE : 0), "%s", token.text);
        row = rect_after(row, 3);
    }
}

static bool lacks_orders(const struct army *army, const struct squad *squad)
{
    return army->intel.under_human && !squad->by_hand && !squad_is_broken(squad) &&
           squad->order.aggression == 0;
}

static const char *summary_of(const struct army *army, const struct squad *squad)
{
    if (squad_is_broken(squad))
        return "routed";
    if (army->intel.under_human && squad->by_hand)
        return "by hand";
    if (lacks_orders(army, squad))
        return "no orders";
    return squad_doing(squad) == ORDER_ATTACK && squad->depth > 1
               ? "fighting"
               : order_names[squad->stack[0].kind];
}

/* Returns the rows used. */
static int draw_squads(struct ui *ui, struct rect area, const struct display *display, int side)
{
    const struct army *army = display->vantage.army[side];
    int rows = 0;
    for (int i = max_int(0, display->picked_squad - area.height + 1);
         i < army->squad_count && rows < area.height; i++) {
        const struct squad *squad = &army->squads[i];
        const struct rect row = rect_row(area, rows);
        if (squad->formation.count == 0)
            continue;
        const int style =
            (side ? STYLE_THEIRS : STYLE_MINE) | (i == display->picked_squad ? STYLE_INVERSE : 0);
        const char *summary = summary_of(army, squad);
        draw_text(ui, (struct rect){row.x, row.y, row.width - 14, 1}, style, "%c %s",
                  side    ? ' '
                  : i < 9 ? '1' + i
                          : '+',
                  squad->setup->name);
        draw_text(ui, rect_after(row, row.width - 14),
                  lacks_orders(army, squad) ? STYLE_ENERGY : STYLE_PLAIN, "%3d %s",
                  squad->formation.count, summary);
        if (side == display_side(display))
            draw_hotspot(ui, row, INPUT_ITEM + i);
        rows++;
    }
    return rows;
}

static void draw_condition(const struct ui *ui, struct rect row, const struct view *view,
                           const struct unit *unit)
{
    const struct fighter *fighter = &unit->fighter;
    char line[120] = "";
    TEXT_APPEND(line, "%s%s%s", fighter->stunned ? "stunned " : "",
                unit->guarding ? "guarding " : "",
                unit->presence == UNIT_ON_FIELD && unit_is_in_rank(view, unit) ? "in rank " : "");
    if (fighter->charge)
        TEXT_APPEND(line, "charge %d ", fighter->charge);
    if (fighter->weak)
        TEXT_APPEND(line, "weak %d ", fighter->weak);
    if (fighter->heals)
        TEXT_APPEND(line, "heals %d ", fighter->heals);
    if (unit->firepots || unit->smokes)
        TEXT_APPEND(line, "pots %d smoke %d", unit->firepots, unit->smokes);
    draw_text(ui, row, STYLE_ENERGY, "%s", line);
}

static void draw_unit(const struct ui *ui, struct rect area, const struct display *display, int id)
{
    const struct view *view = display->vantage.view;
    const struct unit *unit = &view->units[id];
    const struct unit_class *mount = view_mount(view, unit);
    struct rect row = rect_row(area, 0);
    row.width -= 1 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_STRONG, "%d/%d", unit->fighter.hp,
                                  unit->fighter.max_hp);
    draw_text(ui, row, unit->side ? STYLE_THEIRS : STYLE_MINE, "%s",
              words_for_unit(&display->vantage, id).text);
    draw_text(ui, rect_row(area, 1), STYLE_PLAIN, "hits %d  range %d  moves %d",
              unit_damage(view, unit), mount->range[DEED_ATTACK], mount->move);
    draw_condition(ui, rect_row(area, 2), view, unit);
    const struct army *army = display->vantage.army[unit->side];
    const int told =
        display_unit_tell_draw(ui, (struct rect){area.x, area.y + 3, area.width, 2}, display, id);
    if (!army || told > 0)
        return;
    const struct squad *squad = army_squad_of(army, id);
    draw_text(ui, rect_row(area, 3), STYLE_PLAIN, "%s: %s, %s", squad->setup->name,
              order_names[squad->order.kind],
              squad->intent.loose ? "loose" : squad->formation.shape->name);
    draw_text(ui, rect_row(area, 4), STYLE_FAINT, "now %s", squad_state_text(squad).text);
}

/* Nobody can count an enemy's passengers. */
static void describe_vehicle(const struct view *view, const struct vehicle *vehicle, char *line,
                             size_t size)
{
    if (vehicle->riders > 0 && view->units[vehicle->rider[0]].side == !view->side &&
        view->side != NOBODY)
        text_format(line, size, "%s, in their hands", vehicle->class->name);
    else
        text_format(line, size, "%s, %d of %d aboard", vehicle->class->name, vehicle->riders,
                    vehicle->class->seats);
}

static void draw_ground(const struct ui *ui, struct rect row, const struct display *display)
{
    static const char *const grounds[] = {"open ground", "rough: slow", "cover from shots", "wall",
                                          "water"};
    const struct view *view = display->vantage.view;
    const int vehicle = view_vehicle_at(view, display->cursor);
    char line[200];
    TEXT_FORMAT(line, "%s", grounds[map_terrain(view->map, display->cursor)]);
    for (int i = 0; i < view->setup->zone_count; i++) {
        const struct zone *zone = &view->setup->zones[i];
        const int holder = view->holder[i];
        if (setup_zone_matters(view->setup, i) && area_holds(zone->area, display->cursor))
            TEXT_FORMAT(line, "%s: %s", zone->name,
                        holder == NOBODY ? "nobody's"
                        : display_side(display) == NOBODY
                            ? display->vantage.scenario->doctrine[holder].name
                        : holder == display_side(display) ? "yours"
                                                          : "theirs");
    }
    if (vehicle != NOBODY)
        describe_vehicle(view, &view->vehicles[vehicle], line, sizeof line);
    draw_text(ui, row, STYLE_FAINT, "%s%s", line,
              view_in_sight(view, display->cursor) ? "" : ", unseen");
}

/* Enemies that are known, but beyond the edge of the window. */
static void draw_off_screen(const struct ui *ui, struct rect row, const struct display *display)
{
    const struct view *view = display->vantage.view;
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

void display_panel_draw(struct ui *ui, struct rect area, const struct display *display)
{
    struct rect lists = rect_below(area, 2);
    lists.height -= LOOK_ROWS;
    draw_queue(ui, area, display);
    if (display_side(display) == NOBODY) {
        const struct rect half = {lists.x, lists.y, lists.width, (lists.height + 1) / 2};
        draw_squads(ui, rect_below(lists, draw_squads(ui, half, display, 0)), display, 1);
    } else {
        lists.height--;
        draw_squads(ui, lists, display, display_side(display));
        draw_off_screen(ui, rect_row(lists, lists.height), display);
    }

    const struct rect look = rect_below(area, area.height - LOOK_ROWS);
    const int id = display_map_unit_at(display, display->cursor),
              actor = display->vantage.view->actor;
    draw_fill(ui, rect_row(look, 0), STYLE_FAINT, glyph(ui, "─", "-"));
    if (id != NOBODY || (display->marks.reach && actor != NOBODY))
        draw_unit(ui, rect_below(look, 1), display, id != NOBODY ? id : actor);
    draw_ground(ui, rect_row(look, LOOK_ROWS - 1), display);
}
