/* Conversions between map cells and places on the screen. */
#include "ui/skirmish/display.h"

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
