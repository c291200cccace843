#include "ui/campaign/run_frame.h"

#include "ui/campaign/run_pages.h"
#include "ui/campaign/run_words.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/page.h"

enum { NAME_COLUMNS = 12, SUPPLY_COLUMNS = 54 };

struct pane run_frame_draw(struct ui *ui, const struct run *run, const char *title,
                           const struct hint *own, int count)
{
    static const struct hint shared[] = {{"c", "company", 'c'},
                                         {"b", "bestiary", 'b'},
                                         {"n", "notes", 'n'},
                                         {"?", "help", '?'},
                                         {"q", "leave", 'q'}};
    struct hint hints[MOST_OWN_HINTS + COUNT_OF(shared)];
    for (int i = 0; i < count + COUNT_OF(shared); i++)
        hints[i] = i < count ? own[i] : shared[i - count];
    struct arena arena = {0};
    const struct rect body =
        frame_draw(ui, &(struct frame_spec){title, words_for_start(&arena, run), hints,
                                            count + COUNT_OF(shared)});
    arena_free(&arena);
    return (struct pane){ui, rect_inset(body, 0, frame_is_roomy(body))};
}

/* Returns what is left of the row. */
static struct rect draw_health(const struct ui *ui, struct rect row, int hp, int most)
{
    const int length = min_int(most, max_int(row.width - SUPPLY_COLUMNS, 1)),
              full = (hp * length + most - 1) / most;
    const int style = 3 * hp <= most ? STYLE_HARM : STYLE_HEALTH;
    draw_fill(ui, rect_left(row, length), STYLE_FAINT, glyph(ui, "░", "."));
    draw_fill(ui, rect_left(row, full), style, glyph(ui, "█", "#"));
    row = rect_after(row, length);
    return rect_after(row, draw_text(ui, row, STYLE_STRONG, " %d/%d", hp, most));
}

void run_frame_status(struct pane *pane, const struct run *run)
{
    const struct ui *ui = pane->ui;
    struct arena arena = {0};
    struct rect row = pane_take(pane, 1);
    row = rect_after(row, draw_text(ui, row, STYLE_MINE, " %.*s ",
                                    CLIP(run->hero ? run->hero->name : "You", NAME_COLUMNS)));
    row = draw_health(ui, row, run->hp, run->max_hp);
    draw_aligned(ui, rect_left(row, row.width - 1), ALIGN_RIGHT, STYLE_PLAIN, "%s",
                 words_for_supplies(&arena, run));
    pane_text(&(struct pane){ui, rect_inset(pane_take(pane, 1), 1, 0)}, STYLE_GUARD,
              words_for_held(&arena, run));
    arena_free(&arena);
}

int run_frame_key(struct ui *ui, const struct run *run)
{
    const int key = input_as_arrow(terminal_key(ui, FOREVER));
    if (key == 'c')
        run_page_company(ui, run);
    else if (key == 'b')
        run_page_bestiary(ui, run->campaign);
    else if (key == 'n')
        run_page_notes(ui, run);
    else if (key == '?')
        page_show(ui, "The campaign", keyed(CAMPAIGN_HELP));
    else
        return key;
    return INPUT_REDRAW;
}
