/* The map: two columns to a cell, so that cells look square. Later layers cover earlier ones. */
#include <ctype.h>
#include <string.h>

#include "ui/skirmish/display.h"

enum { REMEMBERED_ROUNDS = 3 };

struct area battle_map_window(const struct battle_view *view)
{
    return (struct area){view->camera.x, view->camera.y,
                         view->map_area.width / (view->zoomed_out ? 1 : 2), view->map_area.height};
}

static struct rect rect_of(const struct battle_view *view, struct cell cell)
{
    const int width = view->zoomed_out ? 1 : 2;
    return (struct rect){view->map_area.x + width * (cell.x - view->camera.x),
                         view->map_area.y + cell.y - view->camera.y, width, 1};
}

static void put(const struct ui *ui, const struct battle_view *view, struct cell cell, int style,
                const char *text)
{
    if (!area_holds(battle_map_window(view), cell) ||
        !area_holds(map_area(view->game->battle.map), cell))
        return;
    const bool under_cursor = view->cursor_shown && cell_same(cell, view->cursor);
    draw_text(ui, rect_of(view, cell), under_cursor ? style ^ STYLE_INVERSE : style, "%s", text);
}

bool battle_map_in_sight(const struct battle_view *view, struct cell cell)
{
    return view->viewer == NOBODY || skirmish_side_sees(&view->game->battle, view->viewer, cell);
}

struct cell battle_map_vehicle_place(const struct battle_view *view, int vehicle)
{
    const struct cell at = view->game->battle.vehicles[vehicle].at;
    return battle_map_in_sight(view, at) ? at : view->game->army[view->viewer].vehicle_at[vehicle];
}

