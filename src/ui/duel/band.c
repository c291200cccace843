#include "ui/duel/band.h"

#include "ui/term/paint.h"

static const struct {
    struct shade behind, letters;
    enum style style; /* without paint */
    const char *mark[2];
} looks[] = {
    [BAND_QUIET] = {{238, 253}, {253, 236}, STYLE_PLAIN, {"", ""}},
    [BAND_SURE] = {{220, 220}, {16, 16}, STYLE_ENERGY, {"► ", "> "}},
    [BAND_DOUBTFUL] = {{177, 177}, {16, 16}, STYLE_MAGIC, {"? ", "? "}},
    [BAND_EXPECTS] = {{80, 80}, {16, 16}, STYLE_GUARD, {"! ", "! "}},
    [BAND_WON] = {{78, 78}, {16, 16}, STYLE_HEALTH, {"", ""}},
    [BAND_LOST] = {{124, 124}, {231, 231}, STYLE_HARM, {"", ""}},
};

struct band band_of_sign(const struct sign *sign, const struct fighter *fighter)
{
    static const enum band_kind kinds[] = {
        [SIGN_SURE] = BAND_SURE, [SIGN_DOUBTFUL] = BAND_DOUBTFUL, [SIGN_EXPECTS] = BAND_EXPECTS};
    struct band band = {kinds[sign->kind], sentence_of("%s", sign->headline),
                        .detail = sentence_of("%s", sign->detail)};
    if (sign->kind == SIGN_NOTHING)
        band = (struct band){BAND_QUIET, {"No tell"}, .detail = {"it keeps no chains"}};
    if (sign->plan.name || sign->note.text[0])
        band.sign = sign;
    if (sign->plan.name) {
        band.headline = sentence_of("%.*s", CLIP(sign->plan.name, 24));
        capitalise_all(band.headline.text);
        band.detail = words_for_dangers(&sign->plan);
        return band;
    }
    if (sign->kind == SIGN_SURE && sign->tell.action == ACTION_ATTACK)
        TEXT_APPEND(band.headline.text, " for %d", duel_damage(fighter));
    return band;
}

static struct sentence step_text(const struct ui *ui, const struct plan_words *plan, int index)
{
    const struct step_words *step = &plan->step[index];
    struct sentence text = sentence_of(" %s%s",
                                       index < plan->done    ? glyph(ui, "√ ", "x ")
                                       : index == plan->done ? glyph(ui, "► ", "> ")
                                                             : "",
                                       step->text);
    if (index == plan->done)
        capitalise_all(text.text);
    if (step->combo)
        TEXT_APPEND(text.text, ": %.*s!", CLIP(step->combo->name, 14));
    TEXT_APPEND(text.text, " ");
    return text;
}

/* Draws the steps in a row, and returns the place of the present one. If they do not fit, those
 * that are done give way first, and then the last ones, for dots. */
static struct rect draw_plan(const struct ui *ui, struct rect row, const struct plan_words *plan,
                             int style, bool centred)
{
    enum { FRAME_COLUMNS = 3 };
    int width = -1, first = 0; /* no dash leads to the first */
    for (int i = 0; i < plan->count; i++)
        width += draw_width(step_text(ui, plan, i).text) + FRAME_COLUMNS;
    for (; width > row.width && first < plan->done; first++)
        width -= draw_width(step_text(ui, plan, first).text) + FRAME_COLUMNS;
    int end = plan->count;
    struct sentence next = {""};
    if (width > row.width && end > first + 1) {
        next = sentence_of("%s", glyph(ui, "…", "..."));
        while (end > first + 1 && width + draw_width(next.text) > row.width)
            width -= draw_width(step_text(ui, plan, --end).text) + FRAME_COLUMNS;
    } else if (plan->next_name) {
        next = sentence_of("  then %.*s: %s", CLIP(plan->next_name, 20), plan->next_steps.text);
        if (width + draw_width(next.text) > row.width)
            next = sentence_of("  then %.*s", CLIP(plan->next_name, 20));
    }
    if (centred)
        row = rect_after(row, max_int(0, (row.width - width - draw_width(next.text)) / 2));

    struct rect present = {0};
    for (int i = first; i < end; i++) {
        row =
            rect_after(row, draw_text(ui, row, style, "%s[", i > first ? glyph(ui, "─", "-") : ""));
        const bool is_now = i == plan->done;
        const int used =
            draw_text(ui, row, is_now ? STYLE_STRONG : style, "%s", step_text(ui, plan, i).text);
        if (is_now)
            present = rect_left(row, used);
        row = rect_after(row, used);
        row = rect_after(row, draw_text(ui, row, style, "]"));
    }
    if (draw_width(next.text) <= row.width)
        draw_text(ui, row, style, "%s", next.text);
    return present;
}

void band_draw(const struct ui *ui, struct rect area, const struct band *band)
{
    const bool loud = band->kind != BAND_QUIET;
    const int slab = (int)looks[band->kind].style | STYLE_INVERSE;
    const int usual = loud && !ui->painted ? slab : STYLE_PLAIN,
              strong = loud && !ui->painted ? slab : STYLE_STRONG;
    const char *const *mark = looks[band->kind].mark;
    struct rect row = rect_inset(rect_row(area, (area.height - 1) / 2), 1, 0);
    draw_fill(ui, area, usual, " ");
    if (!loud && !ui->painted)
        draw_fill(ui, rect_row(area, 0), STYLE_FAINT, glyph(ui, "▀", "="));

    const int needed = draw_width(band->headline.text) + draw_width(band->detail.text) + 8;
    if (band->aside && needed + draw_width(band->aside) <= row.width)
        draw_aligned(ui, rect_after(row, 1), ALIGN_RIGHT, usual, " %s", band->aside);
    const bool is_thick = area.height > 2;
    const struct rect below = rect_row(row, 1);
    if (is_thick)
        row = rect_after(row, max_int(0, (row.width - needed) / 2));
    if (band->headline.text[0])
        row = rect_after(row, draw_text(ui, row, strong, "%s%s  ", glyph(ui, mark[0], mark[1]),
                                        band->headline.text));
    if (band->detail.text[0] && draw_width(band->detail.text) <= row.width)
        draw_text(ui, row, usual, "%s ", band->detail.text);
    struct rect present = {0};
    if (band->sign && band->sign->plan.name)
        present = draw_plan(ui, below, &band->sign->plan, usual, is_thick);
    else if (band->sign && draw_width(band->sign->note.text) <= below.width)
        draw_aligned(ui, below, is_thick ? ALIGN_CENTRE : ALIGN_LEFT, usual, "%s",
                     band->sign->note.text);
    paint_behind(ui, area, looks[band->kind].behind);
    paint_letters(ui, area, looks[band->kind].letters);
    paint_behind(ui, present, looks[band->kind].letters);
    paint_letters(ui, present, looks[band->kind].behind);
}
