/*
 * Draws a field's terrain. The barrier and the posts come first, then paths to them, and the rest
 * is scattered where there is room. Every obstacle has a passable margin, so only the barrier can
 * cut the field in two. Every change is made to both halves at once.
 */
#include <string.h>

#include "content/generator/layout.h"

enum { TRIES = 40, POST_RADIUS = 1, CAMP_RADIUS = 2, LONGEST_BEND = 3 };

/* What a cell is reserved for. A later value overrides an earlier one, never the reverse. */
enum cell_use { USE_NONE, USE_MARGIN, USE_PATH, USE_BUILT };

struct canvas {
    struct layout *layout;
    struct map *map;
    uint8_t *uses;
    struct rng *rng;
};

static int terrain_of(const struct canvas *canvas, char sign)
{
    return terrain_with_sign(canvas->map->terrains, sign);
}

static int draw_terrain(const struct canvas *canvas, const char *signs)
{
    return terrain_of(canvas, signs[rng_below(canvas->rng, (int)strlen(signs))]);
}

static int draw_between(const struct canvas *canvas, int low, int high)
{
    return span_draw((struct span){low, max_int(low, high)}, canvas->rng);
}

static struct cell draw_cell(const struct canvas *canvas, struct area area)
{
    const int x = draw_between(canvas, area.x, area.x + area.width - 1);
    return (struct cell){x, draw_between(canvas, area.y, area.y + area.height - 1)};
}

static enum cell_use use_at(const struct canvas *canvas, struct cell cell)
{
    return area_holds(map_area(canvas->map), cell) ? canvas->uses[map_index(canvas->map, cell)]
                                                   : USE_BUILT;
}

static void set_both(const struct canvas *canvas, uint8_t *layer, struct cell cell, int value)
{
    if (area_holds(map_area(canvas->map), cell))
        layer[map_index(canvas->map, cell)] =
            layer[map_index(canvas->map, layout_twin(canvas->layout, cell))] = (uint8_t)value;
}

static void paint(const struct canvas *canvas, struct cell cell, int terrain)
{
    set_both(canvas, canvas->map->terrain, cell, terrain);
}

static void reserve(const struct canvas *canvas, struct area area, enum cell_use use)
{
    for (struct cell cell = {area.x, area.y}; cell.y < area.y + area.height; cell.y++)
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
            if (use_at(canvas, cell) < use)
                set_both(canvas, canvas->uses, cell, (int)use);
}

static void build_on(const struct canvas *canvas, struct area area)
{
    reserve(canvas, area_grown(area, 1), USE_MARGIN);
    reserve(canvas, area, USE_BUILT);
}

/* Whether the area is free, and clear of the middle column, where it would touch its twin. */
static bool has_room(const struct canvas *canvas, struct area area)
{
    const int middle = canvas->map->width / 2;
    for (struct cell cell = {area.x, area.y}; cell.y < area.y + area.height; cell.y++)
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
            if (cell.x == middle || use_at(canvas, cell) != USE_NONE)
                return false;
    return true;
}

static struct area footprint(const struct piece *piece, struct cell centre)
{
    return (struct area){centre.x - piece->width / 2, centre.y - piece->height / 2, piece->width,
                         piece->height};
}

/* Paints the piece, flipped at random on each axis. */
static void stamp(const struct canvas *canvas, const struct piece *piece, struct cell centre)
{
    const struct area area = footprint(piece, centre);
    const int flips = rng_below(canvas->rng, 4);
    for (int y = 0; y < piece->height; y++) {
        const int row = (flips & 1 ? piece->height - 1 - y : y) * (piece->width + 1);
        for (int x = 0; x < piece->width; x++)
            paint(canvas, (struct cell){area.x + x, area.y + y},
                  terrain_of(canvas, piece->rows[row + (flips & 2 ? piece->width - 1 - x : x)]));
    }
    build_on(canvas, area);
}

static bool place(const struct canvas *canvas, const struct piece *piece, struct area within,
                  struct cell *centre)
{
    for (int i = 0; i < TRIES; i++) {
        *centre = draw_cell(canvas, within);
        if (has_room(canvas, footprint(piece, *centre))) {
            stamp(canvas, piece, *centre);
            return true;
        }
    }
    return false;
}