int battle_map_unit_at(const struct battle_view *view, struct cell cell)
{
    const struct skirmish *battle = &view->game->battle;
    if (view->marks.planned_move_is_made &&
        cell_same(cell, leg_end(&view->marks.plan.path, battle->units[battle->actor].at)))
        return battle->actor;
    const int id = skirmish_occupant(battle, cell);
    return id != NOBODY && viewer_sees(battle, view->viewer, id) ? id : NOBODY;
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

struct token battle_map_token(const struct ui *ui, const struct battle_view *view, int id)
{
    const struct skirmish *battle = &view->game->battle;
    const struct unit *unit = &battle->units[id];
    const int squad = army_soldier(&view->game->army[unit->side], id)->squad;
    const bool crews = unit->vehicle != NOBODY && unit->presence == UNIT_ON_FIELD;
    const int sign = (unsigned char)(crews ? skirmish_mount(battle, unit) : unit->class)->sign;
    const bool hurt = 2 * unit->fighter.hp <= unit->fighter.max_hp;
    struct token token = {.style = unit->side ? STYLE_THEIRS : hurt ? STYLE_ENERGY : STYLE_MINE};
    if (unit->side == 1)
        TEXT_FORMAT(token.text, "%c%s", sign, condition_mark(ui, unit));
    else
        TEXT_FORMAT(token.text, "%c%c",
                    id == battle->side[0].captain && !crews ? '@' : toupper(sign),
                    squad == NOBODY ? ' '
                    : squad < 9     ? '1' + squad
                                    : '+');
    return token;
}

static int zone_style(const struct skirmish *battle, int zone)
{
    return battle->holder[zone] == NOBODY ? STYLE_ENERGY
           : battle->holder[zone]         ? STYLE_THEIRS
                                          : STYLE_GUARD;
}

static struct token ground_token(const struct ui *ui, const struct battle_view *view,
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
    const struct skirmish *battle = &view->game->battle;
    const enum terrain terrain = map_terrain(battle->map, cell);
    const bool in_sight = battle_map_in_sight(view, cell);
    struct token token = {.style = in_sight ? looks[terrain].style : STYLE_FAINT};
    TEXT_FORMAT(token.text, "%s",
                terrain == TERRAIN_OPEN && !in_sight
                    ? "  "
                    : glyph(ui, looks[terrain].unicode, looks[terrain].ascii));
    for (int zone = 0; terrain == TERRAIN_OPEN && zone < battle->setup->zone_count; zone++)
        if (setup_zone_matters(battle->setup, zone) &&
            area_holds(battle->setup->zones[zone].area, cell))
            token = (struct token){"::", zone_style(battle, zone)};
    if (battle->marks[map_index(battle->map, cell)] & MARK_SMOKE)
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

static void draw_ground(const struct ui *ui, const struct battle_view *view, struct cell cell)
{
    const struct skirmish *battle = &view->game->battle;
    struct token token = ground_token(ui, view, cell);
    if (map_passable(battle->map, cell)) {
        const bool threatened = view->forecast.threat[map_index(battle->map, cell)] > 0;
        if (view->marks.reach && search_cost(&view->forecast.reach, cell) != NO_WAY)
            token =
                threatened ? (struct token){"ox", STYLE_ENERGY} : marked(token, "o", STYLE_GUARD);
        else if (view->shows_threat && threatened)
            token = marked(token, "x", STYLE_THEIRS);
        if (area_holds(view->marks.area, cell))
            token.style = STYLE_KEY | STYLE_INVERSE;
    }
    put(ui, view, cell, token.style, token.text);
}

static void draw_zone_names(const struct ui *ui, const struct battle_view *view)
{
    const struct skirmish *battle = &view->game->battle;
    for (int i = 0; i < battle->setup->zone_count; i++) {
        const struct zone *zone = &battle->setup->zones[i];
        const struct cell corner = {zone->area.x, zone->area.y};
        if (!setup_zone_matters(battle->setup, i) || !area_holds(battle_map_window(view), corner))
            continue;
        struct rect label = rect_of(view, corner);
        label.width = min_int(label.width * zone->area.width,
                              view->map_area.x + view->map_area.width - label.x);
        char name[32];
        TEXT_FORMAT(name, "%s", zone->name);
        /* Like a unit, a post is in capitals if it is the first side's. */
        for (char *letter = name; battle->holder[i] == 0 && *letter; letter++)
            *letter = (char)(*letter >= 'a' && *letter <= 'z' ? *letter - 'a' + 'A' : *letter);
        draw_text(ui, label, zone_style(battle, i), "%s", name);
    }
}

static void draw_formation(const struct ui *ui, const struct battle_view *view,
                           const struct formation *formation, int style)
{
    for (int i = 0; i < formation->count; i++) {
        const struct cell slot = formation->members[i].slot;
        const int there = battle_map_unit_at(view, slot);
        put(ui, view, slot, there == NOBODY ? style : style | STYLE_INVERSE,
            there == NOBODY ? "()" : battle_map_token(ui, view, there).text);
    }
    if (formation->count > 0 && battle_map_unit_at(view, formation->anchor) == NOBODY)
        put(ui, view, formation->anchor, style, "<>");
}

static void draw_slots(const struct ui *ui, const struct battle_view *view)
{
    for (int side = 0; view->shows_slots && side < SIDES; side++) {
        const struct army *army = &view->game->army[side];
        for (int i = 0; (view->viewer == NOBODY || view->viewer == side) &&
                        i < army->kit.doctrine->squad_count;
             i++)
            if (!army->squads[i].intent.loose)
                draw_formation(ui, view, &army->squads[i].formation,
                               side ? STYLE_THEIRS : STYLE_GUARD);
    }
    if (view->marks.slots)
        draw_formation(ui, view, view->marks.slots, STYLE_KEY);
}

static bool is_in_blast(const struct battle_view *view, struct cell cell)
{
    const struct skirmish *battle = &view->game->battle;
    for (int i = 0; i < battle->hazard_count; i++)
        if (battle->hazards[i].kind == DEED_FIREPOT &&
            area_holds(area_around(battle->hazards[i].at, BLAST_RADIUS), cell))
            return battle_map_in_sight(view, cell);
    return false;
}

static void draw_things(const struct ui *ui, const struct battle_view *view)
{
    const struct skirmish *battle = &view->game->battle;
    for (int i = 0; i < battle->setup->vehicle_count; i++) {
        const struct vehicle *vehicle = &battle->vehicles[i];
        const struct cell at = battle_map_vehicle_place(view, i);
        if (cell_same(at, vehicle->at) || !battle_map_in_sight(view, at))
            put(ui, view, at, STYLE_STRONG, (char[]){'=', vehicle->class->sign, '\0'});
    }
    for (int id = 0; view->viewer != NOBODY && id < battle->setup->unit_count; id++) {
        const struct unit *unit = &battle->units[id];
        if (!viewer_sees(battle, view->viewer, id) && unit->presence != UNIT_FALLEN &&
            unit->last_seen_round > 0 && battle->round - unit->last_seen_round <= REMEMBERED_ROUNDS)
            put(ui, view, unit->last_seen, STYLE_FAINT, (char[]){unit->class->sign, '?', '\0'});
    }
    const struct leg *path = &view->marks.plan.path;
    for (struct leg part = *path; part.count > 0; part.count--)
        put(ui, view, leg_end(&part, battle->units[battle->actor].at), STYLE_KEY, "* ");
}

static void draw_unit(const struct ui *ui, const struct battle_view *view, struct cell cell)
{
    const struct skirmish *battle = &view->game->battle;
    const struct map_marks *marks = &view->marks;
    const int id = battle_map_unit_at(view, cell);
    const bool has_left = id == battle->actor && marks->planned_move_is_made &&
                          cell_same(cell, battle->units[id].at) && marks->plan.path.count > 0;
    const bool burning = is_in_blast(view, cell);
    if (id == NOBODY || has_left || (view->scenery.hides && id == view->scenery.hidden)) {
        if (burning && map_passable(battle->map, cell))
            put(ui, view, cell, STYLE_HARM, "!!");
        return;
    }
    struct token token = battle_map_token(ui, view, id);
    for (int i = 0; marks->aims && i < marks->aims->count; i++)
        token.style = cell_same(marks->aims->command[i].aim, cell) ? STYLE_KEY : token.style;
    if (burning || area_holds(marks->area, cell))
        text_format(token.text + 1, sizeof token.text - 1, "!");
    put(ui, view, cell, token.style, token.text);
}

static void for_each_cell(const struct ui *ui, const struct battle_view *view,
                          void (*draw)(const struct ui *, const struct battle_view *, struct cell))
{
    const struct area window = battle_map_window(view), map = map_area(view->game->battle.map);
    for (int y = window.y; y < window.y + window.height; y++)
        for (int x = window.x; x < window.x + window.width; x++)
            if (area_holds(map, (struct cell){x, y}))
                draw(ui, view, (struct cell){x, y});
}

void battle_map_draw(const struct ui *ui, const struct battle_view *view)
{
    for_each_cell(ui, view, draw_ground);
    draw_zone_names(ui, view);
    draw_things(ui, view);
    for_each_cell(ui, view, draw_unit);
    draw_slots(ui, view);
    for (int i = 0; i < view->scenery.count; i++)
        put(ui, view, view->scenery.sprite[i].at, view->scenery.sprite[i].token.style,
            view->scenery.sprite[i].token.text);
    if (view->cursor_shown && area_holds(battle_map_window(view), view->cursor))
        draw_cursor(rect_of(view, view->cursor).x, rect_of(view, view->cursor).y);
}
