/* Drawing the map, in layers from the ground up. */

#include "ui/skirmish/display.h"
#include "ui/skirmish/words/tells.h"

enum { REMEMBERED_ROUNDS = 3 };

static void put_decal(const struct ui *ui, const struct display *display, struct cell cell,
                      enum decal decal)
{
    if (display_map_shows(display, cell))
        tile_decal(ui, display_map_place(display, cell), decal);
}

static enum post_owner post_of(const struct view *view, int zone)
{
    return view->holder[zone] == NOBODY ? POST_OPEN
           : view->holder[zone]         ? POST_SECOND_SIDE
                                        : POST_FIRST_SIDE;
}

static void draw_ground(const struct ui *ui, const struct display *display, struct cell cell)
{
    const struct view *view = display->viewpoint.view;
    const struct cell south = cell_step(cell, SOUTH);
    struct ground ground = {cell, map_terrain(view->map, cell),
                            .fogged = !view_in_sight(view, cell),
                            .smoky = view_in_smoke(view, cell)};
    ground.has_face =
        terrain_is_wall(ground.terrain) &&
        (south.y == view->map->height || !terrain_is_wall(map_terrain(view->map, south)));
    if (map_passable(view->map, cell)) {
        ground.in_blast = display_is_in_blast(view, cell);
        ground.in_reach =
            display->marks.reach && search_cost(&display->forecast.reach, cell) != NO_PATH;
        ground.threatened = (ground.in_reach || display->shows_threat) &&
                            display->forecast.threat[map_index(view->map, cell)] > 0;
        ground.aimed_at = area_holds(display->marks.area, cell);
        for (int zone = 0; zone < view->setup->zone_count; zone++)
            if (setup_zone_matters(view->setup, zone) &&
                area_holds(view->setup->zones[zone].area, cell))
                ground.post = post_of(view, zone);
    }
    tile_ground(ui, display_map_place(display, cell), &ground);
}

/* Draws a post's flag and name. As with units, the first side's is in capitals. */
static void draw_post(const struct ui *ui, const struct display *display, int number)
{
    const struct view *view = display->viewpoint.view;
    const struct zone *zone = &view->setup->zones[number];
    const struct cell corner = {zone->area.x, zone->area.y};
    put_decal(ui, display, area_centre(zone->area), DECAL_FLAG);
    if (!display_map_shows(display, corner))
        return;
    struct rect label = display_map_place(display, corner);
    label.width = min_int(label.width * zone->area.width,
                          display->map_area.x + display->map_area.width - label.x);
    char name[32];
    TEXT_FORMAT(name, "%s", zone->name);
    if (view->holder[number] == 0)
        capitalise_all(name);
    pen_write(ui, label, tile_post_pen(post_of(view, number)), name);
}

static void draw_formation(const struct ui *ui, const struct display *display,
                           const struct formation *formation)
{
    for (int i = 0; i < formation->count; i++)
        put_decal(ui, display, formation->slots[i].cell, DECAL_SLOT);
    if (formation->count > 0)
        put_decal(ui, display, formation->anchor, DECAL_ANCHOR);
}

static void draw_slots(const struct ui *ui, const struct display *display)
{
    for (int side = 0; display->shows_slots && side < SIDES; side++) {
        const struct army *army = display->viewpoint.army[side];
        for (int i = 0; army && i < army->squad_count; i++)
            if (!army->squads[i].intent.loose)
                draw_formation(ui, display, &army->squads[i].formation);
    }
    if (display->marks.slots)
        draw_formation(ui, display, display->marks.slots);
}

/* Returns the cell nearest to `part`/`parts` of the way between two cells. */
static struct cell part_way(struct cell from, struct cell to, int part, int parts)
{
    return (struct cell){(2 * (from.x * (parts - part) + to.x * part) + parts) / (2 * parts),
                         (2 * (from.y * (parts - part) + to.y * part) + parts) / (2 * parts)};
}

static void draw_tell(const struct ui *ui, const struct display *display, int id, int target)
{
    const struct unit *unit = &display->viewpoint.view->units[id];
    const struct cell from = unit->at, to = display_cell_of(display, target);
    const int steps = max_int(abs(to.x - from.x), abs(to.y - from.y));
    for (int step = 1; step < steps; step++) {
        const struct cell cell = part_way(from, to, step, steps),
                          next = part_way(from, to, step + 1, steps);
        if (display_map_shows(display, cell))
            tile_tell_line(ui, display_map_place(display, cell), unit->side,
                           direction_towards(cell, next),
                           display_map_unit_at(display, next) != NOBODY || !ui->unicode);
    }
}

