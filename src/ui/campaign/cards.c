#include "ui/campaign/cards.h"

#include "ui/term/paint.h"
#include "ui/widgets/frame.h"

enum { WIDEST_CARD = 62 };

static const struct shade MARKED_EDGE = {221, 94};

struct pane cards_draw_frame(struct ui *ui, const struct run *run, const char *title,
                             struct cards *cards)
{
    static const char *const numbers[MOST_OFFERS] = {"1", "1-2", "1-3", "1-4", "1-5"};
    const struct hint hints[] = {{numbers[cards->count - 1], "mark", 0},
                                 cards->marked == NO_CARD
                                     ? (struct hint){glyph(ui, "←→", "h l"), "mark", 0}
                                     : (struct hint){"Enter", "take it", INPUT_ENTER}};
    struct pane pane = run_frame_draw(ui, run, title, hints, COUNT_OF(hints));
    cards->roomy = frame_is_roomy(pane.rest);
    run_frame_road(&pane, run);
    pane_take(&pane, cards->roomy);
    run_frame_status(&pane, run);
    pane_take(&pane, cards->roomy);
    return pane;
}

static void draw_card(struct ui *ui, struct rect area, const struct cards *cards, int index)
{
    const bool is_marked = index == cards->marked;
    draw_box(ui, area, NULL);
    if (is_marked)
        paint_letters(ui, area, MARKED_EDGE);
    draw_text(ui, rect_after(area, 1), is_marked ? STYLE_KEY | STYLE_INVERSE : STYLE_KEY,
              is_marked ? "> %s <" : " %s ", key_label_of('1' + index).text);
    struct pane pane = {ui, rect_inset(area, 2, 1)};
    cards->draw(cards->context, index, &pane);
    frame_card(ui, rect_inset(area, 1, 1));
    draw_hotspot(ui, area, INPUT_ITEM + index);
    if (is_marked)
        draw_cursor(area.x + 3, area.y);
}

void cards_draw(struct ui *ui, struct rect area, const struct cards *cards)
{
    area = rect_centred(area, max_int(cards->count * WIDEST_CARD, LEAST_COLUMNS - 2), area.height);
    for (int i = 0; i < cards->count; i++) {
        const int left = area.width * i / cards->count, right = area.width * (i + 1) / cards->count;
        draw_card(ui, (struct rect){area.x + left, area.y, right - left, area.height}, cards, i);
    }
}

bool cards_handle(struct cards *cards, int key)
{
    const int clicked = key - INPUT_ITEM, typed = key - '1';
    if (cards->marked != NO_CARD && (key == INPUT_ENTER || clicked == cards->marked))
        return true;
    if (clicked >= 0 && clicked < cards->count)
        cards->marked = clicked;
    else if (typed >= 0 && typed < cards->count)
        cards->marked = typed;
    else if (key == INPUT_RIGHT || key == INPUT_DOWN || key == INPUT_ENTER)
        cards->marked = (cards->marked + 1) % cards->count;
    else if (key == INPUT_LEFT || key == INPUT_UP)
        cards->marked = cards->marked > 0 ? cards->marked - 1 : cards->count - 1;
    return false;
}
