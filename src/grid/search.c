#include "grid/search.h"

#include <string.h>

/* An estimate rises by at most twice the costliest step, so the ring never wraps onto itself. */
_Static_assert(SEARCH_BUCKETS > 4 * DIAGONAL_STEP, "the ring of buckets is too small");

void search_init(struct search *search, const struct map *map)
{
    *search = (struct search){.map = map,
                              .nodes = NEW(struct search_node, map_cells(map)),
                              .settled = NEW(struct cell, map_cells(map))};
}

void search_free(struct search *search)
{
    free(search->nodes);
    free(search->settled);
    free(search->entries);
}

static inline void push(struct search *search, struct cell cell, int cost, int estimate)
{
    const unsigned bucket = (unsigned)estimate % SEARCH_BUCKETS;
    const uint64_t bit = UINT64_C(1) << bucket % 64;
    const int next = search->filled[bucket / 64] & bit ? search->bucket[bucket] : -1;
    search->entries[search->entry_count] =
        (struct search_entry){(int16_t)cell.x, (int16_t)cell.y, cost, next};
    search->bucket[bucket] = search->entry_count++;
    search->filled[bucket / 64] |= bit;
}

/* Removes the newest entry of the first filled bucket from `*cursor` on. There must be one. */
static inline struct search_entry pop(struct search *search, unsigned *cursor)
{
    uint64_t ahead;
    while (!(ahead = search->filled[*cursor / 64] >> *cursor % 64))
        *cursor = (*cursor / 64 + 1) * 64 % SEARCH_BUCKETS;
    *cursor += (unsigned)__builtin_ctzll(ahead);

    const struct search_entry entry = search->entries[search->bucket[*cursor]];
    search->bucket[*cursor] = entry.next;
    search->filled[*cursor / 64] ^= (uint64_t)(entry.next < 0) << *cursor % 64;
    return entry;
}

static void begin(struct search *search, struct cell start)
{
    if (++search->stamp == 0) {
        memset(search->nodes, 0, (size_t)map_cells(search->map) * sizeof *search->nodes);
        search->stamp = 1;
    }
    memset(search->filled, 0, sizeof search->filled);
    search->start = start;
    search->entry_count = search->settled_count = 0;
    search->nodes[map_index(search->map, start)] = (struct search_node){search->stamp, 0, 0};
    GROW(search->entries, DIRECTIONS, search->entry_room);
}

/* Inlined into both callers, so that a flood pays nothing for having no goal. */
__attribute__((always_inline)) static inline bool
run(struct search *search, struct orientation orientation, struct cell start,
    const struct cell *goal, struct overlay blocked, int most_cost, int most_cells)
{
    const struct map map = *search->map;
    begin(search, start);
    struct search_node *nodes = search->nodes;
    const uint32_t stamp = search->stamp;
    unsigned cursor = goal ? (unsigned)cell_distance(start, *goal) % SEARCH_BUCKETS : 0;
    push(search, start, 0, (int)cursor);
    const struct cell sign = oriented_offset(orientation, (struct cell){1, 1});
    uint8_t ways[DIRECTIONS];
    for (enum direction way = NORTH; way <= NORTH_WEST; way++)
        ways[way] = (uint8_t)oriented_direction(orientation, way);

    for (int popped = 0; popped < search->entry_count && search->settled_count < most_cells;
         popped++) {
        const struct search_entry entry = pop(search, &cursor);
        const struct cell cell = {entry.x, entry.y};
        const int here = map_index(&map, cell);
        if (entry.cost > nodes[here].cost)
            continue;
        search->settled[search->settled_count++] = cell;
        if (goal && cell_same(cell, *goal))
            return true;
        if (entry.cost > most_cost - STEP)
            continue;
        while (search->entry_count + DIRECTIONS > search->entry_room)
            search->entries = memory_grow(search->entries, search->entry_room, &search->entry_room,
                                          sizeof *search->entries);

        const unsigned exits = map.exits[here];
#pragma GCC unroll 8
        for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
            if (!(exits >> ways[way] & 1))
                continue;
            const struct cell step = cell_step((struct cell){0, 0}, way);
            const struct cell next = {cell.x + sign.x * step.x, cell.y + sign.y * step.y};
            const int there = here + sign.x * step.x + sign.y * map.width * step.y;
            /* Most neighbours are ruled out by the least that the step could cost. */
            const int known = nodes[there].stamp == stamp ? nodes[there].cost - 1 : most_cost;
            if (entry.cost + (way % 2 ? DIAGONAL_STEP : STEP) > known)
                continue;
            const int cost = entry.cost + map_cost_between(&map, here, there, way);
            if (cost > known ||
                (overlay_covers(blocked, there) && !(goal && cell_same(next, *goal))))
                continue;
            nodes[there] = (struct search_node){stamp, cost, ways[way]};
            push(search, next, cost, cost + (goal ? cell_distance(next, *goal) : 0));
        }
    }
    return false;
}

void search_flood(struct search *search, struct orientation orientation, struct cell start,
                  struct overlay blocked, int most_cost)
{
    run(search, orientation, start, NULL, blocked, most_cost, NO_LIMIT);
}

int search_route(struct search *search, struct orientation orientation, struct cell start,
                 struct cell goal, struct overlay blocked, int most_cells)
{
    return map_joined(search->map, start, goal) &&
                   run(search, orientation, start, &goal, blocked, NO_LIMIT, most_cells)
               ? search_cost(search, goal)
               : NO_PATH;
}

static struct cell step_back(const struct search *search, struct cell cell)
{
    return cell_step(cell, direction_turned(search->nodes[map_index(search->map, cell)].came_by,
                                            DIRECTIONS / 2));
}

int search_steps(const struct search *search, struct cell to, uint8_t *steps, int room)
{
    int length = 0;
    for (struct cell cell = to; !cell_same(cell, search->start); cell = step_back(search, cell))
        length++;
    for (int i = length - 1; i >= 0; i--, to = step_back(search, to))
        if (i < room)
            steps[i] = search->nodes[map_index(search->map, to)].came_by;
    return min_int(length, room);
}
