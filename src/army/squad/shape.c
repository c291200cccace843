#include "army/squad/shape.h"

enum { SHAPE_CELLS = 2 * SQUAD_MOST_MEMBERS, HALF = 64, SPAN = 2 * HALF + 1 };

struct growth {
    struct cell cell;
    int stage;
};

/* Within a stage: behind before in front, and then nearest the anchor. */
static int by_stage(const void *a, const void *b)
{
    const struct growth *left = a, *right = b;
    const struct cell l = left->cell, r = right->cell;
    const int order[] = {left->stage - right->stage, (l.y < 0) - (r.y < 0),
                         (l.x * l.x + l.y * l.y) - (r.x * r.x + r.y * r.y), l.y - r.y, l.x - r.x};
    int i = 0;
    while (i < COUNT_OF(order) - 1 && order[i] == 0)
        i++;
    return order[i];
}

struct grower {
    bool taken[SPAN][SPAN];
    struct growth cells[SPAN * SPAN];
    int count;
};

static void take_square(struct grower *grower, struct cell centre, int radius, int stage)
{
    for (int y = max_int(centre.y - radius, -HALF); y <= min_int(centre.y + radius, HALF); y++) {
        for (int x = max_int(centre.x - radius, -HALF); x <= min_int(centre.x + radius, HALF);
             x++) {
            if (!grower->taken[y + HALF][x + HALF])
                grower->cells[grower->count++] = (struct growth){{x, y}, stage};
            grower->taken[y + HALF][x + HALF] = true;
        }
    }
}

void shape_grow(struct arena *arena, struct shape *shape, const struct cell *arms, int arm_count,
                int stiffness)
{
    struct grower *grower = NEW(struct grower, 1);
    for (int stage = 0; grower->count < SHAPE_CELLS; stage++) {
        const int thickness = stage / stiffness;
        take_square(grower, (struct cell){0, 0}, thickness, stage);
        for (int arm = 0; arm < arm_count; arm++)
            for (int along = 1; along <= stage - thickness; along++)
                take_square(grower, (struct cell){arms[arm].x * along, arms[arm].y * along},
                            thickness, stage);
    }
    qsort(grower->cells, (size_t)grower->count, sizeof *grower->cells, by_stage);
    struct cell *offsets = ARENA_NEW(arena, struct cell, SHAPE_CELLS);
    for (int i = 0; i < SHAPE_CELLS; i++)
        offsets[i] = grower->cells[i].cell;
    shape->offsets = offsets;
    free(grower);
}

static bool is_among(const struct cell *cells, int count, struct cell cell)
{
    for (int i = 0; i < count; i++)
        if (cell_same(cells[i], cell))
            return true;
    return false;
}

static int rounded_mean(int sum, int count)
{
    return (2 * sum + (sum < 0 ? 1 - count : count - 1)) / (2 * count);
}

void shape_lay_out(const struct shape *shape, int count, int rear, struct cell *offsets)
{
    int filled = 0;
    for (; filled < (rear < count ? count - rear : count); filled++)
        offsets[filled] = shape->offsets[filled];
    for (int ahead = 0; filled < count; ahead++) {
        const struct cell behind = {offsets[ahead].x, offsets[ahead].y + 1};
        if (!is_among(offsets, filled, behind))
            offsets[filled++] = behind;
    }

    struct cell sum = {0, 0};
    for (int i = 0; i < count; i++)
        sum = (struct cell){sum.x + offsets[i].x, sum.y + offsets[i].y};
    for (int i = 0; i < count; i++) {
        offsets[i].x -= rounded_mean(sum.x, count);
        offsets[i].y -= rounded_mean(sum.y, count);
    }
}
