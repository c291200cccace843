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

bool prompt_cell(struct ui *ui, struct battle_view *view, const struct cell_prompt *prompt)
{
    const struct hint hints[] = {{"Enter", "confirm", INPUT_ENTER},
                                 {"Esc", "cancel", INPUT_ESCAPE},
                                 {"arrows", prompt->free ? "aim" : "next", 0},
                                 {"Tab", "next", '\t'}};
    const struct cell before = view->cursor;
    if (prompt->stop_count > 0 && stop_at(prompt, before) < 0 &&
        (!prompt->free || prompt->also_confirms))
        battle_view_point(view, prompt->stops[0]);
    for (;;) {
        battle_view_prompt(view, prompt->title, hints,
                           COUNT_OF(hints) -
                               (prompt->stop_count < 2 && !(prompt->free && prompt->stop_count)));
        const bool valid = prompt->preview(view, prompt->context);
        battle_view_draw(ui, view);
        int key = terminal_key(ui, FOREVER);
        const int step = prompt->stop_count > 0 ? step_of(prompt, key) : 0;
        if (step) {
            const int at = stop_at(prompt, view->cursor);
            battle_view_point(
                view,
                prompt->stops[at < 0 ? 0 : (at + step + prompt->stop_count) % prompt->stop_count]);
            continue;
        }
        key = battle_view_handle(ui, view, key);
        if (valid && (key == INPUT_ENTER || key == ' ' || (key && key == prompt->also_confirms)))
            return true;
        if (input_is_back(key) || key == INPUT_BACKSPACE) {
            battle_view_point(view, before);
            return false;
        }
    }
}