/* On a turned field a single post must be its own twin, and two posts must be each other's. */
static void choose_middle_rows(const struct canvas *canvas, const struct piece *piece)
{
    struct layout *layout = canvas->layout;
    const int height = canvas->map->height, half = height / 2, reach = piece->height / 2;
    for (int i = 0; i < layout->middle_count; i++) {
        int y = layout->middle_count == 2 ? draw_between(canvas, reach + 1, half - reach - 2)
                : layout->turned          ? half
                                          : draw_between(canvas, half - 3, half + 3);
        if (i == 1)
            y = height - 1 - (layout->turned ? area_centre(layout->middle[0].area).y : y);
        layout->middle[i] = (struct post){
            piece->name, area_around((struct cell){canvas->map->width / 2, y}, POST_RADIUS)};
    }
}

static void draw_barrier_row(const struct canvas *canvas, struct cell centre)
{
    const struct barrier *barrier = &canvas->layout->land->barrier;
    const int reach = span_draw(barrier->thickness, canvas->rng) / 2;
    for (int x = -reach; x <= reach; x++)
        paint(canvas, (struct cell){centre.x + x, centre.y}, draw_terrain(canvas, barrier->signs));
    for (int side = -1; barrier->bank && side <= 1; side += 2)
        paint(canvas, (struct cell){centre.x + side * (reach + 1), centre.y},
              draw_terrain(canvas, barrier->bank));
    build_on(canvas, (struct area){centre.x - reach, centre.y, 2 * reach + 1, 1});
}

/* Draws the barrier from south to north. On a turned field it starts from the middle, since the
 * rest is its twin; only then can it wind. It is straight at a crossing, whose post it moves. */
static void draw_barrier(const struct canvas *canvas, const struct piece *crossing)
{
    struct layout *layout = canvas->layout;
    const int middle = canvas->map->width / 2;
    const bool winds = layout->turned && layout->land->barrier.winds;
    const int drift = rng_below(canvas->rng, 2) ? 1 : -1;
    struct area *first = &layout->middle[0].area;
    const int crossed_at = area_centre(*first).y;
    struct cell at = {middle, layout->turned ? canvas->map->height / 2 : canvas->map->height - 1};
    for (; at.y >= 0; at.y--) {
        draw_barrier_row(canvas, at);
        if (at.y == crossed_at)
            *first = area_around(at, POST_RADIUS);
        const bool crossed = abs(2 * (at.y - crossed_at) - 1) < crossing->height;
        if (winds && !crossed && abs(at.x - middle) < LONGEST_BEND && rng_below(canvas->rng, 3))
            at.x += drift;
    }
    if (layout->turned && layout->middle_count == 2)
        layout->middle[1].area = layout_twin_area(layout, *first);
}

static void draw_middle(const struct canvas *canvas)
{
    struct layout *layout = canvas->layout;
    const struct land *land = layout->land;
    const struct piece *piece = &land->middle.all[rng_below(canvas->rng, land->middle.count)];
    layout->middle_count = span_draw(land->middle_count, canvas->rng);
    choose_middle_rows(canvas, piece);
    if (land->barrier.signs)
        draw_barrier(canvas, piece);
    for (int i = 0; i < layout->middle_count; i++) {
        const struct cell centre = area_centre(layout->middle[i].area);
        stamp(canvas, piece, centre);
        reserve(canvas, area_grown(footprint(piece, centre), 2), USE_MARGIN);
    }
}

static void place_squads(const struct canvas *canvas, const struct start *start)
{
    const int width = canvas->map->width, height = canvas->map->height;
    const bool flipped = rng_below(canvas->rng, 2);
    for (int i = 0; i < canvas->layout->army->squad_count; i++) {
        const int down = flipped ? 100 - start->at[i].y : start->at[i].y;
        const struct cell at = {
            max_int(start->at[i].x * width / 100, CAMP_RADIUS),
            clamp_int(down * height / 100, CAMP_RADIUS, height - 1 - CAMP_RADIUS)};
        canvas->layout->squads[i].at = at;
        reserve(canvas, area_around(at, CAMP_RADIUS), USE_MARGIN);
    }
}

