#include "army/unit/clump.h"

#include <string.h>

void clump_free(struct clump *clump)
{
    free(clump->allies.ids);
    free(clump->enemies.ids);
    free(clump->listed);
}

bool clump_serves(const struct clump *clump, const struct skirmish *battle, struct cell at)
{
    return clump->fresh && area_holds(area_grown(clump->region, -clump_radius(battle)), at);
}

static void add(struct clump *clump, struct id_list *list, int id)
{
    id_list_add(list, id);
    clump->listed[id / 8] |= (uint8_t)(1U << id % 8);
}

static void gather(struct clump *clump, const struct skirmish *battle, int layer,
                   struct id_list *list)
{
    struct index_walk walk = index_walk(&battle->index, layer, clump->region);
    for (int id; (id = index_next(&walk)) != NOTHING;)
        if (area_holds(clump->region, battle->units[id].at))
            add(clump, list, id);
}

void clump_refresh(struct clump *clump, const struct skirmish *battle, int side, struct area region)
{
    const size_t size = (size_t)battle->setup->unit_count / 8 + 1;
    clump->listed = clump->listed ? memset(clump->listed, 0, size) : NEW(uint8_t, size);
    clump->region = region;
    clump->fresh = true;
    clump->allies.count = clump->enemies.count = clump->vehicles = clump->pot_count = 0;
    gather(clump, battle, skirmish_layer(side, false), &clump->allies);
    gather(clump, battle, skirmish_layer(side, true), &clump->allies);
    gather(clump, battle, skirmish_layer(!side, true), &clump->enemies);

    for (int i = 0; i < battle->setup->vehicle_count; i++)
        clump->vehicles += area_holds(region, battle->vehicles[i].at);
    for (int i = 0; i < battle->hazard_count && clump->pot_count < CLUMP_MOST_POTS; i++)
        if (battle->hazards[i].kind == DEED_FIREPOT && area_holds(region, battle->hazards[i].at))
            clump->pots[clump->pot_count++] = battle->hazards[i].at;
}

void clump_notice(struct clump *clump, const struct skirmish *battle, int side,
                  const struct event *event)
{
    if (!clump->fresh || event->unit == NOBODY || !area_holds(clump->region, event->to))
        return;
    const struct unit *unit = &battle->units[event->unit];
    if (event->kind == EVENT_BURST || event->deed == DEED_FIREPOT)
        clump->fresh = false;
    else if (!(clump->listed[event->unit / 8] >> event->unit % 8 & 1) &&
             (unit->side == side || unit->seen))
        add(clump, unit->side == side ? &clump->allies : &clump->enemies, event->unit);
}
