#include "ui/widgets/menu.h"

#include "record/saves.h"

enum { NUMBERED_ITEMS = 9, LEAST_ABOUT_ROWS = 3, MOST_ROWS = 32 };

static int draw_banner(const struct ui *ui, struct rect area)
{
    static const char *const banner[][2] = {
        {"█▀▀▀ █▀▀▀ ▀█▀ █▄  █ ▀▀█▀▀", " ___  ___  ___  _  _  _____ "},
        {"█▀▀  █▀▀   █  █ ▀▄█   █  ", "| __|| __||_ _|| \\| ||_   _|"},
        {"█    █▄▄▄ ▄█▄ █   █   █  ", "| _| | _|  | | | .` |  | |  "},
        {"", "|_|  |___||___||_|\\_|  |_|  "},
    };
    for (int row = 0; row < COUNT_OF(banner); row++)
        draw_aligned(ui, rect_row(area, row), ALIGN_CENTRE, STYLE_HARM, "%s",
                     glyph(ui, banner[row][0], banner[row][1]));
    draw_aligned(ui, rect_row(area, COUNT_OF(banner)), ALIGN_CENTRE, STYLE_PLAIN,
                 "Your opponent has habits. Learn them.");
    return COUNT_OF(banner) + 2;
}

static void draw_items(struct ui *ui, const struct menu *menu, struct rect area)
{
    const int first = clamp_int(menu->current - area.height / 2, 0, menu->count - area.height);
    for (int i = first; i < first + area.height; i++)
        if (!menu->items[i].label)
            menu->fill(menu->context, i);
    /* The notes line up, but for that of a label so long that it would crowd out all the others. */
    int column = 0;
    for (int i = 0; i < menu->count; i++) {
        const int width = menu->items[i].label ? draw_width(menu->items[i].label) : 0;
        column = width <= area.width / 3 ? max_int(column, width) : column;
    }

    for (int i = first; i < first + area.height; i++) {
        const struct menu_item *item = &menu->items[i];
        const struct rect row = rect_row(area, i - first);
        const bool current = i == menu->current;
        const int width = clamp_int(draw_width(item->label), column, area.width * 2 / 3);
        draw_text(ui, row, STYLE_KEY, "%c %c", current ? '>' : ' ',
                  i < NUMBERED_ITEMS ? '1' + i : ' ');
        draw_text(ui, (struct rect){row.x + 4, row.y, width + 2, 1},
                  current ? STYLE_STRONG | STYLE_INVERSE : STYLE_PLAIN, " %s ", item->label);
        draw_text(ui, rect_after(row, width + 8), STYLE_FAINT, "%s", item->note ? item->note : "");
        draw_hotspot(ui, row, INPUT_ITEM + i);
        if (current)
            draw_cursor(row.x, row.y);
    }
    if (first + area.height < menu->count)
        draw_text(ui, rect_row(area, area.height), STYLE_FAINT, "     and %d more below",
                  menu->count - first - area.height);
}

static void draw_menu(struct ui *ui, const struct menu *menu)
{
    const struct hint hints[] = {
        {glyph(ui, "↑↓", "j k"), "move", 0},
        {"Enter", "choose", INPUT_ENTER},
        {"?", "help", '?'},
        {"q", menu->title ? "back" : "quit", 'q'},
    };
    const struct rect frame = rect_centred(draw_clear(ui), LEAST_COLUMNS, MOST_ROWS);
    const struct rect inside = rect_inset(frame, 4, 2);
    draw_box(ui, frame, menu->title);
    draw_hints(ui, rect_inset(rect_row(frame, frame.height - 1), 2, 0), hints, COUNT_OF(hints));

    const int top = menu->title ? 0 : draw_banner(ui, inside);
    const int rows = clamp_int(inside.height - top - LEAST_ABOUT_ROWS - 1, 1, menu->count);
    draw_items(ui, menu, (struct rect){inside.x, inside.y + top, inside.width, rows});

    const char *about = menu->items[menu->current].about;
    const int used = top + rows + 1;
    if (about)
        draw_paragraph(
            ui, (struct rect){inside.x, inside.y + used, inside.width, inside.height - used + 1},
            STYLE_PLAIN, about, 0);
}

