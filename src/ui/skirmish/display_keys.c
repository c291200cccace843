/* The keys that only change how the skirmish is seen: the cursor, the overlays and the panels. */
#include "ui/skirmish/display.h"

bool input_as_direction(int key, enum direction *direction)
{
    static const int keys[][2] = {{'k', INPUT_UP},        {'u', INPUT_PAGE_UP}, {'l', INPUT_RIGHT},
                                  {'n', INPUT_PAGE_DOWN}, {'j', INPUT_DOWN},    {'b', INPUT_END},
                                  {'h', INPUT_LEFT},      {'y', INPUT_HOME}};
    for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
        if (key == keys[way][0] || key == keys[way][1]) {
            *direction = way;
            return true;
        }
    }
    return false;
}

static void point_at_next_enemy(struct display *display, int step)
{
    const struct view *view = display->vantage.view;
    const int count = view->setup->unit_count, here = display_map_unit_at(display, display->cursor);
    for (int i = 1; i <= count; i++) {
        const int id = (max_int(here, 0) + count + step * i) % count;
        const struct unit *unit = &view->units[id];
        if (unit->presence == UNIT_ON_FIELD && unit->side != display_side(display)) {
            display_point(display, unit->at);
            return;
        }
    }
}

static int handle_click(const struct ui *ui, struct display *display)
{
    if (!rect_holds(display->map_area, ui->click.x, ui->click.y))
        return INPUT_REDRAW;
    const struct cell cell = {display->camera.x + (ui->click.x - display->map_area.x) /
                                                      (display->zoomed_out ? 1 : 2),
                              display->camera.y + ui->click.y - display->map_area.y};
    if (cell_same(cell, display->cursor))
        return INPUT_ENTER;
    /* The map stays still under the pointer, so that a second click lands on the same cell. */
    display->cursor = area_nearest(map_area(display->vantage.view->map), cell);
    const struct area window = display_map_window(display);
    display->focus =
        area_holds(area_grown(window, -1), cell) ? area_centre(window) : display->cursor;
    return INPUT_CLICK;
}

int display_handle(struct ui *ui, struct display *display, int key)
{
    enum direction way;
    if (key == INPUT_CLICK)
        return handle_click(ui, display);
    if (key != '?' && !display->cursor_moves)
        return key;
    if (key == '?') {
        display_show_help(ui, display);
    } else if (input_as_direction(key, &way)) {
        display_point(display, cell_step(display->cursor, way));
    } else if (key == '\t' || key == INPUT_BACK_TAB) {
        point_at_next_enemy(display, key == '\t' ? 1 : -1);
    } else if (key == 'T' || key == 'm') {
        const enum side_panel panel = key == 'T' ? PANEL_TASKS : PANEL_MIND;
        display->panel = display->panel == panel ? PANEL_SQUADS : panel;
    } else if (key == 't' || key == 's' || key == 'z') {
        bool *flag = key == 't'   ? &display->shows_threat
                     : key == 's' ? &display->shows_slots
                                  : &display->zoomed_out;
        *flag = !*flag;
    } else if (key == 'd') {
        display_show_dossier(ui, display);
    } else if (key == 'L') {
        log_show(ui, &display->log);
    } else {
        return key;
    }
    return INPUT_REDRAW;
}

int display_key(struct ui *ui, struct display *display, int milliseconds)
{
    display_draw(ui, display);
    return display_handle(ui, display, terminal_key(ui, milliseconds));
}
