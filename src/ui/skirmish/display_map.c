/* The map: two columns to a cell, so that cells look square. Later layers cover earlier ones. */
#include <ctype.h>
#include <string.h>

#include "ui/skirmish/display.h"
#include "ui/skirmish/tells.h"

enum { REMEMBERED_ROUNDS = 3 };

struct area display_map_window(const struct display *display)
{
    return (struct area){display->camera.x, display->camera.y,
                         display->map_area.width / (display->zoomed_out ? 1 : 2),
                         display->map_area.height};
}

static struct rect rect_of(const struct display *display, struct cell cell)
{
    const int width = display->zoomed_out ? 1 : 2;
    return (struct rect){display->map_area.x + width * (cell.x - display->camera.x),
                         display->map_area.y + cell.y - display->camera.y, width, 1};
}

static void put(const struct ui *ui, const struct display *display, struct cell cell, int style,
                const char *text)
{
    if (!area_holds(display_map_window(display), cell) ||
        !area_holds(map_area(display->vantage.view->map), cell))
        return;
    const bool under_cursor = display->cursor_shown && cell_same(cell, display->cursor);
    draw_text(ui, rect_of(display, cell), under_cursor ? style ^ STYLE_INVERSE : style, "%s", text);
}

int display_map_unit_at(const struct display *display, struct cell cell)
{
    const struct view *view = display->vantage.view;
    if (display->marks.planned_move_is_made &&
        cell_same(cell, path_end(&display->marks.plan.path, view->units[view->actor].at)))
        return view->actor;
    return view_occupant(view, cell);
}

static const char *condition_mark(const struct ui *ui, const struct unit *unit)
{
    static const char *const guards[] = {"^", ">", ">", ">", "v", "<", "<", "<"};
    static const char *const health[][2] = {{"▁", "_"}, {"▃", "-"}, {"▅", "-"}, {" ", " "}};
    const int quarter = (4 * unit->fighter.hp - 1) / unit->fighter.max_hp;
    return unit->fighter.stunned  ? "z"
           : unit->guarding       ? guards[unit->facing]
           : unit->fighter.charge ? "*"
                                  : glyph(ui, health[quarter][0], health[quarter][1]);
}

/* In ASCII they differ from the marks of a guard. */
static const char *arrow_of(const struct ui *ui, struct cell from, struct cell to)
{
    static const char *const arrows[][2] = {{"↑", "|"}, {"↗", "/"}, {"→", "}"}, {"↘", "\\"},
                                            {"↓", "|"}, {"↙", "/"}, {"←", "{"}, {"↖", "\\"}};
    const char *const *arrow = arrows[direction_towards(from, to)];
    return glyph(ui, arrow[0], arrow[1]);
}

/* Where a unit is drawn. */
static struct cell cell_of(const struct display *display, int id)
{
    const struct view *view = display->vantage.view;
    return id == view->actor && display->marks.planned_move_is_made
               ? path_end(&display->marks.plan.path, view->units[id].at)
               : view->units[id].at;
}

static struct token plain_token(const struct ui *ui, const struct display *display, int id)
{
    const struct view *view = display->vantage.view;
    const struct unit *unit = &view->units[id];
    const bool crews = unit->vehicle != NOBODY && unit->presence == UNIT_ON_FIELD;
    const int sign = (unsigned char)(crews ? view_mount(view, unit) : unit->class)->sign;
    const bool hurt = 2 * unit->fighter.hp <= unit->fighter.max_hp;
    struct token token = {.style = unit->side ? STYLE_THEIRS : hurt ? STYLE_ENERGY : STYLE_MINE};
    if (unit->presence == UNIT_ON_FIELD && unit_is_in_rank(view, unit))
        token.style |= STYLE_UNDERLINED;
    if (unit->side == 1) {
        TEXT_FORMAT(token.text, "%c%s", sign, condition_mark(ui, unit));
        return token;
    }
    const struct squad *squad = army_squad_of(display->vantage.army[0], id);
    TEXT_FORMAT(token.text, "%c%c", id == view->force[0].captain && !crews ? '@' : toupper(sign),
                !squad              ? ' '
                : squad->number < 9 ? '1' + squad->number
                                    : '+');
    return token;
}

/* A tell lights up both its units. One that is at both ends of a tell shows its own arrow. */
struct token display_map_token(const struct ui *ui, const struct display *display, int id)
{
    const struct view *view = display->vantage.view;
    const int target = tell_shown(view, id);
    struct token token = plain_token(ui, display, id);
    const int lit = STYLE_INVERSE | (token.style & STYLE_UNDERLINED);
    if (target != NOBODY) {
        token.style = (view->units[id].side ? STYLE_HARM : STYLE_MINE) | lit;
        text_format(token.text + 1, sizeof token.text - 1, "%s",
                    arrow_of(ui, view->units[id].at, cell_of(display, target)));
    } else if (peril_to(view, id).count > 0) {
        token.style = STYLE_KEY | lit;
        text_format(token.text + 1, sizeof token.text - 1, "!");
    }
    return token;
}

