#include "ui/skirmish/prompts/landmarks.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/skirmish/words/skirmish_words.h"

struct landmarks landmarks_new(struct viewpoint viewpoint)
{
    return (struct landmarks){viewpoint, crossings_find(viewpoint.view->map),
                              viewpoint.scenario->tree_spec[0].home};
}

void landmarks_free(struct landmarks *landmarks)
{
    free(landmarks->crossings.middles);
}

struct landmark {
    unsigned kind;
    int number; /* among those of its kind */
    struct cell at;
};

struct landmark_list {
    unsigned kinds; /* that it accepts */
    struct landmark *all;
    int count, room;
};

static void add(struct landmark_list *list, unsigned kind, int number, struct cell at)
{
    if (!(kind & list->kinds))
        return;
    GROW(list->all, list->count, list->room);
    list->all[list->count++] = (struct landmark){kind, number, at};
}

/* Lists the landmarks of these kinds. The caller frees `all`. */
static struct landmark_list gather(const struct landmarks *landmarks, unsigned kinds)
{
    const struct view *view = landmarks->viewpoint.view;
    struct landmark_list list = {.kinds = kinds};
    for (int id = 0; id < view->setup->unit_count; id++)
        if (view->units[id].presence == UNIT_ON_FIELD && view->units[id].side != view->side)
            add(&list, LANDMARK_ENEMY, id, view->units[id].at);
    for (int i = 0; i < view->setup->zone_count; i++)
        if (setup_zone_matters(view->setup, i))
            add(&list, LANDMARK_ZONE, i, area_centre(view->setup->zones[i].area));
    for (int i = 0; i < view->setup->vehicle_count; i++)
        if (!view->vehicles[i].missing)
            add(&list, LANDMARK_VEHICLE, i, view->vehicles[i].at);
    for (int side = 0; side < SIDES; side++) {
        const struct army *army = landmarks->viewpoint.army[side];
        for (int i = 0; army && i < army->squad_count; i++)
            if (army->squads[i].formation.count > 0)
                add(&list, LANDMARK_SQUAD, i, army->squads[i].middle);
    }
    for (int i = 0; i < landmarks->crossings.count; i++)
        add(&list, LANDMARK_CROSSING, i, landmarks->crossings.middles[i]);
    if (view->side != NOBODY)
        add(&list, LANDMARK_CAMP, 0, landmarks->viewpoint.army[view->side]->intel.enemy_home);
    return list;
}

/* Returns the first landmark of these kinds on the cell, or one of kind 0 if there is none. */
static struct landmark find_on(const struct landmarks *landmarks, unsigned kinds, struct cell cell)
{
    const struct landmark_list list = gather(landmarks, kinds);
    struct landmark found = {0};
    for (int i = 0; i < list.count && !found.kind; i++)
        if (cell_same(list.all[i].at, cell))
            found = list.all[i];
    free(list.all);
    return found;
}

/* Orders cells by distance from the origin, with no ties. */
static int64_t sort_key(const struct landmarks *landmarks, struct cell cell)
{
    const struct map *map = landmarks->viewpoint.view->map;
    return (int64_t)cell_distance(landmarks->origin, cell) * map_cells(map) + map_index(map, cell);
}

/* Moves `cell` to the landmark whose key, times `step`, is the least above `floor`, if any. */
static bool find_above(const struct landmarks *landmarks, unsigned kinds, int step, int64_t floor,
                       struct cell *cell)
{
    int64_t least = INT64_MAX;
    const struct landmark_list list = gather(landmarks, kinds);
    for (int i = 0; i < list.count; i++) {
        const int64_t key = step * sort_key(landmarks, list.all[i].at);
        if (key > floor && key < least) {
            least = key;
            *cell = list.all[i].at;
        }
    }
    free(list.all);
    return least < INT64_MAX;
}

bool landmarks_step(const struct landmarks *landmarks, unsigned kinds, int step, struct cell *cell)
{
    return (find_on(landmarks, kinds, *cell).kind &&
            find_above(landmarks, kinds, step, step * sort_key(landmarks, *cell), cell)) ||
           find_above(landmarks, kinds, step, INT64_MIN, cell);
}

int landmarks_list(const struct landmarks *landmarks, unsigned kinds, struct cell *cells, int room)
{
    int count = 0;
    while (count < room &&
           find_above(landmarks, kinds, 1,
                      count ? sort_key(landmarks, cells[count - 1]) : INT64_MIN, &cells[count]))
        count++;
    return count;
}

bool landmarks_exist(const struct landmarks *landmarks, unsigned kinds)
{
    return find_above(landmarks, kinds, 1, INT64_MIN, &(struct cell){0});
}

struct sentence landmarks_name(const struct landmarks *landmarks, struct cell cell,
                               const char *otherwise)
{
    const struct view *view = landmarks->viewpoint.view;
    const struct landmark found = find_on(landmarks, LANDMARK_ENEMY | LANDMARK_PLACES, cell);
    if (!found.kind)
        return sentence_of("%s", otherwise);
    if (found.kind == LANDMARK_ENEMY)
        return words_for_unit(&landmarks->viewpoint, found.number);
    if (found.kind == LANDMARK_ZONE)
        return sentence_of("the %.*s", CLIP(view->setup->zones[found.number].name, 30));
    if (found.kind == LANDMARK_VEHICLE)
        return sentence_of("the %.*s", CLIP(view->vehicles[found.number].class->name, 30));
    return sentence_of(found.kind == LANDMARK_CROSSING ? "the crossing" : "the enemy's camp");
}