/* Draws fallen units, enemies' last known places, vehicles and firepots. */
static void draw_things(const struct ui *ui, const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    for (int id = 0; id < view->setup->unit_count; id++) {
        const struct unit *unit = &view->units[id];
        if (unit->presence == UNIT_FALLEN)
            put_decal(ui, display, unit->at, DECAL_FALLEN);
        else if (unit->presence == UNIT_UNSEEN && unit->lost_round > 0 &&
                 view->round - unit->lost_round < REMEMBERED_ROUNDS &&
                 display_map_shows(display, unit->at))
            tile_last_seen(ui, display_map_place(display, unit->at), unit->class->sign);
    }
    for (int i = 0; i < view->setup->vehicle_count; i++) {
        const struct vehicle *vehicle = &view->vehicles[i];
        if (!vehicle->missing && display_map_shows(display, vehicle->at))
            tile_vehicle(ui, display_map_place(display, vehicle->at), vehicle->class->sign);
    }
    for (int i = 0; i < view->aim_count; i++)
        if (view->aims[i].is_thrown)
            put_decal(ui, display, view->aims[i].at, DECAL_POT);
}

static void draw_plan(const struct ui *ui, const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    for (struct path part = display->marks.plan.path; part.count > 0; part.count--)
        put_decal(ui, display, path_end(&part, view->units[view->actor].at), DECAL_STEP);
}

static bool is_a_choice(const struct display *display, int id, struct cell cell)
{
    const struct map_marks *marks = &display->marks;
    for (int i = 0; marks->aims && i < marks->aims->count; i++)
        if (cell_same(marks->aims->command[i].aim, cell))
            return true;
    for (int i = 0; marks->slots && i < marks->slots->count; i++)
        if (marks->slots->slots[i].unit == id)
            return true;
    return area_holds(marks->area, cell);
}

static void draw_unit(const struct ui *ui, const struct display *display, int id)
{
    const struct cell cell = display_cell_of(display, id);
    if (!display_map_shows(display, cell))
        return;
    struct token token = display_token(display, id);
    token.shows_squad = token.squad && display->picked_squad != NOBODY;
    if (token.highlight == HIGHLIGHT_NONE && display->cursor_shown &&
        cell_same(cell, display->cursor) && display->animation.motion == MOTION_NONE)
        token.highlight = HIGHLIGHT_CURSOR;
    else if (token.highlight == HIGHLIGHT_NONE &&
             (is_a_choice(display, id, cell) ||
              (token.shows_squad && token.squad - '1' == display->picked_squad)))
        token.highlight = HIGHLIGHT_CHOICE;
    tile_token(ui, display_map_place(display, cell), &token);
}

/* A unit whose fall is not yet shown is still drawn. The acting unit is drawn last. */
static void draw_units(const struct ui *ui, const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    const struct animation *animation = &display->animation;
    for (int i = 0; i < animation->coming_count; i++)
        if (animation->coming[i].kind == EVENT_FALL)
            draw_unit(ui, display, animation->coming[i].unit);
    for (int pass = 0; pass < 2; pass++)
        for (int id = 0; id < view->setup->unit_count; id++)
            if (view->units[id].presence == UNIT_ON_FIELD && display_is_acting(display, id) == pass)
                draw_unit(ui, display, id);
}

void display_map_draw(const struct ui *ui, const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    const struct area window = display_map_window(display);
    for (int y = window.y; y < window.y + window.height; y++)
        for (int x = window.x; x < window.x + window.width; x++)
            if (display_map_shows(display, (struct cell){x, y}))
                draw_ground(ui, display, (struct cell){x, y});
    for (int zone = 0; zone < view->setup->zone_count; zone++)
        if (setup_zone_matters(view->setup, zone))
            draw_post(ui, display, zone);
    draw_things(ui, display);
    draw_slots(ui, display);
    for (int id = 0; id < view->setup->unit_count; id++)
        if (tell_shown(view, id) != NOBODY)
            draw_tell(ui, display, id, tell_shown(view, id));
    display_popups_draw(ui, display);
    draw_plan(ui, display);
    if (display->cursor_shown)
        put_decal(ui, display, display->cursor, DECAL_CURSOR);
    draw_units(ui, display);
    display_effects_draw(ui, display);
    if (display->cursor_shown && display_map_shows(display, display->cursor)) {
        const struct rect letter = tile_letter_area(display_map_place(display, display->cursor));
        (ui->painted ? draw_hidden_cursor : draw_cursor)(letter.x, letter.y);
    }
}
