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
        return (struct band){BAND_QUIET, {"No tell"}, {"it keeps no chains"}, NULL};
    if (sign->kind == SIGN_SURE && sign->tell.action == ACTION_ATTACK)
        TEXT_APPEND(band.headline.text, " for %d", duel_damage(fighter));
    return band;
}

void band_draw(const struct ui *ui, struct rect area, const struct band *band)
{
    const bool loud = band->kind != BAND_QUIET;
    const int slab = (int)looks[band->kind].style | STYLE_INVERSE;
    const int usual = loud && !ui->painted ? slab : STYLE_PLAIN,
              strong = loud && !ui->painted ? slab : STYLE_STRONG;
    const char *const *mark = looks[band->kind].mark;
    struct rect row = rect_inset(rect_row(area, area.height / 2), 1, 0);
    draw_fill(ui, area, usual, " ");
    if (!loud && !ui->painted)
        draw_fill(ui, rect_row(area, 0), STYLE_FAINT, glyph(ui, "▀", "="));

    const int needed = draw_width(band->headline.text) + draw_width(band->detail.text) + 8;
    if (band->aside && needed + draw_width(band->aside) <= row.width)
        draw_aligned(ui, rect_after(row, 1), ALIGN_RIGHT, usual, " %s", band->aside);
    if (area.height > 1)
        row = rect_after(row, max_int(0, (row.width - needed) / 2));
    if (band->headline.text[0])
        row = rect_after(row, draw_text(ui, row, strong, "%s%s  ", glyph(ui, mark[0], mark[1]),
                                        band->headline.text));
    if (band->detail.text[0] && draw_width(band->detail.text) <= row.width)
        draw_text(ui, row, usual, "%s ", band->detail.text);
    paint_behind(ui, area, looks[band->kind].behind);
    paint_letters(ui, area, looks[band->kind].letters);
}
