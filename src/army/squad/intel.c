#include "army/squad/intel.h"

void intel_survey(struct intel *intel)
{
    const struct view *view = intel->view;
    const struct force *enemy = &view->force[!view->side];
    intel->seen.count = 0;
    for (int id = enemy->first; id < enemy->first + enemy->count; id++) {
        if (view->units[id].presence == UNIT_ON_FIELD) {
            id_list_add(&intel->seen, id);
            intel->last_contact = view->round;
        }
    }
}

int intel_nearest_enemy(const struct intel *intel, struct cell to, const struct unit_class *class)
{
    int nearest = NOBODY;
    for (int i = 0, least = INT_MAX; i < intel->seen.count; i++) {
        const struct unit *unit = &intel->view->units[intel->seen.ids[i]];
        if (cell_distance(to, unit->at) < least && (!class || class_stock(unit->class) == class)) {
            least = cell_distance(to, unit->at);
            nearest = intel->seen.ids[i];
        }
    }
    return nearest;
}

const struct unit *intel_captain(const struct intel *intel)
{
    const struct view *view = intel->view;
    const int id = view->force[view->side].captain;
    return id != NOBODY && unit_is_present(&view->units[id]) ? &view->units[id] : NULL;
}

int intel_errand_of(const struct intel *intel, int id)
{
    for (int zone = 0; zone < intel->view->setup->zone_count; zone++)
        if (intel->runner[zone] == id)
            return zone;
    return -1;
}
