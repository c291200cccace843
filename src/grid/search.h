/*
 * Shortest paths: A* to a goal, or a Dijkstra flood outwards. Costs are small whole numbers, so the
 * open list is a ring of buckets and not a heap. A search is reused, and never cleared: each run
 * stamps the cells that it touches.
 */
#ifndef GRID_SEARCH_H
#define GRID_SEARCH_H

#include <limits.h>

#include "grid/map.h"

enum { NO_PATH = INT_MAX, NO_LIMIT = INT_MAX, SEARCH_BUCKETS = 1024 };

struct search_node {
    uint32_t stamp;
    int cost;
    uint8_t came_by; /* the direction of the last step */
};

struct search_entry {
    int16_t x, y;
    int cost, next;
};

struct search {
    const struct map *map;
    struct search_node *nodes;
    uint32_t stamp;
    struct cell start;
    struct cell *settled; /* the cells that the last run reached, the start first */
    int settled_count;

    struct search_entry *entries;
    int entry_count, entry_room;
    int bucket[SEARCH_BUCKETS];
    uint64_t filled[SEARCH_BUCKETS / 64];
};

void search_init(struct search *search, const struct map *map);
void search_free(struct search *search);

/* Finds the cheapest path to every cell within `most_cost` of the start, avoiding `blocked`. */
void search_flood(struct search *search, struct orientation orientation, struct cell start,
                  struct overlay blocked, int most_cost);

/* Returns the cost of the best path, or NO_PATH if it finds none after settling `most_cells`. The
 * goal itself may be blocked. */
int search_route(struct search *search, struct orientation orientation, struct cell start,
                 struct cell goal, struct overlay blocked, int most_cells);

/* Returns the cost from the last run's start to a cell, or NO_PATH if the run did not reach it. */
static inline int search_cost(const struct search *search, struct cell cell)
{
    if (!area_holds(map_area(search->map), cell))
        return NO_PATH;
    const struct search_node *node = &search->nodes[map_index(search->map, cell)];
    return node->stamp == search->stamp ? node->cost : NO_PATH;
}

/* Writes up to `room` first steps of the path to a cell that was reached. Returns how many. */
int search_steps(const struct search *search, struct cell to, uint8_t *steps, int room);

#endif
