
#include "ui/skirmish/map/tiles.h"

enum { ROW_BYTES = 32 };

/* Smoke or a blast, which hides the ground. */
struct cloud {
    char plain;
    struct pen pen;
};

static const struct shade CHEQUER = {235, 230};

static const struct pen posts[] = {
    [POST_OPEN] = {STYLE_ENERGY, {143, 100}, .paper = {58, 222}},
    [POST_FIRST_SIDE] = {STYLE_GUARD, {110, 61}, .paper = {60, 189}},
    [POST_SECOND_SIDE] = {STYLE_THEIRS, {180, 130}, .paper = {94, 180}}};

static const struct pen REACH = {STYLE_GUARD, {37, 30}, .paper = {23, 158}},
                        THREAT = {STYLE_THEIRS, {88, 217}, .paper = {52, 224}},
                        REACH_IN_THREAT = {STYLE_ENERGY, {133, 133}, .paper = {53, 183}},
                        AIMED_AT = {STYLE_KEY | STYLE_INVERSE, {186, 136}, .paper = {100, 227}};

static const struct cloud SMOKE = {'%', {STYLE_PLAIN, {250, 244}, .paper = {240, 253}}},
                          BLAST = {'&', {STYLE_HARM, {202, 196}, .paper = {88, 216}}};

struct pen tile_post_pen(enum post_owner post)
{
    return (struct pen){posts[post].style, .ink = posts[post].ink};
}

static unsigned hash_position(int x, int y)
{
    const unsigned mixed = (unsigned)x * 374761393U + (unsigned)y * 668265263U;
    return ((mixed ^ mixed >> 13) * 1274126177U) >> 16;
}

/* Reach is dots and threat is crosses, so that colour is not needed. */
static const char *bare_symbol(const struct ground *ground, struct rect tile, struct cell spot)
{
    const int middle = tile.height > 1 || tile.width > 2;
    if (spot.y != tile.height - 1 || spot.x != middle)
        return " ";
    return ground->threatened ? "×" : ground->in_reach ? "•" : ground->fogged ? " " : "·";
}

static bool is_bare(const struct ground *ground)
{
    return !ground->terrain->look.texture[0];
}

/* Picks a character by position, so that the ground never shimmers. */
static void add_texture(char row[ROW_BYTES], const char *texture, struct cell place)
{
    unsigned count = 0;
    for (const char *at = texture; *at; at += text_character_size(at))
        count++;
    for (unsigned skip = hash_position(place.x, place.y) % (count ? count : 1); skip > 0; skip--)
        texture += text_character_size(texture);
    const bool fits = *texture != '.' && columns_fitting_bytes(texture, 1) > 0;
    text_append(row, ROW_BYTES, "%.*s", CLIP(fits ? texture : " ", 1));
}

static void add_painted(char row[ROW_BYTES], const struct ground *ground, struct rect tile,
                        struct cell spot)
{
    if (ground->in_blast || ground->smoky)
        text_append(row, ROW_BYTES, "░");
    else if (is_bare(ground))
        text_append(row, ROW_BYTES, "%s", bare_symbol(ground, tile, spot));
    else if (ground->has_face && spot.y == tile.height - 1)
        text_append(row, ROW_BYTES, "%s", tile.height > 1 ? "▆" : "▃");
    else
        add_texture(
            row, ground->terrain->look.texture,
            (struct cell){ground->at.x * tile.width + spot.x, ground->at.y * tile.height + spot.y});
}

/* Without paint: an overlay replaces bare ground, but other terrain keeps its second column. */
static char plain_sign(const struct ground *ground, struct rect tile, struct cell spot)
{
    if (ground->in_blast || ground->smoky)
        return (ground->in_blast ? BLAST : SMOKE).plain;
    const struct rect letter = tile_letter_area((struct rect){0, 0, tile.width, tile.height});
    const int column = spot.y == letter.y ? spot.x - letter.x : -1;
    if (column == 0 && (ground->in_reach || ground->threatened))
        return ground->in_reach ? ':' : '-';
    if (column == 1 && ground->in_reach && ground->threatened)
        return '-';
    if (!is_bare(ground))
        return ground->terrain->sign;
    if (ground->post)
        return '"';
    return column == 0 && !ground->fogged ? '.' : ' ';
}

static struct pen ground_pen(const struct ground *ground, struct rect tile)
{
    static const int styles[] = {
        [TINT_GREY] = STYLE_FAINT, [TINT_GREEN] = STYLE_HEALTH, [TINT_BLUE] = STYLE_GUARD};
    const struct terrain_look *look = &ground->terrain->look;
    if (ground->aimed_at)
        return AIMED_AT;
    if (ground->in_blast)
        return BLAST.pen;
    if (ground->in_reach)
        return ground->threatened ? REACH_IN_THREAT : REACH;
    if (ground->threatened)
        return THREAT;
    if (ground->smoky)
        return SMOKE.pen;
    if (ground->post)
        return posts[ground->post];
    if (ground->fogged)
        return (struct pen){STYLE_FAINT, shade_of(look->fog_ink),
                            .paper = shade_of(look->fog_paper)};
    struct pen pen = {styles[look->tint], shade_of(look->ink), .paper = shade_of(look->paper)};
    /* A change of colour costs some twenty bytes, so only large tiles are chequered. */
    if (is_bare(ground) && tile.width > 2 && (ground->at.x + ground->at.y) % 2)
        pen.paper = CHEQUER;
    return pen;
}

