#include "army/unit/clump.h"

#include <string.h>

enum { WORD = 64 };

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

static struct id_list *list_for(struct clump *clump, const struct view *view, int id)
{
    return view->units[id].side == view->side ? &clump->allies : &clump->enemies;
}

static void add(struct clump *clump, const struct view *view, int id)
{
    clump->listed[id / WORD] |= UINT64_C(1) << id % WORD;
    id_list_add(list_for(clump, view, id), id);
}

/* Lists the units by id. The index's own order, from the north-west, would favour a side. */
static void gather(struct clump *clump, const struct view *view)
{
    const int words = view->setup->unit_count / WORD + 1;
    clump->listed = clump->listed ? memset(clump->listed, 0, (size_t)words * sizeof *clump->listed)
                                  : NEW(uint64_t, words);
    for (int side = 0; side < SIDES; side++) {
        struct index_walk walk = index_walk(&view->index, side, clump->region);
        for (int id; (id = index_next(&walk)) != NOTHING;)
            clump->listed[id / WORD] |= UINT64_C(1) << id % WORD;
    }
    for (int word = 0; word < words; word++)
        for (uint64_t bits = clump->listed[word]; bits; bits &= bits - 1)
            add(clump, view, word * WORD + __builtin_ctzll(bits));
}

void clump_refresh(struct clump *clump, const struct view *view, struct area region)
{
    clump->region = region;
    clump->fresh = true;
    clump->allies.count = clump->enemies.count = clump->vehicles = 0;
    gather(clump, view);

    for (int i = 0; i < view->setup->vehicle_count; i++)
        clump->vehicles += !view->vehicles[i].missing && area_holds(region, view->vehicles[i].at);
}

void clump_notice(struct clump *clump, const struct view *view, const struct event *event)
{
    if (!clump->fresh)
        return;
    const int id = event->unit;
    if (event->kind == EVENT_FALL)
        id_list_remove(list_for(clump, view, id), id);
    else if (id != NOBODY && !(clump->listed[id / WORD] >> id % WORD & 1))
        add(clump, view, id);
}
