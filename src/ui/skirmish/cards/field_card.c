#include "ui/skirmish/cards/field_card.h"

#include <ctype.h>
#include <stdlib.h>

#include "ui/skirmish/map/tiles.h"
#include "ui/skirmish/words/skirmish_words.h"
#include "ui/term/canvas.h"

enum { LEAST_MAP_ROWS = 7, LARGEST_SCALE = 2, FORCES_ROWS = 3 };

static const struct shade POST = {136, 220}, sides[SIDES] = {{45, 20}, {209, 166}};

struct marker {
    struct cell at;
    struct token token;
};

struct markers {
    struct marker *all;
    int count;
};

static char sign_of(const struct unit_class *class, int side)
{
    return (char)(side ? class->sign : class->leads ? '@' : toupper((unsigned char)class->sign));
}

static struct markers markers_of(const struct setup *setup, const struct view *view, int shown)
{
    struct markers markers = {NEW(struct marker, setup->unit_count), 0};
    for (int id = 0; id < setup->unit_count; id++) {
        const struct placement *start = &setup->units[id];
        const struct unit *unit = view ? &view->units[id] : NULL;
        if (start->side >= shown || (unit ? !unit_is_present(unit) : start->arrives > 1))
            continue;
        markers.all[markers.count++] =
            (struct marker){unit ? unit->at : start->at,
                            {.sign = sign_of(setup_class_of(setup, start), start->side),
                             .side = start->side,
                             .hp = unit ? unit->fighter.hp : 1,
                             .max_hp = unit ? unit->fighter.max_hp : 1}};
    }
    return markers;
}

static struct ground ground_at(const struct setup *setup, struct cell at)
{
    struct ground ground = {.at = at, .terrain = map_terrain(&setup->map, at)};
    for (int zone = 0; zone < setup->zone_count; zone++)
        if (setup_zone_matters(setup, zone) && area_holds(setup->zones[zone].area, at) &&
            map_passable(&setup->map, at))
            ground.post = POST_OPEN;
    return ground;
}

/* A map scaled to a grid of so many spots, which are tiles or pixels. */
struct spread {
    const struct map *map;
    int across, down;
};

static struct cell cell_under(struct spread spread, int x, int y)
{
    return (struct cell){(2 * x + 1) * spread.map->width / (2 * spread.across),
                         (2 * y + 1) * spread.map->height / (2 * spread.down)};
}

static struct cell spot_over(struct spread spread, struct cell cell)
{
    return (struct cell){cell.x * spread.across / spread.map->width,
                         cell.y * spread.down / spread.map->height};
}

/* One spot for each cell if that fits; otherwise as many as fit, in the map's proportions. */
static struct spread fitted(const struct map *map, int across, int down)
{
    struct spread spread = {map, min_int(map->width, across), 0};
    spread.down = min_int(map->height * spread.across / map->width, down);
    if (spread.down < map->height)
        spread.across = min_int(spread.across, map->width * spread.down / map->height + 1);
    spread.across = max_int(spread.across, 1);
    spread.down = max_int(spread.down, 1);
    return spread;
}

static struct rect tile_at(struct rect area, struct spread spread, struct cell spot)
{
    const int width = area.width / spread.across, height = area.height / spread.down;
    return (struct rect){area.x + spot.x * width, area.y + spot.y * height, width, height};
}

static void draw_tiles(const struct ui *ui, struct rect area, const struct setup *setup,
                       struct spread spread, struct markers markers)
{
    for (int y = 0; y < spread.down; y++) {
        for (int x = 0; x < spread.across; x++) {
            const struct ground ground = ground_at(setup, cell_under(spread, x, y));
            tile_ground(ui, tile_at(area, spread, (struct cell){x, y}), &ground);
        }
    }
    for (const struct marker *unit = markers.all; unit < markers.all + markers.count; unit++)
        tile_token(ui, tile_at(area, spread, spot_over(spread, unit->at)), &unit->token);
}

