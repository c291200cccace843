#include "skirmish/aim.h"

const char *const pattern_names[] = {"none", "cell", "line", "arc", "cross", "burst"};

struct aim aim_of(enum pattern pattern, int range, struct orientation orientation, struct cell from,
                  struct cell at)
{
    struct aim aim = {.at = at};
    const enum direction way = direction_towards(from, at);
    const struct area around = area_around(at, BLAST_RADIUS);
    if (pattern == PATTERN_LINE) {
        while (aim.count < min_int(range, AIM_MOST_CELLS))
            aim.cell[aim.count++] = from = cell_step(from, way);
    } else if (pattern == PATTERN_ARC) {
        for (; aim.count < 3; aim.count++)
            aim.cell[aim.count] = cell_step(from, oriented_veer(orientation, way, aim.count));
    } else if (pattern == PATTERN_CELL) {
        aim.cell[aim.count++] = at;
    } else {
        for (int i = 0; i < around.width * around.height; i++) {
            const struct cell cell = {around.x + i % around.width, around.y + i / around.width};
            if (pattern == PATTERN_BURST || cell.x == at.x || cell.y == at.y)
                aim.cell[aim.count++] = oriented_cell(orientation, around, cell);
        }
    }
    return aim;
}

void aim_shift(struct aim *aim, enum direction way)
{
    aim->at = cell_step(aim->at, way);
    for (int i = 0; i < aim->count; i++)
        aim->cell[i] = cell_step(aim->cell[i], way);
}