static int zone_style(const struct view *view, int zone)
{
    return view->holder[zone] == NOBODY ? STYLE_ENERGY
           : view->holder[zone]         ? STYLE_THEIRS
                                        : STYLE_GUARD;
}

static struct token ground_token(const struct ui *ui, const struct display *display,
                                 struct cell cell)
{
    static const struct {
        const char *unicode, *ascii;
        int style;
    } looks[] = {[TERRAIN_OPEN] = {"· ", ". ", STYLE_FAINT},
                 [TERRAIN_ROUGH] = {",,", ",,", STYLE_HEALTH},
                 [TERRAIN_COVER] = {"++", "++", STYLE_HEALTH},
                 [TERRAIN_WALL] = {"██", "##", STYLE_PLAIN},
                 [TERRAIN_WATER] = {"~~", "~~", STYLE_GUARD}};
    const struct view *view = display->vantage.view;
    const enum terrain terrain = map_terrain(view->map, cell);
    const bool in_sight = view_in_sight(view, cell);
    struct token token = {.style = in_sight ? looks[terrain].style : STYLE_FAINT};
    TEXT_FORMAT(token.text, "%s",
                terrain == TERRAIN_OPEN && !in_sight
                    ? "  "
                    : glyph(ui, looks[terrain].unicode, looks[terrain].ascii));
    for (int zone = 0; terrain == TERRAIN_OPEN && zone < view->setup->zone_count; zone++)
        if (setup_zone_matters(view->setup, zone) &&
            area_holds(view->setup->zones[zone].area, cell))
            token = (struct token){"::", zone_style(view, zone)};
    if (view_in_smoke(view, cell))
        token = (struct token){"%%", STYLE_PLAIN};
    return token;
}

/* A mark takes the place of bare ground, and keeps the second column of any other. */
static struct token marked(struct token token, const char *mark, int style)
{
    const int second = strchr(",+:%", token.text[0]) ? (unsigned char)token.text[1] : ' ';
    TEXT_FORMAT(token.text, "%s%c", mark, second);
    token.style = style;
    return token;
}

static void draw_ground(const struct ui *ui, const struct display *display, struct cell cell)
{
    const struct view *view = display->vantage.view;
    struct token token = ground_token(ui, display, cell);
    if (map_passable(view->map, cell)) {
        const bool threatened = display->forecast.threat[map_index(view->map, cell)] > 0;
        if (display->marks.reach && search_cost(&display->forecast.reach, cell) != NO_WAY)
            token =
                threatened ? (struct token){"ox", STYLE_ENERGY} : marked(token, "o", STYLE_GUARD);
        else if (display->shows_threat && threatened)
            token = marked(token, "x", STYLE_THEIRS);
        if (area_holds(display->marks.area, cell))
            token.style = STYLE_KEY | STYLE_INVERSE;
    }
    put(ui, display, cell, token.style, token.text);
}

static void draw_zone_names(const struct ui *ui, const struct display *display)
{
    const struct view *view = display->vantage.view;
    for (int i = 0; i < view->setup->zone_count; i++) {
        const struct zone *zone = &view->setup->zones[i];
        const struct cell corner = {zone->area.x, zone->area.y};
        if (!setup_zone_matters(view->setup, i) || !area_holds(display_map_window(display), corner))
            continue;
        struct rect label = rect_of(display, corner);
        label.width = min_int(label.width * zone->area.width,
                              display->map_area.x + display->map_area.width - label.x);
        char name[32];
        TEXT_FORMAT(name, "%s", zone->name);
        /* Like a unit, a post is in capitals if it is the first side's. */
        for (char *letter = name; view->holder[i] == 0 && *letter; letter++)
            *letter = (char)(*letter >= 'a' && *letter <= 'z' ? *letter - 'a' + 'A' : *letter);
        draw_text(ui, label, zone_style(view, i), "%s", name);
    }
}

static void draw_formation(const struct ui *ui, const struct display *display,
                           const struct formation *formation, int style)
{
    for (int i = 0; i < formation->count; i++) {
        const struct cell slot = formation->slots[i].cell;
        const int there = display_map_unit_at(display, slot);
        put(ui, display, slot, there == NOBODY ? style : style | STYLE_INVERSE,
            there == NOBODY ? "()" : display_map_token(ui, display, there).text);
    }
    if (formation->count > 0 && display_map_unit_at(display, formation->anchor) == NOBODY)
        put(ui, display, formation->anchor, style, "<>");
}

static void draw_slots(const struct ui *ui, const struct display *display)
{
    for (int side = 0; display->shows_slots && side < SIDES; side++) {
        const struct army *army = display->vantage.army[side];
        for (int i = 0; army && i < army->squad_count; i++)
            if (!army->squads[i].intent.loose)
                draw_formation(ui, display, &army->squads[i].formation,
                               side ? STYLE_THEIRS : STYLE_GUARD);
    }
    if (display->marks.slots)
        draw_formation(ui, display, display->marks.slots, STYLE_KEY);
}

