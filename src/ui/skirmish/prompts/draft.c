#include "ui/skirmish/prompts/draft.h"

#include <assert.h>

enum { SQUADS_APART = 5 }; /* cells */

const struct squad *draft_next_squad(const struct draft *draft, const struct squad *last)
{
    for (int i = last ? last->number + 1 : 0; i < draft->army->squad_count; i++)
        if (draft->army->squads[i].formation.count > 0 &&
            (draft->squad == EVERY_SQUAD || draft->squad == i))
            return &draft->army->squads[i];
    return NULL;
}

const char *draft_name(const struct draft *draft)
{
    return draft->squad == EVERY_SQUAD ? "all squads"
                                       : draft->army->squads[draft->squad].setup->name;
}

struct cell draft_middle(const struct draft *draft)
{
    const struct squad *midmost = NULL;
    int64_t least = INT64_MAX;
    for (const struct squad *squad = NULL; (squad = draft_next_squad(draft, squad));) {
        int64_t apart = 0;
        for (const struct squad *other = NULL; (other = draft_next_squad(draft, other));)
            apart += cell_distance(squad->middle, other->middle);
        if (apart < least) {
            least = apart;
            midmost = squad;
        }
    }
    assert(midmost);
    return midmost->middle;
}

/* Returns the squad's place in a row of all the squads that faces the enemy's camp. */
static struct cell place_in_row(const struct draft *draft, const struct squad *squad,
                                struct cell centre)
{
    const struct intel *intel = &draft->army->intel;
    const struct cell along = cell_step(
        (struct cell){0, 0},
        direction_turned(direction_towards(intel->home, intel->enemy_home), DIRECTIONS / 4));
    int halves = 0; /* squads before this one, less those after */
    for (const struct squad *other = NULL; (other = draft_next_squad(draft, other));) {
        const int lead = (squad->middle.x - other->middle.x) * along.x +
                         (squad->middle.y - other->middle.y) * along.y;
        const int order = lead ? lead : squad->number - other->number;
        halves += (order > 0) - (order < 0);
    }
    const int cells = halves * SQUADS_APART / 2;
    return map_walk_straight(intel->view->map, centre,
                             (struct cell){centre.x + cells * along.x, centre.y + cells * along.y});
}

struct order draft_order_for(const struct draft *draft, const struct squad *squad)
{
    struct order order = draft->order;
    if (draft->squad != EVERY_SQUAD || order.zone >= 0 || order.place.width == 0 ||
        (order.kind != ORDER_MOVE && order.kind != ORDER_HOLD && order.kind != ORDER_RETREAT))
        return order;
    const struct cell centre = area_centre(order.place);
    const bool stays = order.kind == ORDER_HOLD && cell_same(centre, draft_middle(draft));
    order.place = area_around(stays ? squad->middle : place_in_row(draft, squad, centre),
                              order.place.width / 2);
    return order;
}

/* Appends to the preview the slots of `formation`, an altered copy of a squad's. */
static void add_slots(struct draft *draft, struct formation formation)
{
    const struct view *view = draft->army->intel.view;
    struct formation *shown = &draft->shown;
    for (int i = 0; i < formation.count; i++) {
        GROW(shown->slots, shown->count, shown->room);
        shown->slots[shown->count] = formation.slots[i];
        shown->slots[shown->count++].unit_at = view->units[formation.slots[i].unit].at;
    }
    formation.slots = &shown->slots[shown->count - formation.count];
    formation_assign(&formation);
    formation_place(&formation, view->map);
}

void draft_show_order(struct draft *draft, struct display *display)
{
    draft->shown.count = 0;
    draft->shown.anchor = area_centre(draft->order.place);
    for (const struct squad *squad = NULL; (squad = draft_next_squad(draft, squad));) {
        struct formation formation = squad->formation;
        formation.anchor = area_centre(draft_order_for(draft, squad).place);
        formation_face(&formation, formation.anchor, draft->army->intel.enemy_home);
        add_slots(draft, formation);
    }
    display->marks.slots = &draft->shown;
}

void draft_show_shape(struct draft *draft, struct display *display)
{
    draft->shown.count = 0;
    draft->shown.anchor = draft_next_squad(draft, NULL)->formation.anchor;
    for (const struct squad *squad = NULL; (squad = draft_next_squad(draft, squad));) {
        struct formation formation = squad->formation;
        formation.shape = draft->order.shape;
        add_slots(draft, formation);
    }
    display->marks.slots = &draft->shown;
}

void draft_show_squad(const struct draft *draft, struct display *display)
{
    display->picked_squad = draft->squad == EVERY_SQUAD ? NOBODY : draft->squad;
}
