#include "ui/duel/chain_panel.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/term/paint.h"

enum { DETAIL_INDENT = 2 };

static const struct shade TELLING = {58, 229}, TELLING_INK = {228, 16};

enum showing { SHOW_NOTHING, SHOW_BRIEFLY, SHOW_WITH_CLASS };

/* Rows being laid out. Rows past PANEL_MOST_ROWS are counted but not kept, so a copy of a draft can
 * be used to measure a link. */
struct draft {
    struct chain_panel *panel;
    int columns, margin; /* the margin holds the chains' numbers */
    int rows;
};

static struct panel_row *last_row(const struct draft *draft)
{
    return &draft->panel->row[min_int(draft->rows, PANEL_MOST_ROWS) - 1];
}

static void add_text(struct draft *draft, const struct listed_link *link, int indent,
                     const char *text)
{
    while (*text) {
        const char *end = draw_end_of_row(text, draft->columns - indent);
        draft->rows++;
        struct panel_row *row = last_row(draft);
        *row = (struct panel_row){link, link && text == link->plan.text, .indent = indent};
        TEXT_FORMAT(row->text.text, "%.*s", (int)(end - text), text);
        text = end + (*end == ' ' || *end == '\n');
        indent = link ? draft->margin + DETAIL_INDENT : 0;
    }
}

/* Sets the aside of the last row. Returns false if there is no room. */
static bool add_aside(struct draft *draft, const char *first, const char *second)
{
    struct panel_row *row = last_row(draft);
    struct sentence aside = sentence_of("%s%s%s", first, first[0] && second[0] ? ", " : "", second);
    const bool fits =
        row->indent + draw_width(row->text.text) + 1 + draw_width(aside.text) <= draft->columns;
    if (fits)
        row->aside = aside;
    return fits;
}

static void add_link(struct draft *draft, const struct listed_link *link, enum showing showing)
{
    const int indent = draft->margin + DETAIL_INDENT;
    const char *why = link->why.text;
    const struct sentence seen = chain_list_seen(link);
    const char *count = link->is_known || !why[0] ? seen.text : "";

    add_text(draft, link, draft->margin, link->plan.text);
    /* If both do not fit, prefer the reason to the count. The count never gets an extra row. */
    const bool said = add_aside(draft, count, why) || add_aside(draft, "", why);
    if (!said)
        add_aside(draft, count, "");
    if (showing == SHOW_WITH_CLASS)
        add_text(draft, link, indent, link->made_in.text);
    if (!said && why[0] && draw_width(why) < draft->columns / 2) {
        draft->rows++;
        *last_row(draft) = (struct panel_row){link, .aside = link->why};
    } else if (!said) {
        add_text(draft, link, indent, why);
    }
}

static int rows_for(struct draft draft, const struct listed_link *link, enum showing showing)
{
    draft.rows = 0;
    add_link(&draft, link, showing);
    return draft.rows;
}

/* Gives rows to the links by priority, and returns how many got none. A link that may apply needs
 * its class shown; any other has its reason instead. */
static int share_rows(const struct draft *draft, const struct chain_list *list, int rows,
                      enum showing *showing)
{
    int left_out = 0;
    for (enum link_state state = 0; state < LINK_STATES; state++) {
        for (int i = 0; i < list->count; i++) {
            const struct listed_link *link = &list->links[i];
            if (link->state != state)
                continue;
            showing[i] = state == LINK_TELLS || state == LINK_OPEN ? SHOW_WITH_CLASS : SHOW_BRIEFLY;
            if (state == LINK_TELLS && rows_for(*draft, link, showing[i]) > rows)
                showing[i] = SHOW_BRIEFLY;
            const int needed = rows_for(*draft, link, showing[i]);
            if (needed <= rows) {
                rows -= needed;
            } else {
                showing[i] = SHOW_NOTHING;
                left_out += state != LINK_FORGOTTEN;
            }
        }
    }
    for (int i = 0; i < list->count && left_out == 0; i++) {
        const struct listed_link *link = &list->links[i];
        const int more =
            rows_for(*draft, link, SHOW_WITH_CLASS) - rows_for(*draft, link, SHOW_BRIEFLY);
        if (showing[i] == SHOW_BRIEFLY && link->state == LINK_IDLE && more <= rows) {
            showing[i] = SHOW_WITH_CLASS;
            rows -= more;
        }
    }
    return left_out;
}

void chain_panel_fit(struct chain_panel *panel, const struct chain_list *list, int columns,
                     int rows, const char *see_all)
{
    struct draft draft = {panel, columns, 2 + (list->chains > 9) + (list->chains > 99), 0};
    enum showing *showing = NEW(enum showing, list->count + 1);
    rows = clamp_int(rows, 1, PANEL_MOST_ROWS);
    panel->left_out = share_rows(&draft, list, rows, showing);
    if (panel->left_out)
        panel->left_out = share_rows(&draft, list, rows - 1, showing);

    for (int i = 0; i < list->count; i++)
        if (showing[i] != SHOW_NOTHING)
            add_link(&draft, &list->links[i], showing[i]);
    if (list->count == 0)
        add_text(&draft, NULL, 0, list->why_empty);
    if (panel->left_out) {
        add_text(&draft, NULL, draft.margin, sentence_of("and %d more", panel->left_out).text);
        add_aside(&draft, see_all ? see_all : "", "");
    }
    panel->count = min_int(draft.rows, rows);
    free(showing);
}

/* `chain` is the number to put in the margin, or 0. */
static void draw_row(const struct ui *ui, struct rect area, const struct panel_row *row, int chain)
{
    const bool tells = row->link && row->link->state == LINK_TELLS,
               open = row->link && row->link->state == LINK_OPEN;
    const int style = tells  ? STYLE_ENERGY | (row->opens && !ui->painted ? STYLE_INVERSE : 0)
                      : open ? STYLE_PLAIN
                             : STYLE_FAINT;
    draw_fill(ui, area, style, " ");
    if (tells && row->opens)
        draw_text(ui, area, style, "%s", glyph(ui, "►", ">"));
    else if (chain)
        draw_text(ui, area, STYLE_FAINT, "%*d", row->indent - 1, chain);
    draw_text(ui, rect_after(area, row->indent), style, "%s", row->text.text);
    draw_aligned(ui, area, ALIGN_RIGHT, style, "%s", row->aside.text);
    if (tells) {
        paint_behind(ui, area, TELLING);
        paint_letters(ui, area, TELLING_INK);
    }
}

int chain_panel_draw(const struct ui *ui, struct rect area, const struct chain_list *list,
                     const char *see_all)
{
    struct chain_panel panel;
    chain_panel_fit(&panel, list, area.width, area.height, see_all);
    for (int i = 0, chain = 0; i < min_int(panel.count, area.height); i++) {
        const struct listed_link *link = panel.row[i].link;
        draw_row(ui, rect_row(area, i), &panel.row[i],
                 link && link->chain > chain ? link->chain : 0);
        chain = link ? link->chain : chain;
    }
    return panel.count;
}