static bool is_in_blast(const struct display *display, struct cell cell)
{
    const struct view *view = display->vantage.view;
    for (int i = 0; i < view->pot_count; i++)
        if (area_holds(area_around(view->pots[i], BLAST_RADIUS), cell))
            return true;
    return false;
}

/* So many parts of the way from one number to another, to the nearest. */
static int part_way(int from, int to, int part, int parts)
{
    return (2 * (from * (parts - part) + to * part) + parts) / (2 * parts);
}

/* The shaft of each tell's arrow. */
static void draw_tells(const struct ui *ui, const struct display *display)
{
    const struct view *view = display->vantage.view;
    for (int id = 0; id < view->setup->unit_count; id++) {
        if (tell_shown(view, id) == NOBODY)
            continue;
        const struct cell from = view->units[id].at, to = cell_of(display, tell_shown(view, id));
        const int steps = max_int(abs(to.x - from.x), abs(to.y - from.y));
        for (int step = 1; step < steps; step++) {
            const struct cell cell = {part_way(from.x, to.x, step, steps),
                                      part_way(from.y, to.y, step, steps)};
            struct token token = {.style = view->units[id].side ? STYLE_HARM : STYLE_MINE};
            TEXT_FORMAT(token.text, "%s ", arrow_of(ui, from, to));
            if (map_terrain(view->map, cell) != TERRAIN_WALL)
                put(ui, display, cell, token.style, token.text);
        }
    }
}

static void draw_things(const struct ui *ui, const struct display *display)
{
    const struct view *view = display->vantage.view;
    for (int i = 0; i < view->setup->vehicle_count; i++) {
        const struct vehicle *vehicle = &view->vehicles[i];
        if (!vehicle->missing)
            put(ui, display, vehicle->at, STYLE_STRONG, (char[]){'=', vehicle->class->sign, '\0'});
    }
    for (int id = 0; id < view->setup->unit_count; id++) {
        const struct unit *unit = &view->units[id];
        if (unit->presence == UNIT_UNSEEN && unit->lost_round > 0 &&
            view->round - unit->lost_round < REMEMBERED_ROUNDS)
            put(ui, display, unit->at, STYLE_FAINT, (char[]){unit->class->sign, '?', '\0'});
    }
    const struct path *path = &display->marks.plan.path;
    for (struct path part = *path; part.count > 0; part.count--)
        put(ui, display, path_end(&part, view->units[view->actor].at), STYLE_KEY, "* ");
}

static void draw_unit(const struct ui *ui, const struct display *display, struct cell cell)
{
    const struct view *view = display->vantage.view;
    const struct map_marks *marks = &display->marks;
    const int id = display_map_unit_at(display, cell);
    const bool has_left = id == view->actor && marks->planned_move_is_made &&
                          cell_same(cell, view->units[id].at) && marks->plan.path.count > 0;
    const bool burning = is_in_blast(display, cell);
    if (id == NOBODY || has_left || (display->scenery.hides && id == display->scenery.hidden)) {
        if (burning && map_passable(view->map, cell))
            put(ui, display, cell, STYLE_HARM, "!!");
        return;
    }
    struct token token = display_map_token(ui, display, id);
    for (int i = 0; marks->aims && i < marks->aims->count; i++)
        token.style = cell_same(marks->aims->command[i].aim, cell)
                          ? STYLE_KEY | (token.style & (STYLE_INVERSE | STYLE_UNDERLINED))
                          : token.style;
    if (burning || area_holds(marks->area, cell))
        text_format(token.text + 1, sizeof token.text - 1, "!");
    put(ui, display, cell, token.style, token.text);
}

static void for_each_cell(const struct ui *ui, const struct display *display,
                          void (*draw)(const struct ui *, const struct display *, struct cell))
{
    const struct area window = display_map_window(display),
                      map = map_area(display->vantage.view->map);
    for (int y = window.y; y < window.y + window.height; y++)
        for (int x = window.x; x < window.x + window.width; x++)
            if (area_holds(map, (struct cell){x, y}))
                draw(ui, display, (struct cell){x, y});
}

void display_map_draw(const struct ui *ui, const struct display *display)
{
    for_each_cell(ui, display, draw_ground);
    draw_zone_names(ui, display);
    draw_tells(ui, display);
    draw_things(ui, display);
    for_each_cell(ui, display, draw_unit);
    draw_slots(ui, display);
    for (int i = 0; i < display->scenery.count; i++)
        put(ui, display, display->scenery.sprite[i].at, display->scenery.sprite[i].token.style,
            display->scenery.sprite[i].token.text);
    if (display->cursor_shown && area_holds(display_map_window(display), display->cursor))
        draw_cursor(rect_of(display, display->cursor).x, rect_of(display, display->cursor).y);
}
