#include "army/unit/footing.h"

static void add(struct footing *footing, struct cell cell)
{
    footing->rows[cell.y - footing->centre.y + FOOTING_RADIUS] |=
        UINT32_C(1) << (cell.x - footing->centre.x + FOOTING_RADIUS);
}

void footing_update(struct footing *footing, const struct view *view, const struct unit *unit,
                    struct search *scratch)
{
    if (footing->round == view->round && cell_same(footing->centre, unit->at))
        return;
    *footing = (struct footing){.round = view->round, .centre = unit->at};
    const int budget = unit_budget(view, unit);
    const struct overlay barred = view_enemy_cells(view, unit->side);
    search_flood(scratch, UNFLIPPED, unit->at, barred, budget);
    for (int i = 0; i < scratch->settled_count; i++) {
        const struct cell cell = scratch->settled[i];
        const int left = budget - search_cost(scratch, cell);
        add(footing, cell);
        for (enum direction way = NORTH; left >= STEP && way <= NORTH_WEST; way++)
            if (map_has_exit(view->map, cell, way) &&
                overlay_covers(barred, map_index(view->map, cell_step(cell, way))) &&
                map_step_cost(view->map, cell, way) <= left)
                add(footing, cell_step(cell, way));
    }
}
