#include "army/squad/intel.h"

void intel_survey(struct intel *intel)
{
    const struct skirmish *battle = intel->battle;
    const struct force *enemy = &battle->force[!intel->side];
    for (int i = 0; i < battle->setup->vehicle_count; i++)
        if (!cell_same(intel->vehicle_at[i], battle->vehicles[i].at) &&
            skirmish_side_sees(battle, intel->side, battle->vehicles[i].at))
            intel->vehicle_at[i] = battle->vehicles[i].at;
    intel->seen.count = 0;
    for (int id = enemy->first; id < enemy->first + enemy->count; id++) {
        if (battle->units[id].seen) {
            id_list_add(&intel->seen, id);
            intel->last_contact = battle->round;
        }
    }
}

const struct unit *intel_captain(const struct intel *intel)
{
    const struct skirmish *battle = intel->battle;
    const int id = battle->force[intel->side].captain;
    return id != NOBODY && unit_is_present(&battle->units[id]) ? &battle->units[id] : NULL;
}
