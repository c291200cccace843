/* The keys that only change how the skirmish is seen: the cursor, the overlays and the panels. */
#include "ui/skirmish/display.h"

enum { SHIFTED_CELLS = 5 };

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

void display_move_cursor(struct display *display, enum direction way, int cells)
{
    const struct cell step = cell_step((struct cell){0, 0}, way), from = display->cursor;
    display_set_cursor(display, (struct cell){from.x + cells * step.x, from.y + cells * step.y});
}

/* Returns the kinds of landmark that a key jumps to, or 0. With no enemy, Tab visits places. */
static unsigned kinds_for(const struct display *display, int key)
{
    if (key == '\t' || key == INPUT_BACK_TAB)
        return landmarks_exist(&display->landmarks, LANDMARK_ENEMY) ? LANDMARK_ENEMY
                                                                    : LANDMARK_PLACES;
    return key == 'e'   ? LANDMARK_ENEMY
           : key == 'a' ? LANDMARK_SQUAD
           : key == 'p' ? LANDMARK_PLACES
                        : 0;
}

/* Handles a key that moves the cursor. Returns false for any other. */
static bool steer(struct display *display, int key)
{
    static const enum direction shifted[] = {NORTH, SOUTH, WEST, EAST};
    const unsigned kinds = kinds_for(display, key);
    struct cell cell = display->cursor;
    enum direction way;
    if (input_as_direction(key, &way))
        display_move_cursor(display, way, 1);
    else if (key >= INPUT_SHIFT_UP && key <= INPUT_SHIFT_RIGHT)
        display_move_cursor(display, shifted[key - INPUT_SHIFT_UP], SHIFTED_CELLS);
    else if (!kinds)
        return false;
    else if (landmarks_step(&display->landmarks, kinds, key == INPUT_BACK_TAB ? -1 : 1, &cell))
        display_set_cursor(display, cell);
    return true;
}

static int handle_click(const struct ui *ui, struct display *display)
{
    if (!rect_holds(display->map_area, ui->click.x, ui->click.y))
        return INPUT_REDRAW;
    const struct cell cell = display_map_cell_at(display, ui->click.x, ui->click.y);
    if (cell_same(cell, display->cursor))
        return INPUT_ENTER;
    /* The map stays still under the pointer, so that a second click lands on the same cell. */
    display->cursor = area_nearest(map_area(display->viewpoint.view->map), cell);
    const struct area window = display_map_window(display);
    display->focus =
        area_holds(area_grown(window, -1), cell) ? area_centre(window) : display->cursor;
    return INPUT_CLICK;
}

int display_handle(struct ui *ui, struct display *display, int key)
{
    key = key == 'A' ? 'a' : key;
    if (key == INPUT_CLICK)
        return handle_click(ui, display);
    if (key != '?' && !display->cursor_moves)
        return key;
    if (steer(display, key))
        return INPUT_REDRAW;
    if (key == '?') {
        display_show_help(ui, display);
    } else if (key == 'T' || key == 'm') {
        const enum side_panel panel = key == 'T' ? PANEL_TASKS : PANEL_MIND;
        display->panel = display->panel == panel ? PANEL_SQUADS : panel;
    } else if (key == 'i' && display->panel != PANEL_LETTERS) {
        display->panel = display->panel == PANEL_LEGEND ? PANEL_LETTERS : PANEL_LEGEND;
    } else if ((key == 'i' || key == INPUT_ESCAPE) &&
               (display->panel == PANEL_LEGEND || display->panel == PANEL_LETTERS)) {
        display->panel = PANEL_SQUADS;
    } else if (key == 'z') {
        display_zoom(display);
    } else if (key == 't' || key == 's') {
        bool *flag = key == 't' ? &display->shows_threat : &display->shows_slots;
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

int display_wait(struct ui *ui, struct display *display, int milliseconds)
{
    display_draw(ui, display);
    const int key = terminal_key(ui, milliseconds);
    /* The last popups stay on the map until the viewer presses a key. */
    if (key != INPUT_TIMEOUT && key != INPUT_REDRAW)
        display->animation.count = 0;
    return key;
}

int display_key(struct ui *ui, struct display *display, int milliseconds)
{
    return display_handle(ui, display, display_wait(ui, display, milliseconds));
}