void tile_ground(const struct ui *ui, struct rect tile, const struct ground *ground)
{
    const struct pen pen = ground_pen(ground, tile);
    for (int y = 0; y < tile.height; y++) {
        char row[ROW_BYTES] = "";
        for (struct cell spot = {0, y}; spot.x < tile.width; spot.x++) {
            if (ui->painted)
                add_painted(row, ground, tile, spot);
            else
                row[spot.x] = plain_sign(ground, tile, spot);
        }
        pen_write(ui, rect_row(tile, y), pen, row);
    }
}

static struct rect middle_of(struct rect tile)
{
    return rect_row(rect_after(tile, tile.width > 2), tile.height - 1);
}

static void draw_brackets(const struct ui *ui, struct rect tile, struct pen pen, const char *left,
                          const char *right)
{
    const struct rect row = rect_row(tile, tile.height - 1);
    pen_write(ui, row, pen, left);
    if (tile.width > 1)
        pen_write(ui, rect_after(row, min_int(tile.width, 3) - 1), pen, right);
}

void tile_decal(const struct ui *ui, struct rect tile, enum decal decal)
{
    static const struct {
        const char *unicode, *ascii, *closing;
        struct pen pen;
    } decals[] = {
        [DECAL_FALLEN] = {"†", "_", NULL, {STYLE_FAINT, .ink = {244, 244}}},
        [DECAL_FLAG] = {"⚑", "\"", NULL, {STYLE_ENERGY, .ink = {229, 94}}},
        [DECAL_POT] = {"●", "&", NULL, {STYLE_HARM, .ink = {226, 124}}},
        [DECAL_STEP] = {"●", "*", NULL, {STYLE_KEY, .ink = {227, 94}}},
        [DECAL_SLOT] = {"(", "(", ")", {STYLE_GUARD, .ink = {117, 25}}},
        [DECAL_ANCHOR] = {"<", "<", ">", {STYLE_GUARD, .ink = {117, 25}}},
        [DECAL_CURSOR] = {"[", "[", "]", {STYLE_KEY, {226, 16}, .bold = true}},
    };
    const char *text = glyph(ui, decals[decal].unicode, decals[decal].ascii);
    if (decals[decal].closing)
        draw_brackets(ui, tile, decals[decal].pen, text, decals[decal].closing);
    else
        pen_write(ui, middle_of(tile), decals[decal].pen, text);
}

void tile_vehicle(const struct ui *ui, struct rect tile, char sign)
{
    pen_write(ui, tile_letter_area(tile), (struct pen){STYLE_PLAIN, {187, 58}, .paper = {239, 187}},
              (char[]){'=', sign, '\0'});
}

void tile_last_seen(const struct ui *ui, struct rect tile, char sign)
{
    pen_write(ui, tile_letter_area(tile), (struct pen){STYLE_FAINT, .ink = {137, 130}},
              (char[]){sign, '?', '\0'});
}

/* The ASCII arrows differ from the badges of a guard. */
const char *tile_arrow(const struct ui *ui, enum direction way)
{
    static const char *const arrows[][2] = {{"↑", "|"}, {"↗", "/"}, {"→", "}"}, {"↘", "\\"},
                                            {"↓", "|"}, {"↙", "/"}, {"←", "{"}, {"↖", "\\"}};
    return glyph(ui, arrows[way][0], arrows[way][1]);
}

void tile_tell_line(const struct ui *ui, struct rect tile, int side, enum direction way,
                    bool is_head)
{
    static const char *const lines[][2] = {{"│", "|"}, {"╱", "/"}, {"─", "="}, {"╲", "\\"}};
    static const struct pen pens[] = {{STYLE_MINE, {159, 19}, .bold = true},
                                      {STYLE_HARM, {223, 124}, .bold = true}};
    const char *line = glyph(ui, lines[way % 4][0], lines[way % 4][1]);
    const struct cell step = cell_step((struct cell){0, 0}, way);
    const struct rect middle = middle_of(tile);
    struct rect head = middle;
    if (step.y == 0) {
        for (int x = 0; x < tile.width; x++)
            pen_write(ui, rect_after(rect_row(tile, tile.height - 1), x), pens[side], line);
        head.x = step.x > 0 ? tile.x + tile.width - 1 : tile.x;
    } else {
        for (int y = 0; y < tile.height; y++) {
            const int lean = (y - (tile.height - 1)) * step.x * step.y;
            const struct rect spot = {middle.x + lean, tile.y + y, 1, 1};
            pen_write(ui, spot, pens[side], line);
            head = y == 0 || step.y > 0 ? spot : head;
        }
    }
    if (is_head)
        pen_write(ui, head, pens[side], tile_arrow(ui, way));
}
