/* Conversions between map cells and places on the screen. */
#include "ui/skirmish/display.h"
#include "ui/skirmish/words/tells.h"

struct area display_map_window(const struct display *display)
{
    return (struct area){display->camera.x, display->camera.y,
                         display->map_area.width / display->scale.columns,
                         display->map_area.height / display->scale.rows};
}

struct cell display_map_cell_at(const struct display *display, int x, int y)
{
    return (struct cell){display->camera.x + (x - display->map_area.x) / display->scale.columns,
                         display->camera.y + (y - display->map_area.y) / display->scale.rows};
}

struct rect display_map_place(const struct display *display, struct cell cell)
{
    const struct scale scale = display->scale;
    return (struct rect){display->map_area.x + scale.columns * (cell.x - display->camera.x),
                         display->map_area.y + scale.rows * (cell.y - display->camera.y),
                         scale.columns, scale.rows};
}

bool display_map_shows(const struct display *display, struct cell cell)
{
    return area_holds(display_map_window(display), cell) &&
           area_holds(map_area(display->viewpoint.view->map), cell);
}

struct rect display_map_tile(const struct display *display, struct cell cell)
{
    return display_map_shows(display, cell) ? display_map_place(display, cell) : (struct rect){0};
}

int display_map_unit_at(const struct display *display, struct cell cell)
{
    const struct view *view = display->viewpoint.view;
    if (display->marks.planned_move_is_made &&
        cell_same(cell, path_end(&display->marks.plan.path, view->units[view->actor].at)))
        return view->actor;
    return view_occupant(view, cell);
}

static bool has_enemies_within(const struct view *view, int cells)
{
    for (int id = 0; id < view->force[0].count; id++)
        if (view->units[id].presence == UNIT_ON_FIELD &&
            view_count_in(view, 1, area_around(view->units[id].at, cells)) > 0)
            return true;
    return false;
}

/* A melee ends only when the sides are well apart, so that the scale seldom changes. */
void display_review_melee(struct display *display)
{
    enum { BEGINS = 3, ENDS = 10 };
    const struct view *view = display->viewpoint.view;
    const bool had_melee = display->has_melee;
    display->melee_round = view->round;
    display->has_melee =
        tells_count(view) > 0 || has_enemies_within(view, had_melee ? ENDS : BEGINS);
    if (had_melee && !display->has_melee)
        display->zoom = min_int(display->zoom, 1);
}

void display_zoom(struct display *display)
{
    const bool has_more = display->zoom == 0 ||
                          (display->zoom == 1 && display->has_melee && display->scale.columns > 1);
    display->zoom = has_more ? display->zoom + 1 : 0;
}
