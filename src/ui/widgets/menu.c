#include "ui/widgets/menu.h"

#include <string.h>

#include "ui/widgets/frame.h"

enum { NUMBER_COLUMNS = 4, NARROWEST_LIST = 33, WIDEST_LIST = 42, BANNER_LABEL_COLUMNS = 14 };

/* The keys of the first items, as they lie on a keyboard. */
static const char NUMBERS[] = "1234567890";

/* The part of a list that is in view. */
struct window {
    struct rect area;
    int pitch; /* the rows from one item to the next */
    int first, count;
};

static struct window window_on(const struct menu *menu, struct rect area)
{
    struct window window = {area, menu->banner ? 1 : 2, 0, menu->count};
    if (menu->count * (window.pitch + 1) - 1 <= area.height)
        window.pitch++;
    else if (menu->count * window.pitch > area.height)
        window.count = (area.height - 1) / window.pitch;
    window.first = clamp_int(menu->current - window.count / 2, 0, menu->count - window.count);
    return window;
}

/* The note goes beside the label if the item has one row, and otherwise below it. */
static void draw_item(struct ui *ui, const struct menu *menu, int index, struct rect rows)
{
    const struct menu_item *item = &menu->items[index];
    const bool current = index == menu->current;
    struct rect line = rect_after(rows, NUMBER_COLUMNS);
    if (index < (int)strlen(NUMBERS))
        draw_text(ui, rect_after(rows, 2), item->refusal ? STYLE_FAINT : STYLE_KEY, "%.*s",
                  CLIP(key_label_of(NUMBERS[index]).text, 1));
    if (item->note)
        draw_text(ui, rows.height > 1 ? rect_row(line, 1) : rect_after(line, BANNER_LABEL_COLUMNS),
                  current ? STYLE_PLAIN : STYLE_FAINT, "%s", item->note);
    if (item->tag)
        line.width -= 1 + draw_aligned(ui, line, ALIGN_RIGHT, item->tag_style, "%s ", item->tag);
    draw_text(ui, line,
              current && !ui->painted ? STYLE_STRONG | STYLE_INVERSE
              : item->refusal         ? STYLE_FAINT
                                      : STYLE_STRONG,
              "%s", item->label);
    draw_hotspot(ui, rows, INPUT_ITEM + index);
    if (current)
        frame_mark(ui, rows);
}

/* Returns how many items are in view. */
static int draw_list(struct ui *ui, const struct menu *menu, struct rect area)
{
    const struct window window = window_on(menu, area);
    for (int i = 0; i < window.count; i++) {
        struct rect rows = rect_row(area, i * window.pitch);
        rows.height = menu->banner ? 1 : 2;
        if (!menu->items[window.first + i].label)
            menu->fill(menu->context, window.first + i);
        draw_item(ui, menu, window.first + i, rows);
    }
    if (window.count == menu->count)
        return window.count;
    const struct rect last =
        rect_after(rect_row(area, window.count * window.pitch), NUMBER_COLUMNS);
    const int above = window.first, below = menu->count - window.first - window.count;
    if (above > 0 && below > 0)
        draw_text(ui, last, STYLE_GUARD, "%d more above, %d below", above, below);
    else
        draw_text(ui, last, STYLE_GUARD, "%d more %s", above + below, above ? "above" : "below");
    return window.count;
}

void menu_item_describe(const struct menu_item *item, struct pane *pane)
{
    pane_title(pane, STYLE_STRONG, item->label, NULL);
    pane_take(pane, 1);
    pane_text(pane, STYLE_PLAIN, item->about ? item->about : item->note);
}

static void draw_detail(struct ui *ui, const struct menu *menu, struct rect card, bool roomy)
{
    struct pane pane = {ui, rect_inset(card, roomy ? 3 : 1, roomy)};
    if (menu->detail && menu->current < menu->count - menu->broken)
        menu->detail(menu->context, menu->current, &pane);
    else
        menu_item_describe(&menu->items[menu->current], &pane);
    if (!ui->painted)
        draw_fill(ui, (struct rect){card.x - 1, card.y, 1, card.height}, STYLE_FAINT,
                  glyph(ui, "│", "|"));
    frame_card(ui, card);
}

/* Returns how many items are in view. */
static int draw_menu(struct ui *ui, const struct menu *menu)
{
    const struct hint hints[] = {
        {glyph(ui, "↑↓", "j k"), "move", 0},
        {"Enter", "choose", INPUT_ENTER},
        {"?", "help", '?'},
        {"q", menu->title ? "back" : "quit", 'q'},
    };
    const struct rect body =
        frame_draw(ui, &(struct frame_spec){menu->title, menu->aside, hints, COUNT_OF(hints)});
    if (menu->banner)
        return draw_list(ui, menu, menu->banner(menu->context, ui, body, menu->count));

    const bool roomy = frame_is_roomy(body);
    const struct rect area = {body.x, body.y + 1, body.width, body.height - 1 - roomy};
    struct rect list = area;
    list.width = clamp_int(area.width / 3, NARROWEST_LIST, WIDEST_LIST);
    const int shown = draw_list(ui, menu, list);
    draw_detail(ui, menu, rect_after(area, list.width + 1 + roomy), roomy);
    return shown;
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
        items[menu->count++] =
            (struct menu_item){file->name, "left out", file->why, file->why, "broken", STYLE_HARM};
    }
    menu->items = items;
    menu->broken += broken.count;
}

/* Repeats the current item's text, which the pane may have cut short. */
static void show_help(struct ui *ui, const struct menu *menu)
{
    const struct menu_item *item = &menu->items[menu->current];
    struct arena arena = {0};
    page_show(ui, "Help",
              item->about
                  ? arena_format(&arena, "%s\n\n%s\t\n%s", menu->help, item->label, item->about)
                  : menu->help);
    arena_free(&arena);
}

static int moved_by(const struct menu *menu, int key, int screenful)
{
    switch (key) {
    case INPUT_UP:
        return (menu->current + menu->count - 1) % menu->count;
    case INPUT_DOWN:
        return (menu->current + 1) % menu->count;
    case INPUT_PAGE_UP:
        return max_int(menu->current - screenful, 0);
    case INPUT_PAGE_DOWN:
        return min_int(menu->current + screenful, menu->count - 1);
    case INPUT_HOME:
        return 0;
    case INPUT_END:
        return menu->count - 1;
    default:
        return menu->current;
    }
}

static int await_choice(struct ui *ui, struct menu *menu)
{
    for (;;) {
        const int shown = draw_menu(ui, menu);
        const int key = input_as_arrow(terminal_key(ui, FOREVER));
        const int picked =
            key >= '0' && key <= '9' ? (int)(strchr(NUMBERS, key) - NUMBERS) : key - INPUT_ITEM;
        if (picked >= 0 && picked < menu->count)
            return picked;
        if (key == INPUT_ENTER || key == ' ')
            return menu->current;
        /* Esc backs out of screens, but a stray one does not close the game. */
        if (menu->title ? input_is_back(key) : input_is_quit(key))
            return MENU_BACK;
        if (key == '?')
            show_help(ui, menu);
        menu->current = moved_by(menu, key, shown);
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
