/* A unit: its letter, its health, and as many of its badges as the tile has room for. */
#include "ui/skirmish/map/tiles.h"

static const struct token_palette {
    struct shade letter, body, edge; /* the edge separates it from the next unit */
    struct shade bar, behind_bar;
} palettes[] = {{{231, 231}, {26, 26}, {17, 153}, {39, 75}, {17, 18}},
                {{16, 16}, {215, 214}, {94, 130}, {208, 202}, {236, 223}}},
  actor_palettes[] = {{{19, 231}, {231, 16}, {244, 244}, {33, 255}, {231, 16}},
                      {{88, 214}, {231, 16}, {244, 244}, {202, 214}, {231, 16}}};

static const struct shade BLACK = {16, 16}, WHITE = {231, 231}, ALARM = {160, 160},
                          GOLD = {226, 226};

static const struct shade health_shades[] = {
    [HEALTH_GOOD] = {77, 34}, [HEALTH_HURT] = {220, 178}, [HEALTH_DYING] = {196, 196}};

static struct token_palette palette_of(const struct token *token)
{
    struct token_palette palette =
        (token->highlight == HIGHLIGHT_ACTOR ? actor_palettes : palettes)[token->side];
    if (token->highlight == HIGHLIGHT_CURSOR || token->highlight == HIGHLIGHT_CHOICE) {
        palette.letter = BLACK;
        palette.body = token->highlight == HIGHLIGHT_CURSOR ? GOLD
                       : token->side                        ? (struct shade){223, 223}
                                                            : (struct shade){117, 117};
    }
    return palette;
}

/* Without paint, only enemies and the acting unit are in inverse video. */
static int style_of(const struct token *token)
{
    if (token->highlight == HIGHLIGHT_ACTOR)
        return STYLE_STRONG | STYLE_INVERSE;
    const int style = token->highlight != HIGHLIGHT_NONE ? STYLE_KEY : style_of_side(token->side);
    return style | (token->side ? STYLE_INVERSE : 0);
}

static struct pen body_pen(const struct token *token)
{
    const struct token_palette palette = palette_of(token);
    return (struct pen){style_of(token), palette.letter, palette.body, true};
}

/* Returns the unit's health on a scale from 1 to `steps`. */
static int health_in(const struct token *token, int steps)
{
    return clamp_int((token->hp * steps + token->max_hp - 1) / max_int(token->max_hp, 1), 1, steps);
}

/* Returns the unit's first badge at or after `badge`, or BADGES. */
static enum badge next_badge(const struct token *token, enum badge badge)
{
    while (badge < BADGES && !token->has[badge])
        badge++;
    return badge;
}

static const char *badge_text(const struct ui *ui, const struct token *token, enum badge badge)
{
    static const char *const guards[][2] = {{"▲", "^"}, {"◥", ">"}, {"▶", ">"}, {"◢", ">"},
                                            {"▼", "v"}, {"◣", "<"}, {"◀", "<"}, {"◤", "<"}};
    switch (badge) {
    case BADGE_BLAST:
        return ui->painted ? "▒" : "&";
    case BADGE_TELL:
        return tile_arrow(ui, token->tells_towards);
    case BADGE_TARGET:
        return "!";
    case BADGE_STUN:
        return "z";
    case BADGE_GUARD:
        return glyph(ui, guards[token->facing][0], guards[token->facing][1]);
    case BADGE_CHARGE:
        return "*";
    default:
        return " ";
    }
}

static void draw_badge(const struct ui *ui, struct rect spot, const struct token *token,
                       enum badge badge)
{
    struct pen pen = body_pen(token);
    if (badge == BADGE_TELL || badge == BADGE_TARGET)
        pen = (struct pen){STYLE_HARM | STYLE_INVERSE, WHITE, ALARM, true};
    else if (badge == BADGE_BLAST)
        pen = (struct pen){STYLE_HARM, GOLD, .paper = ALARM};
    pen_write(ui, spot, pen, badge_text(ui, token, badge));
}

static void draw_squad(const struct ui *ui, struct rect spot, const struct token *token)
{
    struct pen pen = body_pen(token);
    pen.bold = token->shows_squad;
    if (token->highlight == HIGHLIGHT_NONE && !token->shows_squad)
        pen.ink = (struct shade){117, 153};
    pen_write(ui, spot, pen, (char[]){(char)(token->squad ? token->squad : ' '), '\0'});
}

/* Draws health in one character: a bar, dotted if a narrow tile is charged; or tenths, without
 * paint. */
