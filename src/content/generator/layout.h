/*
 * A generated field, before it is written as a scenario. For fairness each half is the twin of the
 * other, by reflection or, if `turned`, by half a turn. So only the western side is stored.
 */
#ifndef CONTENT_GENERATOR_LAYOUT_H
#define CONTENT_GENERATOR_LAYOUT_H

#include "base/rng.h"
#include "content/generator/recipes.h"

struct post {
    const char *name;
    struct area area;
};

struct squad_draft {
    const struct squad_recipe *recipe;
    struct cell at;
    int counts[MOST_SQUAD_CLASSES];
    int size, arrives;
};

struct layout {
    uint64_t seed;
    const char *name;
    enum mode mode;
    const struct plan_recipe *plan;
    const struct land *land;
    const struct army_recipe *army;
    int sight;
    struct squad_draft squads[MOST_ARMY_SQUADS];

    struct terrains terrains;
    struct map map;
    bool turned;
    struct post middle[MOST_MIDDLE_POSTS]; /* from north to south; a barrier's only crossings */
    struct post own[MOST_OWN_POSTS];
    int middle_count, own_count;
};

static inline int span_draw(struct span span, struct rng *rng)
{
    return span.low + rng_below(rng, span.high - span.low + 1);
}

static inline struct area layout_twin_area(const struct layout *layout, struct area area)
{
    area.x = layout->map.width - area.x - area.width;
    area.y = layout->turned ? layout->map.height - area.y - area.height : area.y;
    return area;
}

static inline struct cell layout_twin(const struct layout *layout, struct cell cell)
{
    return area_centre(layout_twin_area(layout, area_around(cell, 0)));
}

/* Given the land and the army, draws the map and the posts, and places the squads. */
void layout_draw_ground(struct arena *arena, struct layout *layout, const struct start *start,
                        struct rng *rng);

/* Writes the layout as the text of a scenario. */
void layout_write(FILE *out, const struct layout *layout);

#endif
