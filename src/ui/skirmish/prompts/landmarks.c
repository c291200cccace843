#include "ui/skirmish/prompts/landmarks.h"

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

/* A way through all the landmarks of some kinds. It starts zeroed but for those. */
struct tour {
    unsigned kinds;
    unsigned kind; /* that of the latest */
    int number;    /* among those of its kind */
    struct cell at;
};

static int room_for(const struct landmarks *landmarks, unsigned kind)
{
    const struct setup *setup = landmarks->viewpoint.view->setup;
    return kind == LANDMARK_ENEMY      ? setup->unit_count
           : kind == LANDMARK_ZONE     ? setup->zone_count
           : kind == LANDMARK_VEHICLE  ? setup->vehicle_count
           : kind == LANDMARK_SQUAD    ? SIDES * MOST_SQUADS
           : kind == LANDMARK_CROSSING ? landmarks->crossings.count
                                       : 1;
}

/* NULL for one that is hidden, or has nobody. */
static const struct squad *squad_numbered(const struct viewpoint *viewpoint, int number)
{
    const struct army *army = viewpoint->army[number / MOST_SQUADS];
    const struct squad *squad = army && number % MOST_SQUADS < army->squad_count
                                    ? &army->squads[number % MOST_SQUADS]
                                    : NULL;
    return squad && squad->formation.count > 0 ? squad : NULL;
}

/* False if the tour's number stands for nothing just now. */
static bool locate(const struct landmarks *landmarks, struct tour *tour)
{
    const struct view *view = landmarks->viewpoint.view;
    const int number = tour->number;
    switch (tour->kind) {
    case LANDMARK_ENEMY:
        tour->at = view->units[number].at;
        return view->units[number].presence == UNIT_ON_FIELD &&
               view->units[number].side != view->side;
    case LANDMARK_ZONE:
        tour->at = area_centre(view->setup->zones[number].area);
        return setup_zone_matters(view->setup, number);
    case LANDMARK_VEHICLE:
        tour->at = view->vehicles[number].at;
        return !view->vehicles[number].missing;
    case LANDMARK_SQUAD: {
        const struct squad *squad = squad_numbered(&landmarks->viewpoint, number);
        if (squad)
            tour->at = squad->middle;
        return squad;
    }
    case LANDMARK_CROSSING:
        tour->at = landmarks->crossings.middles[number];
        return true;
    default:
        if (view->side != NOBODY)
            tour->at = landmarks->viewpoint.army[view->side]->intel.enemy_home;
        return view->side != NOBODY;
    }
}

static bool go_on(const struct landmarks *landmarks, struct tour *tour)
{
    do {
        if (tour->kind && ++tour->number < room_for(landmarks, tour->kind))
            continue;
        tour->number = 0;
        do
            tour->kind = tour->kind ? 2 * tour->kind : 1;
        while (tour->kind <= tour->kinds &&
               !(tour->kind & tour->kinds && room_for(landmarks, tour->kind) > 0));
    } while (tour->kind <= tour->kinds && !locate(landmarks, tour));
    return tour->kind <= tour->kinds;
}

static bool find_on(const struct landmarks *landmarks, struct cell cell, struct tour *tour)
{
    while (go_on(landmarks, tour))
        if (cell_same(tour->at, cell))
            return true;
    return false;
}

/* No two cells have the same. */
static int64_t rank_of(const struct landmarks *landmarks, struct cell cell)
{
    const struct map *map = landmarks->viewpoint.view->map;
    return (int64_t)cell_distance(landmarks->origin, cell) * map_cells(map) + map_index(map, cell);
}

/* Moves `cell` to the landmark whose rank, times `step`, is the least above a floor. */
static bool find_above(const struct landmarks *landmarks, unsigned kinds, int step, int64_t floor,
                       struct cell *cell)
{
    int64_t least = INT64_MAX;
    for (struct tour tour = {.kinds = kinds}; go_on(landmarks, &tour);) {
        const int64_t rank = step * rank_of(landmarks, tour.at);
        if (rank > floor && rank < least) {
            least = rank;
            *cell = tour.at;
        }
    }
    return least < INT64_MAX;
}

bool landmarks_step(const struct landmarks *landmarks, unsigned kinds, int step, struct cell *cell)
{
    return (find_on(landmarks, *cell, &(struct tour){.kinds = kinds}) &&
            find_above(landmarks, kinds, step, step * rank_of(landmarks, *cell), cell)) ||
           find_above(landmarks, kinds, step, INT64_MIN, cell);
}

int landmarks_list(const struct landmarks *landmarks, unsigned kinds, struct cell *cells, int room)
{
    int count = 0;
    while (count < room &&
           find_above(landmarks, kinds, 1, count ? rank_of(landmarks, cells[count - 1]) : INT64_MIN,
                      &cells[count]))
        count++;
    return count;
}

bool landmarks_exist(const struct landmarks *landmarks, unsigned kinds)
{
    return go_on(landmarks, &(struct tour){.kinds = kinds});
}

struct sentence landmarks_name(const struct landmarks *landmarks, struct cell cell,
                               const char *otherwise)
{
    const struct view *view = landmarks->viewpoint.view;
    struct tour tour = {.kinds = LANDMARK_ENEMY | LANDMARK_PLACES};
    if (!find_on(landmarks, cell, &tour))
        return sentence_of("%s", otherwise);
    if (tour.kind == LANDMARK_ENEMY)
        return words_for_unit(&landmarks->viewpoint, tour.number);
    if (tour.kind == LANDMARK_ZONE)
        return sentence_of("the %.*s", CLIP(view->setup->zones[tour.number].name, 30));
    if (tour.kind == LANDMARK_VEHICLE)
        return sentence_of("the %.*s", CLIP(view->vehicles[tour.number].class->name, 30));
    return sentence_of(tour.kind == LANDMARK_CROSSING ? "the crossing" : "the enemy's camp");
}
