/* Choosing a formation, with its slots shown on the map. */
#include "ui/skirmish/prompts/draft.h"

static void present(struct display *display, struct draft *draft)
{
    static const char *const numbers[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const struct armoury *armoury = &display->viewpoint.scenario->armoury;
    display_prompt(display, "Formation for ", NULL, 0);
    TEXT_APPEND(display->title, "%s", draft_name(draft));
    for (int i = 0; i < armoury->shape_count; i++)
        display_hint(display, numbers[i], armoury->shapes[i].name, '1' + i);
    display_hint(display, "Enter", "confirm", INPUT_ENTER);
    display_hint(display, "Esc", "back", INPUT_ESCAPE);
    TEXT_FORMAT(display->line, "%s: %s", draft->order.shape->name, draft->order.shape->about);
    draft_show_shape(draft, display);
    draft_show_squad(draft, display);
    display->focus = draft->shown.anchor;
}

enum reply prompt_shape(struct ui *ui, struct display *display, struct draft *draft)
{
    const struct armoury *armoury = &display->viewpoint.scenario->armoury;
    const int count = armoury->shape_count;
    for (int marked = (int)(draft_next_squad(draft, NULL)->formation.shape - armoury->shapes);;) {
        draft->order.shape = &armoury->shapes[marked];
        present(display, draft);
        const int key = input_as_arrow(display_key(ui, display, FOREVER));
        if (key == INPUT_ENTER || key == '1' + marked)
            return REPLY_CHOSEN;
        if (reply_of(key) != REPLY_NONE)
            return reply_of(key);
        if (key >= '1' && key < '1' + count)
            marked = key - '1';
        else if (key == INPUT_RIGHT || key == INPUT_DOWN || key == '\t')
            marked = (marked + 1) % count;
        else if (key == INPUT_LEFT || key == INPUT_UP)
            marked = (marked + count - 1) % count;
    }
}