void menu_add_broken(struct arena *arena, struct menu *menu, struct broken_files broken)
{
    if (broken.count == 0)
        return;
    struct menu_item *items = ARENA_NEW(arena, struct menu_item, menu->count + broken.count);
    for (int i = 0; i < menu->count; i++)
        items[i] = menu->items[i];
    for (int i = 0; i < broken.count; i++) {
        const struct broken_file *file = &broken.files[i];
        items[menu->count++] = (struct menu_item){file->name, "broken", file->why, file->why};
    }
    menu->items = items;
}

static int await_choice(struct ui *ui, struct menu *menu)
{
    for (;;) {
        draw_menu(ui, menu);
        const int key = input_as_arrow(terminal_key(ui, FOREVER));
        const int picked = key >= '1' && key <= '9' ? key - '1' : key - INPUT_ITEM;
        if (picked >= 0 && picked < menu->count)
            return picked;
        if (key == INPUT_ENTER || key == ' ')
            return menu->current;
        /* Esc backs out of screens, but a stray one does not close the game. */
        if (input_is_back(key) && (menu->title || key != INPUT_ESCAPE))
            return MENU_BACK;
        if (key == '?')
            page_show(ui, "Help", menu->help);
        if (key == INPUT_UP || key == INPUT_DOWN)
            menu->current = (menu->current + (key == INPUT_UP ? menu->count - 1 : 1)) % menu->count;
    }
}

int menu_run(struct ui *ui, struct menu *menu)
{
    if (menu->count == 0) {
        page_show(ui, menu->title, "There is nothing to choose from: the game's data is missing.");
        return MENU_BACK;
    }
    int choice;
    while ((choice = await_choice(ui, menu)) != MENU_BACK && menu->items[choice].refusal)
        page_show(ui, menu->items[choice].label, menu->items[choice].refusal);
    if (choice != MENU_BACK)
        menu->current = choice;
    return choice;
}

void page_show(struct ui *ui, const char *title, const char *text)
{
    for (int top = 0;;) {
        const struct rect screen = draw_clear(ui);
        const struct rect frame = rect_centred(screen, LEAST_COLUMNS, screen.height);
        const struct rect inside = rect_inset(frame, 2, 1);
        draw_box(ui, frame, title);
        const int last =
            max_int(0, draw_paragraph(ui, inside, STYLE_PLAIN, text, top) - inside.height);
        const struct hint hints[] = {
            {"Esc", "back", INPUT_ESCAPE},
            {glyph(ui, "↑↓", "j k"), "scroll", 0},
            {"Space", top < last ? "more" : "back", ' '},
        };
        draw_hints(ui, rect_inset(rect_row(frame, frame.height - 1), 2, 0), hints,
                   last > 0 ? COUNT_OF(hints) : 1);

        const int key = input_as_arrow(terminal_key(ui, FOREVER));
        if (key == INPUT_UP || key == INPUT_PAGE_UP)
            top -= key == INPUT_UP ? 1 : inside.height;
        else if (key == INPUT_DOWN || key == INPUT_PAGE_DOWN || (key == ' ' && top < last))
            top += key == INPUT_DOWN ? 1 : inside.height;
        else if (key != INPUT_REDRAW)
            return;
        top = clamp_int(top, 0, last);
    }
}

void ui_warn(struct ui *ui, const char *title, const struct error *error)
{
    struct error plain = *error;
    text_defuse(plain.text);
    page_show(ui, title, plain.text);
}

void ui_tell_of_failure(struct ui *ui, struct session *session)
{
    struct error failure, notice;
    if (!saves_take_failure(session, &failure))
        return;
    error_format(&notice,
                 "From here on this game is not being saved, but you can play on. What was saved "
                 "before is unharmed. %.1000s",
                 failure.text);
    ui_warn(ui, "Cannot save", &notice);
}
