#include "ui/duel/combos_panel.h"

#include "ui/widgets/build_words.h"
#include "ui/widgets/pane.h"

enum { NAME_COLUMNS = 12 };

/* Returns what is left of the row. */
static struct rect draw_steps(const struct ui *ui, struct rect row, const struct combo *combo,
                              int done, bool is_brief)
{
    for (int i = 0; i < combo->length; i++) {
        const char *mark = i < done                ? glyph(ui, "√", "x")
                           : i == done && done > 0 ? glyph(ui, "►", ">")
                                                   : " ";
        const int style = i < done ? STYLE_HEALTH : i == done && done > 0 ? STYLE_KEY : STYLE_PLAIN;
        row = rect_after(row, draw_text(ui, row, style, "%s%.*s%s", mark, is_brief ? 5 : 8,
                                        action_names[combo->steps[i]], is_brief ? "" : " "));
    }
    return row;
}

static void draw_combo(struct pane *pane, const struct combo *combo, int done, bool has_two_rows)
{
    const struct ui *ui = pane->ui;
    const bool is_ready = done == combo->length - 1;
    const int style = is_ready   ? STYLE_ENERGY | STYLE_INVERSE
                      : done > 0 ? STYLE_STRONG
                                 : STYLE_PLAIN;
    struct rect row = pane_take(pane, 1);
    const int named =
        draw_text(ui, has_two_rows ? row : rect_left(row, NAME_COLUMNS), style, "%s", combo->name);
    row = rect_after(row, has_two_rows ? named + 1 : NAME_COLUMNS);
    if (has_two_rows)
        draw_steps(ui, rect_after(pane_take(pane, 1), 1), combo, done, false);
    else
        row = draw_steps(ui, row, combo, done, row.width < 8 * combo->length);
    const struct sentence effects = words_for_combo(combo);
    if (has_two_rows || draw_width(effects.text) < row.width)
        draw_aligned(ui, row, ALIGN_RIGHT, STYLE_FAINT, "%s", effects.text);
}

int combos_panel_draw(const struct ui *ui, struct rect area, const struct duel *duel, int seat,
                      enum owner owner)
{
    const struct build *build = duel->build[seat];
    struct pane pane = {ui, area};
    const bool has_two_rows = 2 * build->combo_count <= area.height;
    if (build->combo_count == 0)
        pane_paragraph(&pane, STYLE_FAINT, 0, "None.");

    /* If there is no room for all, those that have been begun come first. */
    const bool is_crowded = build->combo_count > area.height;
    for (int pass = 0; pass <= is_crowded; pass++) {
        for (int i = 0; i < build->combo_count; i++) {
            const int done = combo_progress(&build->combos[i], duel->recent[seat]);
            if (!is_crowded || (done == 0) == pass)
                draw_combo(&pane, &build->combos[i], done, has_two_rows);
        }
    }
    int left_out = max_int(0, build->combo_count - area.height);
    for (int i = 0; i < build->trait_count; i++) {
        const struct trait *trait = &build->traits[i];
        left_out += !pane_paragraph(
            &pane, STYLE_FAINT, 2,
            sentence_of("%.*s. %s.", CLIP(trait->name, 24), words_for_trait(trait, owner).text)
                .text);
    }
    if (left_out > 0)
        draw_aligned(ui, rect_row(area, -1), ALIGN_RIGHT, STYLE_PLAIN, " +%d %s%s (f)", left_out,
                     is_crowded ? "more" : "trait", is_crowded ? "" : text_plural(left_out));
    return pane.rest.y - area.y;
}
