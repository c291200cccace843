/* The animation as it is drawn: missiles, bursts, and the numbers and words that blows throw up. */
#include "ui/skirmish/display.h"

static const struct {
    const char *word, *brief, *ascii; /* where there is no number */
    struct pen landing, hanging;
} splash_looks[] = {
    [SPLASH_HARM] = {.landing = {STYLE_HARM | STYLE_INVERSE, {231, 231}, {196, 196}, true},
                     {STYLE_HARM, {210, 160}, .bold = true}},
    [SPLASH_HEAL] = {.landing = {STYLE_HEALTH | STYLE_INVERSE, {16, 16}, {120, 120}, true},
                     {STYLE_HEALTH, {120, 28}, .bold = true}},
    [SPLASH_PARRY] = {"parry",
                      "][",
                      "][",
                      {STYLE_GUARD | STYLE_INVERSE, {16, 16}, {159, 123}, true},
                      {STYLE_GUARD, {159, 30}, .bold = true}},
    [SPLASH_STUN] = {"stun",
                     "zZ",
                     "zZ",
                     {STYLE_ENERGY | STYLE_INVERSE, {16, 16}, {226, 226}, true},
                     {STYLE_ENERGY, {226, 136}, .bold = true}},
    [SPLASH_WEAK] = {"weak",
                     "↓↓",
                     "vv",
                     {STYLE_HEX | STYLE_INVERSE, {231, 231}, {129, 129}, true},
                     {STYLE_HEX, {177, 91}, .bold = true}},
    [SPLASH_FALL] = {"†",
                     "><",
                     "><",
                     {STYLE_STRONG | STYLE_INVERSE, {160, 231}, {231, 88}, true},
                     {STYLE_STRONG, {231, 88}, .bold = true}},
};

/* Centred on a tile, and moved in from the edge of the map if it would cross it. */
static void write_on(const struct ui *ui, const struct display *display, struct rect tile,
                     struct pen pen, const char *text)
{
    const struct rect map = display->map_area;
    const int width = draw_width(text);
    const int x = clamp_int(tile.x + (tile.width - width) / 2, map.x, map.x + map.width - width);
    pen_write(ui, (struct rect){x, tile.y + tile.height - 1, width, tile.height > 0}, pen, text);
}

static void flood(const struct ui *ui, struct rect tile, struct pen pen, const char *grain)
{
    for (int y = 0; y < tile.height; y++)
        for (int x = 0; x < tile.width; x++)
            pen_write(ui, rect_after(rect_row(tile, y), x), pen, grain);
}

static struct sentence splash_text(const struct ui *ui, const struct splash *splash, int columns)
{
    if (splash->kind == SPLASH_HARM || splash->kind == SPLASH_HEAL)
        return sentence_of("%c%d", splash->kind == SPLASH_HEAL ? '+' : '-', splash->amount);
    if (splash->age > 0 && splash->kind == SPLASH_FALL)
        return sentence_of("%s", glyph(ui, "†", "><"));
    if (splash->age > 0 && columns > 2)
        return sentence_of("%s", splash_looks[splash->kind].word);
    return sentence_of(
        "%s", glyph(ui, splash_looks[splash->kind].brief, splash_looks[splash->kind].ascii));
}

/* Side by side, two numbers would read as one, so the later has the place. */
static bool is_crowded_out(const struct animation *animation, int index)
{
    const struct cell at = animation->splashes[index].hangs_at;
    for (int i = index + 1; i < animation->count; i++) {
        const struct splash *later = &animation->splashes[i];
        if (later->age > 0 && later->hangs_at.y == at.y && cell_within(later->hangs_at, at, 1))
            return true;
    }
    return false;
}

void display_hanging_draw(const struct ui *ui, const struct display *display)
{
    for (int i = 0; i < display->animation.count; i++) {
        const struct splash *splash = &display->animation.splashes[i];
        if (splash->age > 0 && display_map_unit_at(display, splash->hangs_at) == NOBODY &&
            !is_crowded_out(&display->animation, i))
            write_on(ui, display, display_map_tile(display, splash->hangs_at),
                     splash_looks[splash->kind].hanging,
                     splash_text(ui, splash, display->scale.columns).text);
    }
}

/* In a press there is nowhere for a splash to hang, and it stays where it landed for a while. */
static void draw_landings(const struct ui *ui, const struct display *display)
{
    const struct animation *animation = &display->animation;
    for (int i = 0; animation->motion != MOTION_NONE && i < animation->count; i++) {
        struct splash splash = animation->splashes[i];
        const struct rect tile = display_map_tile(display, splash.at);
        if (splash.age > (cell_same(splash.at, splash.hangs_at) ? SPLASH_MILLISECONDS / 3 : 0))
            continue;
        splash.age = 0;
        flood(ui, tile, splash_looks[splash.kind].landing, " ");
        write_on(ui, display, tile, splash_looks[splash.kind].landing,
                 splash_text(ui, &splash, tile.width).text);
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
    const struct pen pen = event->verb == VERB_HEAL     ? splash_looks[SPLASH_HEAL].hanging
                           : event->verb == VERB_DEBUFF ? splash_looks[SPLASH_WEAK].hanging
                           : event->verb == VERB_ATTACK ? splash_looks[SPLASH_FALL].hanging
                                                        : splash_looks[SPLASH_STUN].hanging;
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

/* A white heart, then fire to the edge of the blast. */
static void draw_burst(const struct ui *ui, const struct display *display)
{
    static const struct pen heats[] = {
        {STYLE_STRONG | STYLE_INVERSE, {226, 226}, .paper = {231, 231}},
        {STYLE_ENERGY | STYLE_INVERSE, {202, 202}, .paper = {226, 226}},
        {STYLE_HARM | STYLE_INVERSE, {220, 220}, .paper = {202, 202}}};
    const struct animation *animation = &display->animation;
    const struct cell heart = animation->event->to;
    const struct area blast = area_around(heart, animation->part > 0 ? BLAST_RADIUS : 0);
    for (int y = blast.y; y < blast.y + blast.height; y++) {
        for (int x = blast.x; x < blast.x + blast.width; x++) {
            const struct cell cell = {x, y};
            const int heat = animation->part - cell_same(cell, heart);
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
