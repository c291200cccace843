/* Draws the cells of an encounter's board: as pictures with 256 colours, and otherwise as text. */
#include "ui/skirmish/board/board.h"
#include "ui/term/canvas.h"
#include "ui/term/paint.h"

enum { SMALL_CELL_COLUMNS = 6 };

/* Each pair is for the two colours of the chequer. */
static const struct shade GROUND[] = {{235, 187}, {237, 144}}, REACH[] = {{23, 152}, {29, 116}},
                          ZONE[] = {{58, 229}, {94, 222}}, AIMED[] = {{52, 217}, {88, 210}};
static const struct shade AIMED_HERE = {160, 203}, STRUCK = {220, 220}, WHITE = {231, 16};

static const struct pen HARM_PEN = {STYLE_HARM | STYLE_INVERSE, {231, 231}, {160, 160}, true},
                        HEAL_PEN = {STYLE_HEALTH | STYLE_INVERSE, {16, 16}, {84, 84}, true},
                        STATE_PEN = {STYLE_ENERGY, {16, 16}, {226, 226}, true},
                        MARK_PEN = {STYLE_HARM, {224, 52}, .bold = true},
                        FAINT_PEN = {STYLE_FAINT, {250, 240}, .bold = false};

int board_chip(const struct ui *ui, struct rect row, const struct view *view, int id,
               const char *rest)
{
    static const struct pen pens[SIDES] = {{STYLE_MINE | STYLE_INVERSE, {16, 16}, {117, 117}, true},
                                           {STYLE_THEIRS, {231, 231}, {130, 130}, true}};
    return pen_write(ui, row, pens[view->units[id].side],
                     sentence_of("%s%s", words_for_tag(view, id).text, rest).text);
}

static struct rect place_of(const struct board *board, struct cell cell)
{
    const struct map *map = board->viewpoint.view->map;
    const int width = board->area.width / map->width, height = board->area.height / map->height;
    return (struct rect){board->area.x + cell.x * width, board->area.y + cell.y * height, width,
                         height};
}

static struct rect pixels_of(const struct board *board, struct cell cell)
{
    const struct rect place = place_of(board, cell);
    return (struct rect){place.x - board->area.x, 2 * (place.y - board->area.y), place.width,
                         2 * place.height};
}

static struct rect right_end(struct rect row, const char *text)
{
    return rect_after(row, max_int(0, row.width - draw_width(text)));
}

