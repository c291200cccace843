#include "army/unit/clump.h"

#include <string.h>

void clump_free(struct clump *clump)
{
    free(clump->allies.ids);
    free(clump->enemies.ids);
    free(clump->listed);
}

bool clump_serves(const struct clump *clump, const struct view *view, struct cell at)
{
    return clump->fresh && area_holds(area_grown(clump->region, -clump_radius(view)), at);
}

static void add(struct clump *clump, struct id_list *list, int id)
{
    id_list_add(list, id);
    clump->listed[id / 8] |= (uint8_t)(1U << id % 8);
}

static void gather(struct clump *clump, const struct view *view, int side, struct id_list *list)
{
    struct index_walk walk = index_walk(&view->index, side, clump->region);
    for (int id; (id = index_next(&walk)) != NOTHING;)
        if (area_holds(clump->region, view->units[id].at))
            add(clump, list, id);
}

void clump_refresh(struct clump *clump, const struct view *view, struct area region)
{
    const size_t size = (size_t)view->setup->unit_count / 8 + 1;
    clump->listed = clump->listed ? memset(clump->listed, 0, size) : NEW(uint8_t, size);
    clump->region = region;
    clump->fresh = true;
    clump->allies.count = clump->enemies.count = clump->vehicles = clump->pot_count = 0;
    gather(clump, view, view->side, &clump->allies);
    gather(clump, view, !view->side, &clump->enemies);

    for (int i = 0; i < view->setup->vehicle_count; i++)
        clump->vehicles += !view->vehicles[i].missing && area_holds(region, view->vehicles[i].at);
    for (int i = 0; i < view->pot_count && clump->pot_count < CLUMP_MOST_POTS; i++)
        if (area_holds(region, view->pots[i]))
            clump->pots[clump->pot_count++] = view->pots[i];
}

void clump_notice(struct clump *clump, const struct view *view, const struct event *event)
{
    if (!clump->fresh || !area_holds(clump->region, event->to))
        return;
    const int id = event->unit;
    if (event->kind == EVENT_BURST || event->deed == DEED_FIREPOT)
        clump->fresh = false;
    else if (id != NOBODY && !(clump->listed[id / 8] >> id % 8 & 1))
        add(clump, view->units[id].side == view->side ? &clump->allies : &clump->enemies, id);
}
