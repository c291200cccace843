/* The usual side panel: who goes next, the squads, and what is under the cursor. */
#include "ui/skirmish/display.h"

enum { LOOK_ROWS = 7 };

static struct rect below(struct rect area, int rows)
{
    return (struct rect){area.x, area.y + rows, area.width, area.height - rows};
}

static void draw_queue(const struct ui *ui, struct rect row, const struct display *display)
{
    const struct skirmish *battle = &display->game->battle;
    row = rect_after(row, draw_text(ui, row, STYLE_FAINT, "Next "));
    for (int i = battle->queue_at - (battle->actor != NOBODY);
         i < battle->queue_length && row.width >= 2; i++) {
        const int id = battle->queue[i];
        if (!unit_is_present(&battle->units[id]) || !viewer_sees(battle, display->viewer, id))
            continue;
        const struct token token = display_map_token(ui, display, id);
        draw_text(ui, row, token.style | (id == battle->actor ? STYLE_INVERSE : 0), "%s",
                  token.text);
        row = rect_after(row, 3);
    }
}

static const char *summary_of(const struct army *army, const struct squad *squad)
{
    if (squad_is_broken(squad))
        return "routed";
    if (army->intel.under_human && squad->by_hand)
        return "by hand";
    if (army->intel.under_human && squad->order.aggression == 0)
        return "no orders";
    return squad_doing(squad) == ORDER_ATTACK && squad->depth > 1
               ? "fighting"
               : order_names[squad->stack[0].kind];
}

/* Returns the rows used. */
static int draw_squads(struct ui *ui, struct rect area, const struct display *display, int side)
{
    const struct army *army = &display->game->side[side].army;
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
                  summary[0] == 'n' ? STYLE_ENERGY : STYLE_PLAIN, "%3d %s", squad->formation.count,
                  summary);
        if (side == display->viewer)
            draw_hotspot(ui, row, INPUT_ITEM + i);
        rows++;
    }
    return rows;
}

static void draw_condition(const struct ui *ui, struct rect row, const struct unit *unit)
{
    const struct fighter *fighter = &unit->fighter;
    char line[120] = "";
    TEXT_APPEND(line, "%s%s", fighter->stunned ? "stunned " : "",
                unit->guarding ? "guarding " : "");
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
    const struct skirmish *battle = &display->game->battle;
    const struct unit *unit = &battle->units[id];
    const struct unit_class *mount = skirmish_mount(battle, unit);
    struct rect row = rect_row(area, 0);
    row.width -= 1 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_STRONG, "%d/%d", unit->fighter.hp,
                                  unit->fighter.max_hp);
    draw_text(ui, row, unit->side ? STYLE_THEIRS : STYLE_MINE, "%s",
              words_for_unit(display->game, display->viewer, id).text);
    draw_text(ui, rect_row(area, 1), STYLE_PLAIN, "hits %d  range %d  moves %d",
              unit_damage(battle, unit), mount->range[DEED_ATTACK], mount->move);
    draw_condition(ui, rect_row(area, 2), unit);
    if (display->viewer != NOBODY && display->viewer != unit->side)
        return;
    const struct army *army = &display->game->side[unit->side].army;
    const struct squad *squad = &army->squads[membership_of(&army->membership, id)->squad];
    draw_text(ui, rect_row(area, 3), STYLE_PLAIN, "%s: %s, %s", squad->setup->name,
              order_names[squad->order.kind],
              squad->intent.loose ? "loose" : squad->formation.shape->name);
    draw_text(ui, rect_row(area, 4), STYLE_FAINT, "now %s", squad_state_text(squad).text);
}

static void draw_ground(const struct ui *ui, struct rect row, const struct display *display)
{
    static const char *const grounds[] = {"open ground", "rough: slow", "cover from shots", "wall",
                                          "water"};
    const struct skirmish *battle = &display->game->battle;
    const int vehicle = display_map_in_sight(display, display->cursor)
                            ? skirmish_vehicle_at(battle, display->cursor)
                            : NOBODY;
    char line[200];
    TEXT_FORMAT(line, "%s", grounds[map_terrain(battle->map, display->cursor)]);
    for (int i = 0; i < battle->setup->zone_count; i++) {
        const struct zone *zone = &battle->setup->zones[i];
        const int holder = battle->holder[i];
        if (setup_zone_matters(battle->setup, i) && area_holds(zone->area, display->cursor))
            TEXT_FORMAT(line, "%s: %s", zone->name,
                        holder == NOBODY            ? "nobody's"
                        : display->viewer == NOBODY ? display->game->scenario->doctrine[holder].name
                        : holder == display->viewer ? "yours"
                                                    : "theirs");
    }
    if (vehicle != NOBODY)
        TEXT_FORMAT(line, "%s, %d of %d aboard", battle->vehicles[vehicle].class->name,
                    battle->vehicles[vehicle].riders, battle->vehicles[vehicle].class->seats);
    draw_text(ui, row, STYLE_FAINT, "%s%s", line,
              display_map_in_sight(display, display->cursor) ? "" : ", unseen");
}

/* Enemies that are known, but beyond the edge of the window. */
static void draw_off_screen(const struct ui *ui, struct rect row, const struct display *display)
{
    const struct skirmish *battle = &display->game->battle;
    const struct area window = display_map_window(display);
    int seen = 0, beyond = 0;
    for (int id = battle->force[1].first; id < battle->setup->unit_count; id++) {
        seen += battle->units[id].seen;
        beyond += battle->units[id].seen && !area_holds(window, battle->units[id].at);
    }
    const int used = draw_text(ui, row, seen ? STYLE_THEIRS : STYLE_FAINT, "%d enem%s seen", seen,
                               seen == 1 ? "y" : "ies");
    if (beyond)
        draw_text(ui, rect_after(row, used), STYLE_THEIRS, ", %d off view", beyond);
}

void display_panel_draw(struct ui *ui, struct rect area, const struct display *display)
{
    struct rect lists = below(area, 2);
    lists.height -= LOOK_ROWS;
    draw_queue(ui, area, display);
    if (display->viewer == NOBODY) {
        const struct rect half = {lists.x, lists.y, lists.width, (lists.height + 1) / 2};
        draw_squads(ui, below(lists, draw_squads(ui, half, display, 0)), display, 1);
    } else {
        lists.height--;
        draw_squads(ui, lists, display, display->viewer);
        draw_off_screen(ui, rect_row(lists, lists.height), display);
    }

    const struct rect look = below(area, area.height - LOOK_ROWS);
    const int id = display_map_unit_at(display, display->cursor),
              actor = display->game->battle.actor;
    draw_fill(ui, rect_row(look, 0), STYLE_FAINT, glyph(ui, "─", "-"));
    if (id != NOBODY || (display->marks.reach && actor != NOBODY))
        draw_unit(ui, below(look, 1), display, id != NOBODY ? id : actor);
    draw_ground(ui, rect_row(look, LOOK_ROWS - 1), display);
}
