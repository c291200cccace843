#include "ui/skirmish/prompts/prompts.h"

static int stop_at(const struct cell_prompt *prompt, struct cell cell)
{
    for (int i = 0; i < prompt->stop_count; i++)
        if (cell_same(prompt->stops[i], cell))
            return i;
    return -1;
}

/* Returns 1 or -1 if the key steps through the stops, and otherwise 0. */
static int step_of(const struct cell_prompt *prompt, int key)
{
    enum direction way;
    if (key == '\t' || key == INPUT_BACK_TAB)
        return key == '\t' ? 1 : -1;
    if (prompt->cursor_mode != CURSOR_STOPS || !input_as_direction(key, &way))
        return 0;
    return way >= NORTH_EAST && way <= SOUTH ? 1 : -1;
}

static void present(struct display *display, const struct cell_prompt *prompt, int count)
{
    display_prompt(display, prompt->title, NULL, 0);
    if (count > 0)
        TEXT_APPEND(display->title, " %d cell%s: now an arrow", count, text_plural(count));
    display_hint(display, "Enter", "confirm", INPUT_ENTER);
    display_hint(display, "Esc", "back", INPUT_ESCAPE);
    if (prompt->cursor_mode != CURSOR_STOPS)
        display_hint(display, "arrows", "aim", 0);
    if (prompt->stop_count > (prompt->cursor_mode != CURSOR_FAR))
        display_hint(display, "Tab", "next", '\t');
    if (prompt->cursor_mode != CURSOR_FAR)
        return;
    display_hint(display, "1-9, arrow", "so many cells", 0);
    display_break_hints(display);
    display_hint(display, "p", "next place", 'p');
    display_hint(display, "a", "next squad", 'a');
    if (landmarks_exist(&display->landmarks, LANDMARK_ENEMY))
        display_hint(display, "e", "next enemy", 'e');
}

/* Handles this prompt's own cursor keys; false for any other. `count` is the number typed. */
static bool steer(struct display *display, const struct cell_prompt *prompt, int key, int *count)
{
    const int step = prompt->stop_count > 0 ? step_of(prompt, key) : 0, cells = *count;
    enum direction way;
    *count = key == INPUT_REDRAW ? cells : 0;
    if (step) {
        const int at = stop_at(prompt, display->cursor), stops = prompt->stop_count;
        display_set_cursor(display, prompt->stops[at < 0 ? 0 : (at + step + stops) % stops]);
    } else if (prompt->cursor_mode == CURSOR_FAR && key >= '0' && key <= '9') {
        *count = min_int(10 * cells + key - '0', MAP_LONGEST_SIDE);
    } else if (cells > 0 && input_as_direction(key, &way)) {
        display_move_cursor(display, way, cells);
    } else {
        return cells > 0 && reply_of(key) == REPLY_BACK;
    }
    return true;
}

enum reply prompt_cell(struct ui *ui, struct display *display, const struct cell_prompt *prompt)
{
    const struct cell before = display->cursor;
    const bool moved_before = display->cursor_moves;
    enum reply reply = REPLY_NONE;
    display->cursor_moves = true;
    if (prompt->stop_count > 0 && stop_at(prompt, before) < 0 && prompt->cursor_mode != CURSOR_FAR)
        display_set_cursor(display, prompt->stops[0]);
    for (int count = 0; reply == REPLY_NONE;) {
        present(display, prompt, count);
        const bool valid = prompt->preview(display, prompt->context);
        display_draw(ui, display);
        int key = terminal_key(ui, FOREVER);
        if (steer(display, prompt, key, &count))
            continue;
        key = display_handle(ui, display, key);
        const bool confirms = key == INPUT_ENTER || key == ' ' || key == prompt->also_confirms;
        reply = valid && confirms ? REPLY_CHOSEN : reply_of(key);
    }
    if (reply != REPLY_CHOSEN)
        display_set_cursor(display, before);
    display->cursor_moves = moved_before;
    return reply;
}