static void draw_pixels(const struct ui *ui, struct rect area, const struct setup *setup,
                        struct spread spread, struct markers markers)
{
    struct canvas canvas = canvas_new(area);
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < spread.across; x++) {
            /* An odd row is drawn twice, as half a cell cannot be left clear. */
            const struct ground ground =
                ground_at(setup, cell_under(spread, x, min_int(y, spread.down - 1)));
            canvas_fill(
                &canvas, (struct rect){x, y, 1, 1},
                shade_in(ui, ground.post ? POST : shade_of(ground.terrain->look.miniature)));
        }
    }
    for (const struct marker *unit = markers.all; unit < markers.all + markers.count; unit++) {
        const struct cell spot = spot_over(spread, unit->at);
        canvas_fill(&canvas, (struct rect){spot.x, spot.y, 1, 1},
                    shade_in(ui, sides[unit->token.side]));
    }
    canvas_finish(ui, &canvas);
}

void field_card_map(struct pane *pane, const struct setup *setup, const struct view *view,
                    int shown, int rows_below)
{
    const struct map *map = &setup->map;
    const int room =
        min_int(max_int(pane->rest.height - rows_below, LEAST_MAP_ROWS), pane->rest.height);
    if (room <= 0 || pane->rest.width <= 0)
        return;
    /* Rows for each cell, which has twice as many columns; 0 if the map must be shrunk. */
    const int scale =
        min_int(min_int(pane->rest.width / (2 * map->width), room / map->height), LARGEST_SCALE);
    const bool in_pixels = scale == 0 && pane->ui->painted;
    struct spread spread = fitted(map, pane->rest.width, 2 * room);
    const int rows = scale ? scale * map->height : (spread.down + 1) / 2;
    if (scale == 0 && !in_pixels)
        spread.down = rows;

    const struct rect area =
        rect_centred(pane_take(pane, rows), spread.across * max_int(2 * scale, 1), rows);
    const struct markers markers = markers_of(setup, view, shown);
    (in_pixels ? draw_pixels : draw_tiles)(pane->ui, area, setup, spread, markers);
    free(markers.all);
    pane_take(pane, pane->rest.height > rows_below);
}

const char *field_card_note(struct arena *arena, const struct scenario *scenario)
{
    static const char *const aims[] = {[MODE_ROUT] = "break them",
                                       [MODE_CAPTURE] = "take posts",
                                       [MODE_SURVIVE] = "hold out",
                                       [MODE_CAPTAIN] = "kill a captain"};
    const struct objective *objective = &scenario->setup.objective;
    const int ours = scenario->tree_spec[1].squads[0].first;
    return arena_format(arena, "%s, %d v %d",
                        objective->mode == MODE_CAPTAIN && objective->zone >= 0
                            ? "get through"
                            : aims[objective->mode],
                        ours, scenario->setup.unit_count - ours);
}

/* Such as "1 captain, 4 archers". */
static void draw_forces(struct pane *pane, const struct setup *setup, int side, const char *whose)
{
    char text[256] = "";
    for (int class = 0; class < setup->class_count; class ++) {
        int count = 0;
        for (int id = 0; id < setup->unit_count; id++)
            count += setup->units[id].side == side && setup->units[id].class == class;
        if (count > 0)
            TEXT_APPEND(text, "%s%d %s", text[0] ? ", " : "", count,
                        count == 1 ? setup->classes[class].name
                                   : words_for_class(&setup->classes[class]).text);
    }
    pane_fact(pane, whose, style_of_side(side), "%s", text);
}

void field_card(struct pane *pane, const struct scenario *scenario, int shown, const char *record)
{
    const struct sentence objective = words_for_objective(scenario);
    const char *briefing = scenario->briefing[0] ? scenario->briefing : scenario->about;
    field_card_map(pane, &scenario->setup, NULL, shown,
                   1 + pane_rows_for(pane, objective.text) + pane_rows_for(pane, briefing) +
                       pane_rows_for(pane, record));
    pane_title(pane, STYLE_STRONG, scenario->name, NULL);
    pane_text(pane, STYLE_KEY, objective.text);
    pane_text(pane, STYLE_HEALTH, record);
    pane_take(pane, pane->rest.height > pane_rows_for(pane, briefing));
    pane_text(pane, STYLE_PLAIN, briefing);
    if (pane->rest.height <= FORCES_ROWS * shown)
        return;
    pane_take(pane, 1);
    for (int side = 0; side < shown; side++)
        draw_forces(pane, &scenario->setup, side,
                    shown == 1 ? "You lead"
                    : side     ? "Second"
                               : "First");
}
