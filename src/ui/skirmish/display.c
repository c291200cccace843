#include "ui/skirmish/display.h"

#include <assert.h>

#include "ui/skirmish/words/danger.h"

enum { SCROLL_MARGIN = 4, WIPE_BANDS = 4, BAND_MILLISECONDS = 16 };

static const struct shade HEADING = {17, 153}, ALARMED = {88, 217}, KEY_BAR = {235, 254};
static const struct pen DANGER = {STYLE_HARM | STYLE_INVERSE, {231, 231}, {160, 160}, true};

void display_init(struct display *display, struct skirmish_game *game)
{
    const struct viewpoint viewpoint = skirmish_game_viewpoint(game);
    const struct cell home = viewpoint.scenario->tree_spec[0].home;
    *display = (struct display){.game = game,
                                .viewpoint = viewpoint,
                                .landmarks = landmarks_new(viewpoint),
                                .cursor = home,
                                .focus = home,
                                .picked_squad = NOBODY,
                                .scale = {1, 1},
                                .last_fallen = {NOBODY, NOBODY},
                                .help = ""};
    forecast_init(&display->forecast, viewpoint.view);
}

void display_free(struct display *display)
{
    forecast_free(&display->forecast);
    landmarks_free(&display->landmarks);
}

void display_prompt(struct display *display, const char *title, const struct hint *hints, int count)
{
    TEXT_FORMAT(display->title, "%s", title);
    display->line[0] = '\0';
    display->marks = (struct map_marks){0};
    display->picked_squad = NOBODY;
    display->bar = (struct bar){0};
    for (int i = 0; i < count; i++)
        display_hint(display, hints[i].keys, hints[i].does, hints[i].key);
}

void display_hint(struct display *display, const char *keys, const char *does, int key)
{
    assert(display->bar.count < MOST_BAR_HINTS);
    display->bar.hint[display->bar.count++] = (struct hint){keys, does, key};
}

void display_break_hints(struct display *display)
{
    display->bar.second_row = display->bar.count;
}

void display_reset_losses(struct display *display)
{
    for (int side = 0; side < SIDES; side++)
        display->harm[side] = display->falls[side] = 0;
}

void display_set_cursor(struct display *display, struct cell cell)
{
    display->cursor = display->focus = area_nearest(map_area(display->viewpoint.view->map), cell);
}

/* Returns the camera's position on one axis. A map smaller than the window is centred. */
static int scrolled(int camera, int focus, int window, int map)
{
    const int margin = min_int(SCROLL_MARGIN, (window - 1) / 2);
    if (map <= window)
        return (map - window) / 2;
    if (focus < camera || focus >= camera + window)
        camera = focus - window / 2;
    return clamp_int(clamp_int(camera, focus - window + 1 + margin, focus - margin), 0,
                     map - window);
}

static void draw_heading(const struct ui *ui, struct rect row, const struct display *display)
{
    row.width -= 2 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_PLAIN, "round %d",
                                  display->viewpoint.view->round);
    row.width -= 2 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_KEY, "%s",
                                  words_for_progress(&display->viewpoint).text);
    draw_text(ui, row, STYLE_STRONG, "%s", display->viewpoint.scenario->name);
}

/* Draws the prompt's keys, and the help key in the corner. */
static void draw_bars(struct ui *ui, struct rect rows, const struct display *display)
{
    enum { CORNER_COLUMNS = 12 };
    const struct bar *bar = &display->bar;
    const int first = draw_hints(ui, rect_row(rows, 0), bar->hint,
                                 bar->second_row ? bar->second_row : bar->count);
    struct rect second = rect_row(rows, 1);
    if (display->cursor_moves) {
        draw_hints(ui, rect_after(second, second.width - CORNER_COLUMNS),
                   &(struct hint){"?", "all keys", '?'}, 1);
        second.width -= CORNER_COLUMNS;
    }
    draw_hints(ui, second, bar->hint + first, bar->count - first);
    paint_behind(ui, rows, KEY_BAR);
}

/* Draws the prompt's title, and beside it any warning of danger. */
static void draw_caption_row(const struct ui *ui, struct rect row, const struct display *display,
                             const struct sentence *danger)
{
    struct pane pane = {ui, row};
    pane_heading(&pane, "");
    if (danger->text[0]) {
        struct sentence banner =
            sentence_of(" %s %.*s ", glyph(ui, "▲", "!!"), CLIP(danger->text, 150));
        const int width = min_int(draw_width(banner.text), row.width);
        paint_letters(ui, row, DANGER.paper);
        row.width -= width;
        pen_write(ui, (struct rect){row.x + row.width, row.y, width, 1}, DANGER, banner.text);
        row.width++;
    }
    draw_caption(ui, rect_after(row, -1), display->title);
}

