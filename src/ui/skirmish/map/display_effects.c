/* Drawing the animation: missiles, bursts and popups. */
#include "ui/skirmish/display.h"

static const struct {
    const char *word, *brief, *ascii; /* for popups with no number */
    struct pen landing, floating;
} popup_looks[] = {
    [POPUP_HARM] = {.landing = {STYLE_HARM | STYLE_INVERSE, {231, 231}, {196, 196}, true},
                    {STYLE_HARM, {210, 160}, .bold = true}},
    [POPUP_HEAL] = {.landing = {STYLE_HEALTH | STYLE_INVERSE, {16, 16}, {120, 120}, true},
                    {STYLE_HEALTH, {120, 28}, .bold = true}},
    [POPUP_PARRY] = {"parry",
                     "][",
                     "][",
                     {STYLE_GUARD | STYLE_INVERSE, {16, 16}, {159, 123}, true},
                     {STYLE_GUARD, {159, 30}, .bold = true}},
    [POPUP_STUN] = {"stun",
                    "zZ",
                    "zZ",
                    {STYLE_ENERGY | STYLE_INVERSE, {16, 16}, {226, 226}, true},
                    {STYLE_ENERGY, {226, 136}, .bold = true}},
    [POPUP_WEAK] = {"weak",
                    "↓↓",
                    "vv",
                    {STYLE_MAGIC | STYLE_INVERSE, {231, 231}, {129, 129}, true},
                    {STYLE_MAGIC, {177, 91}, .bold = true}},
    [POPUP_FALL] = {"†",
                    "><",
                    "><",
                    {STYLE_STRONG | STYLE_INVERSE, {160, 231}, {231, 88}, true},
                    {STYLE_STRONG, {231, 88}, .bold = true}},
};

/* Writes text centred on a tile, but moved inward if it would cross the edge of the map. */
static void write_on(const struct ui *ui, const struct display *display, struct rect tile,
                     struct pen pen, const char *text)
{
    const struct rect map = display->map_area;
    const int width = draw_width(text);
    const int x = clamp_int(tile.x + (tile.width - width) / 2, map.x, map.x + map.width - width);
    pen_write(ui, (struct rect){x, tile.y + tile.height - 1, width, tile.height > 0}, pen, text);
}

static void flood(const struct ui *ui, struct rect tile, struct pen pen, const char *symbol)
{
    for (int y = 0; y < tile.height; y++)
        for (int x = 0; x < tile.width; x++)
            pen_write(ui, rect_after(rect_row(tile, y), x), pen, symbol);
}

static struct sentence popup_text(const struct ui *ui, const struct popup *popup, int columns)
{
    if (popup->kind == POPUP_HARM || popup->kind == POPUP_HEAL)
        return sentence_of("%c%d", popup->kind == POPUP_HEAL ? '+' : '-', popup->amount);
    if (popup->age > 0 && popup->kind == POPUP_FALL)
        return sentence_of("%s", glyph(ui, "†", "><"));
    if (popup->age > 0 && columns > 2)
        return sentence_of("%s", popup_looks[popup->kind].word);
    return sentence_of("%s",
                       glyph(ui, popup_looks[popup->kind].brief, popup_looks[popup->kind].ascii));
}

/* Two numbers side by side would read as one, so the later hides the earlier. */
static bool is_crowded_out(const struct animation *animation, int index)
{
    const struct cell at = animation->popups[index].floats_at;
    for (int i = index + 1; i < animation->count; i++) {
        const struct popup *later = &animation->popups[i];
        if (later->age > 0 && later->floats_at.y == at.y && cell_within(later->floats_at, at, 1))
            return true;
    }
    return false;
}

void display_popups_draw(const struct ui *ui, const struct display *display)
{
    for (int i = 0; display->scale.rows > 1 && i < display->animation.count; i++) {
        const struct popup *popup = &display->animation.popups[i];
        if (popup->age > 0 && display_map_unit_at(display, popup->floats_at) == NOBODY &&
            !is_crowded_out(&display->animation, i))
            write_on(ui, display, display_map_tile(display, popup->floats_at),
                     popup_looks[popup->kind].floating,
                     popup_text(ui, popup, display->scale.columns).text);
    }
}

void display_blows_draw(const struct ui *ui, struct rect row, const struct display *display)
{
    enum { TOKEN = 2, WIDEST = TOKEN + sizeof " parry" - 1, GAP = 2 };
    const struct animation *animation = &display->animation;
    for (int i = animation->count - 1; display->scale.rows == 1 && i >= 0 && row.width >= WIDEST;
         i--) {
        struct popup popup = animation->popups[i];
        struct token token = display_token(display, popup.unit);
        token.highlight = HIGHLIGHT_NONE;
        tile_token(ui, rect_left(row, popup.kind == POPUP_FALL ? 1 : TOKEN), &token);
        row = rect_after(row, TOKEN + 1);
        popup.age = 1;
        const struct sentence text =
            popup.kind == POPUP_FALL ? sentence_of("falls") : popup_text(ui, &popup, WIDEST);
        pen_write(ui, row, popup_looks[popup.kind].floating, text.text);
        row = rect_after(row, draw_width(text.text) + GAP);
    }
}