static void draw_vertical_health(const struct ui *ui, struct rect spot, const struct token *token,
                                 bool is_wide)
{
    const bool charged = !is_wide && token->has[BADGE_CHARGE];
    static const char *const bars[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    static const char *const sparks[] = {"⣀", "⣤", "⣶", "⣿"};
    const struct token_palette palette = palette_of(token);
    const bool is_dying = health_level_of(token->hp, token->max_hp) == HEALTH_DYING;
    struct pen pen = {style_of(token), is_dying ? WHITE : palette.bar,
                      .paper = is_dying ? ALARM : palette.behind_bar};
    /* Where the letter and a badge show the side, the bar is free to show health by its colour. */
    if (is_wide && !is_dying)
        pen =
            (struct pen){style_of(token), health_shades[health_level_of(token->hp, token->max_hp)],
                         .paper = BLACK};
    if (!ui->painted) {
        const int tenths = health_in(token, 10);
        pen_write(ui, spot, pen, (char[]){(char)(tenths == 10 ? ' ' : '0' + tenths), '\0'});
    } else if (charged) {
        pen_write(ui, spot, is_dying ? pen : body_pen(token),
                  sparks[health_in(token, COUNT_OF(sparks)) - 1]);
    } else {
        pen_write(ui, spot, pen, bars[health_in(token, COUNT_OF(bars)) - 1]);
    }
}

/* Draws health in the row above the unit. Each column gets lower as it empties. */
static void draw_horizontal_health(const struct ui *ui, struct rect row, const struct token *token)
{
    static const char *const heights[] = {"▁", "▁", "▂", "▃"};
    enum { STEPS = COUNT_OF(heights) - 1 };
    if (!ui->painted) {
        draw_text(ui, row, style_of_side(token->side), "%*d", row.width, min_int(token->hp, 999));
        return;
    }
    const int filled = health_in(token, STEPS * row.width);
    for (int x = 0; x < row.width; x++) {
        const int height = clamp_int(filled - STEPS * x, 0, STEPS);
        const struct shade ink = height ? health_shades[health_level_of(token->hp, token->max_hp)]
                                        : (struct shade){16, 250};
        pen_write(ui, rect_after(row, x), (struct pen){.ink = ink}, heights[height]);
    }
}

void tile_token(const struct ui *ui, struct rect tile, const struct token *token)
{
    const struct rect letter = tile_letter_area(tile), beside = rect_after(letter, 1);
    const enum badge badge = next_badge(token, 0);
    struct pen pen = body_pen(token);
    /* A narrow tile has no room for a badge, so an urgent one colours the letter. */
    if (tile.width <= 2 && badge <= BADGE_TARGET && token->highlight == HIGHLIGHT_NONE)
        pen.ink = token->side ? ALARM : GOLD;
    pen.style |= token->in_rank ? STYLE_UNDERLINED : 0;
    pen_write(ui, letter, pen, (char[]){token->sign, '\0'});
    if (tile.width <= 2) {
        if (token->shows_squad)
            draw_squad(ui, beside, token);
        else
            draw_vertical_health(ui, beside, token, false);
        return;
    }
    /* In a packed melee a digit beside every letter is clutter, and could be taken for health. */
    const bool is_plain = tile.height == 1 && !token->shows_squad;
    if (badge == BADGES && is_plain)
        draw_badge(ui, beside, token, BADGES);
    else if (badge == BADGES || token->shows_squad || letter.width > 2 + (tile.height == 1))
        draw_squad(ui, beside, token);
    if (tile.width > 3)
        draw_badge(ui, rect_after(beside, 1), token, badge);
    else if (badge != BADGES && !token->shows_squad)
        draw_badge(ui, beside, token, badge);
    if (tile.height == 1) {
        draw_vertical_health(ui, rect_after(tile, tile.width - 1), token, true);
        return;
    }
    const struct rect margin = {tile.x, letter.y, 1, 1};
    const enum badge second = badge == BADGES ? BADGES : next_badge(token, badge + 1);
    pen = body_pen(token);
    pen.ink = palette_of(token).edge;
    if (second != BADGES)
        draw_badge(ui, margin, token, second);
    else
        pen_write(ui, margin, pen, ui->painted ? "▏" : " ");
    draw_horizontal_health(ui, rect_row(tile, 0), token);
}

void gauge_draw(const struct ui *ui, struct rect row, int part, int whole)
{
    static const int styles[] = {
        [HEALTH_GOOD] = STYLE_HEALTH, [HEALTH_HURT] = STYLE_ENERGY, [HEALTH_DYING] = STYLE_HARM};
    struct rect full = row;
    full.width =
        (int)(((int64_t)clamp_int(part, 0, whole) * row.width + whole - 1) / max_int(whole, 1));
    draw_fill(ui, row, STYLE_FAINT, glyph(ui, "─", "."));
    paint_letters(ui, row, (struct shade){239, 250});
    draw_fill(ui, full, styles[health_level_of(part, whole)], glyph(ui, "■", "#"));
}