static const char *arrow(const struct ui *ui, enum direction way)
{
    static const char *const unicode[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    static const char *const ascii[] = {"^", "/", ">", "\\", "v", "/", "<", "\\"};
    return glyph(ui, unicode[way], ascii[way]);
}

static const char *zone_at(const struct setup *setup, struct cell cell)
{
    for (int i = 0; i < setup->zone_count; i++)
        if (setup_zone_matters(setup, i) && area_holds(setup->zones[i].area, cell))
            return setup->zones[i].name;
    return NULL;
}

static bool can_reach(const struct board *board, struct cell cell)
{
    return board->is_planning && turn_plan_can_stand(&board->plan, cell);
}

static uint8_t ground_colour(const struct ui *ui, const struct board *board, struct cell cell)
{
    const struct view *shown = trial_view(board->preview.after);
    const struct terrain *terrain = map_terrain(shown->map, cell);
    const int pointed_at = view_occupant(shown, board->cursor), chequer = (cell.x + cell.y) % 2;
    const struct aim *its_aim = pointed_at == NOBODY ? NULL : view_aim_of(shown, pointed_at);
    if (!terrain->passable && !terrain_is_wall(terrain))
        return terrain->look.paper[ui->settings.theme == THEME_LIGHT];
    return shade_in(ui, !terrain->passable                     ? GROUND[chequer]
                        : aim_covers(&board->flash, cell)      ? STRUCK
                        : its_aim && aim_covers(its_aim, cell) ? AIMED_HERE
                        : view_aimed_damage(shown, cell) > 0   ? AIMED[can_reach(board, cell)]
                        : can_reach(board, cell)               ? REACH[chequer]
                        : zone_at(shown->setup, cell)          ? ZONE[chequer]
                                                               : GROUND[chequer]);
}

/* Stretches a picture over some pixels. */
static void stretch(struct canvas *canvas, struct rect over, const struct picture *picture,
                    bool mirrored)
{
    for (int y = 0; y < over.height && picture->height > 0; y++) {
        for (int x = 0; x < over.width; x++) {
            const int across =
                (2 * (mirrored ? over.width - 1 - x : x) + 1) * picture->width / (2 * over.width);
            const uint8_t colour =
                picture->pixel[(2 * y + 1) * picture->height / (2 * over.height)][across];
            if (colour)
                canvas_fill(canvas, (struct rect){over.x + x, over.y + y, 1, 1}, colour);
        }
    }
}

/* A unit is drawn until the step in which it falls is over, and so is one that the plan would fell.
 */
static bool is_shown(const struct board *board, int id)
{
    return board->viewpoint.view->units[id].presence == UNIT_ON_FIELD || board->popup[id] != 0;
}

static void paint_pictures(const struct ui *ui, const struct board *board)
{
    const struct view *shown = trial_view(board->preview.after);
    struct canvas canvas = canvas_new(board->area);
    for (int i = 0; i < map_cells(shown->map); i++) {
        const struct cell cell = {i % shown->map->width, i / shown->map->width};
        const struct rect pixels = pixels_of(board, cell);
        canvas_fill(&canvas, pixels, ground_colour(ui, board, cell));
        if (terrain_is_wall(map_terrain(shown->map, cell)))
            stretch(&canvas, pixels, &board->rock, i % 2);
    }
    for (int id = 0; id < shown->setup->unit_count; id++) {
        struct rect pixels = pixels_of(board, shown->units[id].at);
        pixels.height -= 2;
        pixels = rect_inset(pixels, pixels.width > SMALL_CELL_COLUMNS, 0);
        if (is_shown(board, id))
            stretch(&canvas, pixels, &board->figures[id], shown->units[id].side == 1);
    }
    canvas_finish(ui, &canvas);
}

static void write_terrain(const struct ui *ui, const struct board *board, struct cell cell,
                          bool is_empty)
{
    const struct view *view = board->viewpoint.view;
    const struct terrain *terrain = map_terrain(view->map, cell);
    const struct rect place = place_of(board, cell),
                      middle = rect_after(rect_row(place, place.height / 2), place.width / 2 - 1);
    const char sign[] = {terrain->sign, '\0'}, *zone = zone_at(view->setup, cell);
    const int theme = ui->settings.theme == THEME_LIGHT;
    if (!ui->painted && !terrain->passable)
        draw_fill(ui, rect_left(place, place.width - 1),
                  terrain_is_wall(terrain) ? STYLE_FAINT : STYLE_GUARD, sign);
    else if (terrain != view->map->terrains.kinds && !terrain_is_wall(terrain) && is_empty)
        pen_write(
            ui, rect_after(middle, -1),
            (struct pen){STYLE_FAINT, .ink = {terrain->look.ink[theme], terrain->look.ink[theme]}},
            sentence_of("%s  %s", sign, sign).text);
    else if (is_empty && terrain->passable && (can_reach(board, cell) || !ui->painted))
        pen_write(ui, middle,
                  (struct pen){can_reach(board, cell) ? STYLE_MINE : STYLE_FAINT, .ink = {80, 24}},
                  can_reach(board, cell) ? glyph(ui, "•", "o") : ".");
    if (zone && is_empty)
        pen_write(ui, rect_row(place, place.height - 1), (struct pen){STYLE_KEY, .ink = {222, 94}},
                  zone);
}

/* An empty cell shows where the blow comes from, how hard, and whose it is. */
static void write_aims(const struct ui *ui, const struct board *board, struct cell cell,
                       bool is_empty)
{
    const struct view *shown = trial_view(board->preview.after);
    const struct rect place = place_of(board, cell);
    struct sentence tags = {""};
    enum direction way = NORTH;
    for (const struct aim *aim = shown->aims; aim < shown->aims + shown->aim_count; aim++) {
        if (!aim_covers(aim, cell))
            continue;
        TEXT_APPEND(tags.text, "%s", words_for_tag(shown, aim->by).text);
        way = direction_towards(shown->units[aim->by].at, cell);
    }
    if (!tags.text[0] || !map_passable(shown->map, cell))
        return;
    const struct sentence whose = sentence_of("%s%.*s", arrow(ui, way), CLIP(tags.text, 3));
    const struct rect top = rect_left(rect_row(place, 0), place.width - !ui->painted);
    if (is_empty || !ui->painted)
        pen_write(ui, is_empty ? rect_after(top, place.width / 2 - 2) : right_end(top, whose.text),
                  MARK_PEN, whose.text);
    if (is_empty)
        pen_write(ui, rect_after(rect_row(place, place.height / 2), place.width / 2 - 2), HARM_PEN,
                  sentence_of("%s%d ", can_reach(board, cell) ? glyph(ui, "•", "o") : " ",
                              view_aimed_damage(shown, cell))
                      .text);
}

static void write_unit(const struct ui *ui, const struct board *board, int id)
{
    const struct view *view = board->viewpoint.view, *shown = trial_view(board->preview.after);
    const struct unit *unit = &shown->units[id];
    const struct rect place = place_of(board, unit->at), top = rect_row(place, 0),
                      bottom = rect_row(place, place.height - 1);
    if (!ui->painted || board->figures[id].height == 0)
        draw_text(ui, rect_row(place, place.height - 2), style_of_side(unit->side), "%.*s",
                  CLIP(unit->class->given_name ? unit->class->given_name : unit->class->name,
                       place.width - 1));
    const int used =
        board_chip(ui, bottom, view, id, sentence_of(" %d", view->units[id].fighter.hp).text);
    const bool is_pinned =
        board->is_planning && id == view->actor ? view->units[id].pinned : unit->pinned;
    pen_write(ui, top, STATE_PEN,
              sentence_of("%s%s%s%s%s", is_pinned ? "#" : "", unit->fighter.stunned ? "z" : "",
                          unit->guarding ? "]" : "", unit->fighter.charge ? "*" : "",
                          unit->fighter.weak ? "w" : "")
                  .text);

    const int change =
        board->popup[id] ? board->popup[id] : preview_change(&board->preview, view, id);
    const bool falls =
        board->popup[id] ? unit->fighter.hp == 0 : view->units[id].fighter.hp + change == 0;
    const struct sentence badge = sentence_of("%+d", change);
    if (falls)
        pen_write(ui, right_end(rect_row(place, place.height - 2), "falls"), HARM_PEN, "falls");
    if (change != 0)
        pen_write(
            ui, right_end(used + draw_width(badge.text) <= place.width ? bottom : top, badge.text),
            change < 0 ? HARM_PEN : HEAL_PEN, badge.text);
}

/* Shows where units are to arrive, and where the plan would move one from. */
static void write_traces(const struct ui *ui, const struct board *board, int id)
{
    const struct view *view = board->viewpoint.view, *shown = trial_view(board->preview.after);
    const struct unit *unit = &view->units[id];
    const struct rect place = place_of(board, unit->at), bottom = rect_row(place, place.height - 1);
    if (view_occupant(shown, unit->at) != NOBODY)
        return;
    if (unit->presence == UNIT_AWAITED && view->setup->units[id].arrives <= view->round + 1)
        pen_write(ui, bottom, (struct pen){STYLE_THEIRS, {214, 130}, .bold = true},
                  sentence_of("+%s", words_for_tag(view, id).text).text);
    else if (unit->presence == UNIT_ON_FIELD && !cell_same(unit->at, shown->units[id].at))
        pen_write(ui, bottom, FAINT_PEN,
                  sentence_of("(%s)%s", words_for_tag(view, id).text,
                              arrow(ui, direction_towards(unit->at, shown->units[id].at)))
                      .text);
}

static void write_brackets(const struct ui *ui, const struct board *board, struct cell cell,
                           const char *left, const char *right)
{
    const struct rect place = place_of(board, cell),
                      row = rect_row(place, ui->painted ? place.height - 2 : 0);
    const struct pen pen = {STYLE_STRONG | STYLE_INVERSE, {16, 231}, WHITE, true};
    pen_write(ui, row, pen, left);
    pen_write(ui, right_end(row, right), pen, right);
}

void board_cells_draw(const struct ui *ui, const struct board *board)
{
    const struct view *shown = trial_view(board->preview.after);
    if (ui->painted)
        paint_pictures(ui, board);
    for (int i = 0; i < map_cells(shown->map); i++) {
        const struct cell cell = {i % shown->map->width, i / shown->map->width};
        bool is_empty = true;
        for (int id = 0; id < shown->setup->unit_count; id++)
            is_empty = is_empty && !(is_shown(board, id) && cell_same(shown->units[id].at, cell));
        write_terrain(ui, board, cell, is_empty);
        write_aims(ui, board, cell, is_empty);
    }
    if (board->is_planning)
        write_brackets(ui, board, board->cursor, "[", "]");
    for (int id = 0; id < shown->setup->unit_count; id++) {
        write_traces(ui, board, id);
        if (is_shown(board, id))
            write_unit(ui, board, id);
    }
}