/* Draws the worst tell, and under it the log or the lesson. */
static void draw_messages(const struct ui *ui, const struct skirmish_layout *layout,
                          struct display *display)
{
    const struct rect area =
        rect_below(layout->messages, display_tell_draw(ui, layout->tell, display));
    if (display->teacher && (display->cursor_moves || !display->lesson))
        display->lesson = display->teacher(display);
    if (display->lesson)
        draw_paragraph(ui, area, STYLE_HEALTH, display->lesson);
    else
        log_draw(ui, area, &display->log, display->viewpoint.view->round - 1);
}

static void draw_surroundings(struct ui *ui, const struct skirmish_layout *layout,
                              struct display *display)
{
    const struct sentence danger = words_for_danger(&display->viewpoint);
    draw_heading(ui, rect_inset(layout->heading, 1, 0), display);
    paint_behind(ui, layout->heading, danger.text[0] ? ALARMED : HEADING);
    if (!ui->painted && layout->side.width > 0)
        draw_fill(ui, (struct rect){layout->map.width, layout->side.y, 1, layout->side.height},
                  STYLE_FAINT, glyph(ui, "│", "|"));
    display_cards_draw(ui, layout, display);
    draw_caption_row(ui, layout->caption, display, &danger);
    if (display->line[0])
        draw_text(ui, layout->line, STYLE_KEY, "%s", display->line);
    else
        display_blows_draw(ui, layout->line, display);
    draw_messages(ui, layout, display);
    draw_bars(ui, layout->bars, display);
}

/* Centres the view between the unit to move and the enemies near it. */
static void frame_melee(struct display *display, struct area window)
{
    enum { NEAR = 12 };
    const struct view *view = display->viewpoint.view;
    const struct cell at = view->units[view->actor].at;
    const struct force *enemies = &view->force[!view->units[view->actor].side];
    struct cell sum = {0, 0};
    int count = 0;
    for (int id = enemies->first; id < enemies->first + enemies->count; id++) {
        const struct unit *unit = &view->units[id];
        if (unit->presence == UNIT_ON_FIELD && cell_within(unit->at, at, NEAR)) {
            sum = (struct cell){sum.x + unit->at.x, sum.y + unit->at.y};
            count++;
        }
    }
    if (count > 0)
        display->camera = (struct cell){(at.x + sum.x / count + 1 - window.width) / 2,
                                        (at.y + sum.y / count + 1 - window.height) / 2};
}

static void aim_camera(struct display *display)
{
    const struct view *view = display->viewpoint.view;
    const struct map *map = view->map;
    const struct area window = display_map_window(display);
    if (display->has_melee && display->marks.reach && view->actor != NOBODY &&
        cell_same(display->focus, view->units[view->actor].at))
        frame_melee(display, window);
    display->camera = (struct cell){
        scrolled(display->camera.x, display->focus.x, max_int(window.width, 1), map->width),
        scrolled(display->camera.y, display->focus.y, max_int(window.height, 1), map->height)};
    if (display->shows_threat)
        forecast_threat(&display->forecast, max_int(display_side(display), 0),
                        area_joined(area_joined(window, display_map_window(display)),
                                    area_around(display->cursor, 2 * MOST_MOVE)));
}

/* Wipes the new view over the old in bands, so that no one frame has to send it all. */
static void wipe(struct ui *ui, struct display *display, struct cell old_camera)
{
    const struct rect whole = display->map_area;
    const struct cell camera = display->camera;
    const int rows = display_map_window(display).height;
    display->camera = old_camera;
    display_map_draw(ui, display);
    display->camera = camera;
    for (int band = 0; band < WIPE_BANDS; band++) {
        display->map_area.height = rows * band / WIPE_BANDS * display->scale.rows;
        display_map_draw(ui, display);
        terminal_pause(BAND_MILLISECONDS);
    }
    display->map_area = whole;
}

void display_draw(struct ui *ui, struct display *display)
{
    if (display->cursor_shown || display->melee_round != display->viewpoint.view->round)
        display_review_melee(display);
    const struct skirmish_layout layout = display_layout(display, draw_clear(ui));
    const struct cell old_camera = display->camera;
    const bool is_same_window = layout.map.width == display->map_area.width &&
                                layout.map.height == display->map_area.height &&
                                layout.scale.columns == display->scale.columns;
    display->map_area = layout.map;
    display->scale = layout.scale;
    aim_camera(display);
    draw_surroundings(ui, &layout, display);

    /* Scrolling by one cell to follow the cursor needs no wipe. */
    const bool is_steered = display->cursor_shown && display->animation.motion == MOTION_NONE;
    if (ui->painted && ui->settings.speed != SPEED_OFF && is_same_window &&
        !cell_within(old_camera, display->camera, is_steered))
        wipe(ui, display, old_camera);
    display_map_draw(ui, display);
}