/* Each post uses a different piece, since it is named after the piece. */
static void draw_own_posts(const struct canvas *canvas)
{
    struct layout *layout = canvas->layout;
    const struct pieces *pieces = &layout->land->own;
    const int wanted = span_draw(layout->land->own_count, canvas->rng);
    const int first = rng_below(canvas->rng, pieces->count);
    const struct area within = {canvas->map->width / 7, 3, canvas->map->width / 5,
                                canvas->map->height - 6};
    for (int i = 0; i < pieces->count && layout->own_count < wanted; i++) {
        const struct piece *piece = &pieces->all[(first + i) % pieces->count];
        struct cell centre;
        if (!place(canvas, piece, within, &centre))
            continue;
        layout->own[layout->own_count++] =
            (struct post){piece->name, area_around(centre, POST_RADIUS)};
        reserve(canvas, area_grown(footprint(piece, centre), 2), USE_MARGIN);
    }
}

static void reserve_path(const struct canvas *canvas, struct cell from, struct cell to)
{
    for (struct line line = line_between(from, to); line.steps_left > 0; line_advance(&line))
        reserve(canvas, (struct area){line.at.x, line.at.y, 1, 2}, USE_PATH);
}

/* Grows a patch from a random cell, by adding a neighbour of one of its cells at a time. */
static void grow_patch(const struct canvas *canvas, const struct scatter *scatter,
                       struct area within)
{
    const int size = span_draw(scatter->size, canvas->rng);
    struct cell *cells = NEW(struct cell, size);
    int count = 0;
    for (int i = 0; count < size && i < TRIES * size; i++) {
        struct cell cell = count ? cells[rng_below(canvas->rng, count)] : draw_cell(canvas, within);
        cell = cell_step(cell, direction_turned(NORTH, 2 * rng_below(canvas->rng, 4)));
        bool known = false;
        for (int other = 0; other < count; other++)
            known = known || cell_same(cells[other], cell);
        if (known || use_at(canvas, cell) == USE_BUILT)
            continue;
        cells[count++] = cell;
        const int terrain = draw_terrain(canvas, scatter->signs);
        const bool blocks = !canvas->map->terrains.kinds[terrain].passable;
        if (blocks ? has_room(canvas, area_around(cell, 0)) : use_at(canvas, cell) < USE_PATH) {
            paint(canvas, cell, terrain);
            if (blocks)
                build_on(canvas, area_around(cell, 0));
        }
    }
    free(cells);
}

static void draw_scatter(const struct canvas *canvas, const struct scatter *scatter)
{
    const struct area half = {2, 0, canvas->map->width / 2 - 2, canvas->map->height};
    struct cell centre;
    for (int left = span_draw(scatter->count, canvas->rng); left > 0; left--)
        if (scatter->signs)
            grow_patch(canvas, scatter, half);
        else
            place(canvas, &scatter->pieces.all[rng_below(canvas->rng, scatter->pieces.count)], half,
                  &centre);
}

/* Walls up unreachable ground, such as a house whose only door faces the edge of the map. */
static void fill_pockets(const struct canvas *canvas)
{
    struct map *map = canvas->map;
    map_finish(map);
    const int home = map->region[map_index(map, canvas->layout->squads[0].at)];
    int wall = 0;
    while (wall < map->terrains.count && map->terrains.kinds[wall].passable)
        wall++;
    for (int i = 0; wall < map->terrains.count && i < map_cells(map); i++)
        if (map->region[i] != 0 && map->region[i] != home)
            map->terrain[i] = (uint8_t)wall;
}

void layout_draw_ground(struct arena *arena, struct layout *layout, const struct start *start,
                        struct rng *rng)
{
    const struct land *land = layout->land;
    /* Odd both ways, so that there is a middle cell. */
    const int width = span_draw(land->width, rng) | 1;
    const int height = span_draw(land->height, rng) | 1;
    layout->map = map_new(arena, layout->terrains, width, height);
    layout->turned = rng_below(rng, 3) > 0;
    const struct canvas canvas = {layout, &layout->map,
                                  ARENA_NEW(arena, uint8_t, map_cells(&layout->map)), rng};
    draw_middle(&canvas);
    place_squads(&canvas, start);
    draw_own_posts(&canvas);
    for (int i = 0; i < layout->middle_count; i++)
        reserve_path(&canvas, layout->squads[0].at, area_centre(layout->middle[i].area));
    for (int i = 0; i < land->scatter_count; i++)
        draw_scatter(&canvas, &land->scatters[i]);
    fill_pockets(&canvas);
}
