#include "ui/skirmish/prompts.h"

static int stop_at(const struct cell_prompt *prompt, struct cell cell)
{
    for (int i = 0; i < prompt->stop_count; i++)
        if (cell_same(prompt->stops[i], cell))
            return i;
    return -1;
}

/* 1 or -1 if the key goes round the stops. */
static int step_of(const struct cell_prompt *prompt, int key)
{
    enum direction way;
    if (key == '\t' || key == INPUT_BACK_TAB)
        return key == '\t' ? 1 : -1;
    if (prompt->free || !input_as_direction(key, &way))
        return 0;
    return way >= NORTH_EAST && way <= SOUTH ? 1 : -1;
}

bool prompt_cell(struct ui *ui, struct display *display, const struct cell_prompt *prompt)
{
    const struct hint hints[] = {{"Enter", "confirm", INPUT_ENTER},
                                 {"Esc", "cancel", INPUT_ESCAPE},
                                 {"arrows", prompt->free ? "aim" : "next", 0},
                                 {"Tab", "next", '\t'}};
    const struct cell before = display->cursor;
    if (prompt->stop_count > 0 && stop_at(prompt, before) < 0 &&
        (!prompt->free || prompt->also_confirms))
        display_point(display, prompt->stops[0]);
    for (;;) {
        display_prompt(display, prompt->title, hints,
                       COUNT_OF(hints) -
                           (prompt->stop_count < 2 && !(prompt->free && prompt->stop_count)));
        const bool valid = prompt->preview(display, prompt->context);
        display_draw(ui, display);
        int key = terminal_key(ui, FOREVER);
        const int step = prompt->stop_count > 0 ? step_of(prompt, key) : 0;
        if (step) {
            const int at = stop_at(prompt, display->cursor);
            display_point(
                display,
                prompt->stops[at < 0 ? 0 : (at + step + prompt->stop_count) % prompt->stop_count]);
            continue;
        }
        key = display_handle(ui, display, key);
        if (valid && (key == INPUT_ENTER || key == ' ' || (key && key == prompt->also_confirms)))
            return true;
        if (input_is_back(key) || key == INPUT_BACKSPACE) {
            display_point(display, before);
            return false;
        }
    }
}
