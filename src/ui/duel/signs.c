#include "ui/duel/signs.h"

enum { PLACARD_ROWS = 3, WIDEST_PLACARD = 32, FRAMES_A_LETTER = 3 };

/* A solid slab is to be trusted, and one with a broken edge is not. */
static void draw_placard(const struct ui *ui, struct rect area, const struct sign *sign)
{
    static const struct {
        int style;
        const char *top[2], *bottom[2]; /* in Unicode and in ASCII */
    } looks[] = {
        [SIGN_SURE] = {STYLE_ENERGY, {"▄", "="}, {"▀", "="}},
        [SIGN_DOUBTFUL] = {STYLE_HEX, {"?", "?"}, {"?", "?"}},
        [SIGN_EXPECTS] = {STYLE_GUARD, {"▄", "-"}, {"▀", "-"}},
    };
    const int style = looks[sign->kind].style;
    const char *const *top = looks[sign->kind].top, *const *bottom = looks[sign->kind].bottom;
    draw_fill(ui, rect_row(area, 0), style, glyph(ui, top[0], top[1]));
    draw_fill(ui, rect_row(area, 1), style | STYLE_INVERSE, " ");
    draw_aligned(ui, rect_row(area, 1), ALIGN_CENTRE, style | STYLE_INVERSE, "%s", sign->headline);
    draw_fill(ui, rect_row(area, 2), style, glyph(ui, bottom[0], bottom[1]));
    draw_aligned(ui, rect_row(area, PLACARD_ROWS), ALIGN_CENTRE, STYLE_PLAIN, "%s", sign->detail);
}

void signs_draw_tells(const struct ui *ui, struct stage_room room, const struct sign sign[SEATS])
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct rect area = room.between;
        if (sign[!seat].kind != SIGN_NOTHING || seat == 0) {
            area.width = (area.width - 1) / 2;
            area.x += seat * (room.between.width - area.width);
        }
        area = rect_centred(area, WIDEST_PLACARD, area.height);
        if (sign[seat].kind == SIGN_QUIET) {
            draw_aligned(ui, rect_row(area, 1), ALIGN_CENTRE, STYLE_PLAIN, "%s",
                         sign[seat].headline);
            draw_aligned(ui, rect_row(area, 2), ALIGN_CENTRE, STYLE_FAINT, "%s", sign[seat].detail);
        } else if (sign[seat].kind != SIGN_NOTHING) {
            draw_placard(ui, area, &sign[seat]);
        }
    }
}

void signs_draw_meters(const struct ui *ui, struct stage_room room, const struct sign sign[SEATS])
{
    for (int seat = 0; seat < SEATS; seat++) {
        const struct tell *tell = &sign[seat].tell;
        if (tell->meter == NO_METER)
            continue;
        const enum align align = seat ? ALIGN_RIGHT : ALIGN_LEFT;
        char pips[32] = "";
        for (int i = 0; i < METER_MOST; i++)
            TEXT_APPEND(pips, "%s", i < tell->meter ? glyph(ui, "■", "#") : glyph(ui, "□", "."));
        draw_aligned(ui, rect_row(room.behind[seat], 1), align, STYLE_PLAIN, "wariness");
        draw_aligned(ui, rect_row(room.behind[seat], 2), align, STYLE_HEX, "%s %d/%d", pips,
                     tell->meter, METER_MOST);
        if (tell->wary)
            draw_aligned(ui, rect_row(room.behind[seat], 3), align, STYLE_HEX | STYLE_INVERSE,
                         "  WARY  ");
    }
}

void signs_draw_feint(const struct ui *ui, struct stage_room room, int frame)
{
    enum { LETTER_COLUMNS = 5 };
    /* By letter, Unicode or ASCII, and row. */
    static const char *const letters[][2][PLACARD_ROWS] = {
        {{"█▀▀▀", "█▀▀", "▀"}, {" ___", "|__", "|"}},
        {{"█▀▀▀", "█▀▀", "▀▀▀▀"}, {" ___", "|__", "|___"}},
        {{"▀█▀", " █", "▀▀▀"}, {"___", " |", "_|_"}},
        {{"█▄ █", "█ ▀█", "▀  ▀"}, {"", "|\\ |", "| \\|"}},
        {{"▀▀█▀▀", "  █", "  ▀"}, {"_____", "  |", "  |"}},
        {{"  █", "  ▀", "  ▀"}, {"  |", "  |", "  o"}},
    };
    static const int styles[] = {STYLE_KEY, STYLE_MINE, STYLE_HEALTH};
    const struct rect area = room.between,
                      word = rect_centred(area, COUNT_OF(letters) * LETTER_COLUMNS, area.height);
    const int spelled = min_int(1 + frame / FRAMES_A_LETTER, COUNT_OF(letters));
    for (int i = 0; i < spelled; i++)
        for (int row = 0; row < PLACARD_ROWS; row++)
            draw_text(ui, rect_after(rect_row(word, 1 + row), i * LETTER_COLUMNS),
                      styles[(i + frame / 4) % COUNT_OF(styles)], "%s",
                      letters[i][!ui->unicode][row]);
    for (int x = frame / 2 % 4; spelled == COUNT_OF(letters) && x < area.width; x += 4)
        draw_text(ui, rect_after(area, x), STYLE_ENERGY, "*");
}
