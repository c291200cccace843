#include "skirmish/errand.h"

struct area errand_of(const struct view *view, int id)
{
    const struct objective *objective = &view->setup->objective;
    const struct unit *unit = &view->units[id];
    const struct force *force = &view->force[unit->side];
    if (objective->zone < 0 || (objective->mode == MODE_CAPTAIN && id != view->force[0].captain))
        return (struct area){0};
    const struct area zone = view->setup->zones[objective->zone].area;
    const int distance = errand_distance(zone, unit->at);
    for (int other = force->first;
         objective->mode != MODE_CAPTAIN && other < force->first + force->count; other++) {
        const struct unit *ally = &view->units[other];
        const int lead = distance - errand_distance(zone, ally->at);
        if (ally->presence == UNIT_ON_FIELD && (lead > 0 || (lead == 0 && other < id)))
            return (struct area){0};
    }
    return zone;
}