/* Colours the letter of a unit that has just been struck, and leaves the rest of it to be read. */
static void flash(const struct ui *ui, const struct display *display, const struct popup *popup)
{
    const struct rect tile = display_map_tile(display, popup->at);
    if (popup->age <= POPUP_MILLISECONDS / 3 &&
        display_map_unit_at(display, popup->at) == popup->unit)
        pen_write(ui, rect_left(tile, min_int(tile.width, 1)), popup_looks[popup->kind].landing,
                  (char[]){display_token(display, popup->unit).sign, '\0'});
}

/* In a crowd a popup has nowhere to float, so it stays on its cell for a while. */
static void draw_landings(const struct ui *ui, const struct display *display)
{
    const struct animation *animation = &display->animation;
    for (int i = 0; animation->motion != MOTION_NONE && i < animation->count; i++) {
        struct popup popup = animation->popups[i];
        const struct rect tile = display_map_tile(display, popup.at);
        if (display->scale.rows == 1 &&
            (popup.kind != POPUP_FALL || display_map_unit_at(display, popup.at) != NOBODY)) {
            flash(ui, display, &popup);
            continue;
        }
        if (popup.age > (cell_same(popup.at, popup.floats_at) ? POPUP_MILLISECONDS / 3 : 0))
            continue;
        popup.age = 0;
        flood(ui, tile, popup_looks[popup.kind].landing, " ");
        write_on(ui, display, tile, popup_looks[popup.kind].landing,
                 popup_text(ui, &popup, tile.width).text);
    }
}

static int between(int from, int to, int part, int parts)
{
    return from + (to - from) * part / parts;
}

static void draw_missile(const struct ui *ui, const struct display *display)
{
    enum { TRAIL = 3, FINE = 4 };
    const struct animation *animation = &display->animation;
    const struct event *event = animation->event;
    const struct rect from = display_map_place(display, event->from),
                      to = display_map_place(display, event->to);
    const struct pen pen = event->verb == VERB_HEAL     ? popup_looks[POPUP_HEAL].floating
                           : event->verb == VERB_DEBUFF ? popup_looks[POPUP_WEAK].floating
                           : event->verb == VERB_ATTACK ? popup_looks[POPUP_FALL].floating
                                                        : popup_looks[POPUP_STUN].floating;
    const char *head = event->verb == VERB_ATTACK
                           ? tile_arrow(ui, direction_towards(event->from, event->to))
                       : event->verb == VERB_HEAL ? "+"
                                                  : glyph(ui, "●", "*");
    for (int behind = TRAIL; behind >= 0; behind--) {
        const int part = FINE * animation->part - behind, parts = FINE * animation->parts;
        const struct rect spot = {between(from.x, to.x, part, parts) + from.width / 2,
                                  between(from.y, to.y, part, parts) + from.height - 1, 1, 1};
        if (rect_holds(display->map_area, spot.x, spot.y))
            pen_write(ui, spot, pen, behind ? glyph(ui, "·", ".") : head);
    }
}

/* Draws a white centre, and then fire out to the edge of the blast. */
static void draw_burst(const struct ui *ui, const struct display *display)
{
    static const struct pen heats[] = {
        {STYLE_STRONG | STYLE_INVERSE, {226, 226}, .paper = {231, 231}},
        {STYLE_ENERGY | STYLE_INVERSE, {202, 202}, .paper = {226, 226}},
        {STYLE_HARM | STYLE_INVERSE, {220, 220}, .paper = {202, 202}}};
    const struct animation *animation = &display->animation;
    const struct cell centre = animation->event->to;
    const struct area blast = area_around(centre, animation->part > 0 ? BLAST_RADIUS : 0);
    for (int y = blast.y; y < blast.y + blast.height; y++) {
        for (int x = blast.x; x < blast.x + blast.width; x++) {
            const struct cell cell = {x, y};
            const int heat = animation->part - cell_same(cell, centre);
            flood(ui, display_map_tile(display, cell),
                  heats[clamp_int(heat, 0, COUNT_OF(heats) - 1)], ui->painted ? "░" : "*");
        }
    }
}

void display_effects_draw(const struct ui *ui, const struct display *display)
{
    if (display->animation.motion == MOTION_FLIGHT)
        draw_missile(ui, display);
    if (display->animation.motion == MOTION_BURST)
        draw_burst(ui, display);
    draw_landings(ui, display);
}
