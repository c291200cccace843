#include "army/squad/formation.h"

#include "base/pairing.h"

enum {
    SLACK = 3 * STEP / 2, /* how far the members may lag on average before the anchor slows */
    STRAGGLING = 6 * STEP,
    PATIENCE = 3, /* rounds after which a stalled member is no longer waited for */
    RANK_COST = 8 * STEP,
    LOOK_AHEAD = 6,    /* steps of the route that it faces along */
    FARTHEST_SHIFT = 8 /* of a blocked slot */
};

struct cell formation_middle(const struct formation *formation)
{
    struct cell sum = {0, 0}, middle = formation->anchor;
    const int count = formation->count;
    for (int i = 0; i < count; i++)
        sum = (struct cell){sum.x + formation->slots[i].unit_at.x,
                            sum.y + formation->slots[i].unit_at.y};
    for (int i = 0, least = INT_MAX; i < count; i++) {
        const struct cell at = formation->slots[i].unit_at;
        const int distance = cell_distance((struct cell){at.x * count, at.y * count}, sum);
        if (distance < least) {
            least = distance;
            middle = at;
        }
    }
    return middle;
}

/* Returns how far the anchor may go: the fastest member's pace, less the members' mean lag behind
 * their slots; or 0 while any member is far behind. Also updates who is stalled or joining. */
static int leash(struct formation *formation, const struct map *map)
{
    struct cell lag = {0, 0};
    int pace = 0, counted = 0;
    const int straggling = STRAGGLING + formation->count * STEP / 8;
    bool waits = false;
    for (int i = 0; i < formation->count; i++) {
        struct slot *slot = &formation->slots[i];
        const int gap = cell_distance(slot->unit_at, slot->cell);
        const bool stalled = gap > DIAGONAL_STEP && cell_within(slot->unit_at, slot->was_at, 1);
        slot->stalls = stalled ? slot->stalls + 1 : 0;
        slot->was_at = stalled ? slot->was_at : slot->unit_at;
        slot->joining =
            slot->joining && cell_distance(slot->unit_at, formation->anchor) > straggling;
        if (slot->excused || slot->joining || slot->pace == 0 || slot->stalls >= PATIENCE ||
            !map_joined(map, slot->unit_at, formation->anchor))
            continue;
        lag = (struct cell){lag.x + slot->cell.x - slot->unit_at.x,
                            lag.y + slot->cell.y - slot->unit_at.y};
        pace = max_int(pace, slot->pace);
        waits = waits || gap > straggling;
        counted++;
    }
    if (counted == 0)
        return 2 * STEP;
    return waits ? 0 : pace - max_int(0, cell_distance(lag, (struct cell){0, 0}) / counted - SLACK);
}

void formation_face(struct formation *formation, struct cell from, struct cell to)
{
    const struct cell offset = shape_offset(from, formation->facing, to);
    if (2 * -offset.y >= abs(offset.x))
        return;
    const int across = to.x - from.x, down = to.y - from.y;
    formation->facing =
        abs(across) >= abs(down) ? (across > 0 ? EAST : WEST) : (down > 0 ? SOUTH : NORTH);
    formation->stale = true;
}

void formation_march(struct formation *formation, struct pathfinder *pathfinder, struct cell goal,
                     int stop_short)
{
    const struct cell from = formation->anchor;
    const int budget = leash(formation, pathfinder->map);
    if (cell_within(from, goal, stop_short))
        return;
    struct path path = pathfinder_shared(pathfinder, formation->orientation, from, goal);
    struct path ahead = path;
    ahead.count = min_int(path.count, LOOK_AHEAD);
    if (ahead.count > 2)
        formation_face(formation, from, path_end(&ahead, from));
    path_limit(&path, pathfinder->map, from, budget);
    for (int i = 0; i < path.count && !cell_within(formation->anchor, goal, stop_short); i++)
        formation->anchor = cell_step(formation->anchor, path.step[i]);
}

int formation_cost(const struct formation *formation, const struct slot *slot, struct cell offset)
{
    const int depth = slot->role == ROLE_FRONT ? offset.y : slot->role == ROLE_REAR ? -offset.y : 0;
    return cell_distance(slot->unit_at, shape_cell(formation->anchor, formation->facing, offset)) +
           RANK_COST * depth;
}

void formation_assign(struct formation *formation)
{
    const int count = formation->count;
    struct cell offsets[SQUAD_MOST_MEMBERS];
    int slot_of[SQUAD_MOST_MEMBERS], rear = 0;
    for (int i = 0; i < count; i++)
        rear += formation->slots[i].role == ROLE_REAR;
    shape_lay_out(formation->shape, count, rear, offsets);
    for (int i = 0; i < count; i++)
        offsets[i].x *= orientation_handedness(formation->orientation);

    int *cost = NEW(int, count *count);
    for (int i = 0; i < count; i++)
        for (int slot = 0; slot < count; slot++)
            cost[i * count + slot] = formation_cost(formation, &formation->slots[i], offsets[slot]);
    pairing_solve(cost, count, slot_of);
    for (int i = 0; i < count; i++)
        formation->slots[i].offset = offsets[slot_of[i]];
    formation->stale = false;
    free(cost);
}

/* The slots that have been placed, and so the cells that are taken. */
struct placing {
    const struct map *map;
    const struct formation *formation;
    const bool *placed;
};

static bool is_free(const void *context, struct cell cell)
{
    const struct placing *placing = context;
    const struct formation *formation = placing->formation;
    for (int i = 0; i < formation->count; i++)
        if (placing->placed[i] && cell_same(formation->slots[i].cell, cell))
            return false;
    return cell_same(map_walk_straight(placing->map, formation->anchor, cell), cell);
}

void formation_place(struct formation *formation, const struct map *map)
{
    bool placed[SQUAD_MOST_MEMBERS];
    for (int i = 0; i < formation->count; i++) {
        struct slot *slot = &formation->slots[i];
        const struct cell wanted = shape_cell(formation->anchor, formation->facing, slot->offset);
        slot->cell = map_walk_straight(map, formation->anchor, wanted);
        placed[i] = cell_same(slot->cell, wanted);
    }
    const struct placing placing = {map, formation, placed};
    for (int i = 0; i < formation->count; i++) {
        struct cell *cell = &formation->slots[i].cell;
        if (!placed[i])
            map_find_near(map, formation->orientation, *cell, FARTHEST_SHIFT,
                          (struct cell_test){is_free, &placing}, cell);
        placed[i] = true;
    }
}

int formation_scatter(const struct formation *formation)
{
    int sum = 0;
    for (int i = 0; i < formation->count; i++)
        sum += cell_distance(formation->slots[i].unit_at, formation->slots[i].cell);
    return sum / max_int(formation->count, 1);
}
