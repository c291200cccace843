#include "ui/skirmish/display.h"

#include <assert.h>

enum { PANEL_COLUMNS = 29, WIDE_PANEL_COLUMNS = 43, LOWER_ROWS = 7, SCROLL_MARGIN = 4 };

void display_init(struct display *display, struct skirmish_game *game)
{
    const struct vantage vantage = skirmish_game_vantage(game);
    const struct cell home = vantage.scenario->doctrine[0].home;
    *display = (struct display){.game = game,
                                .vantage = vantage,
                                .landmarks = landmarks_new(vantage),
                                .cursor = home,
                                .focus = home,
                                .picked_squad = NOBODY,
                                .help = ""};
    forecast_init(&display->forecast, vantage.view);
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

void display_forget_news(struct display *display)
{
    for (int side = 0; side < SIDES; side++)
        display->harm[side] = display->falls[side] = 0;
}

void display_point(struct display *display, struct cell cell)
{
    display->cursor = display->focus = area_nearest(map_area(display->vantage.view->map), cell);
}

/* A map that is smaller than the window sits in the middle of it. */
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
                                  display->vantage.view->round);
    row.width -= 2 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_KEY, "%s",
                                  words_for_progress(&display->vantage).text);
    draw_text(ui, row, STYLE_STRONG, "%s", display->vantage.scenario->name);
}

/* The prompt's keys, and in the corner the one that lists the rest. */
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
}

/* The gravest tell, and under it the log or the lesson. */
static void draw_news(const struct ui *ui, struct rect area, struct display *display)
{
    area = rect_below(area, display_tell_draw(ui, area, display));
    if (display->teacher && (display->cursor_moves || !display->lesson))
        display->lesson = display->teacher(display);
    if (display->lesson)
        draw_paragraph(ui, area, STYLE_HEALTH, display->lesson, 0);
    else
        log_draw(ui, area, &display->log, display->vantage.view->round - 1);
}

void display_draw(struct ui *ui, struct display *display)
{
    const struct rect screen = draw_clear(ui);
    const struct map *map = display->vantage.view->map;
    const int panel = (display->panel == PANEL_SQUADS ? PANEL_COLUMNS : WIDE_PANEL_COLUMNS) +
                      (screen.width >= 120) * 6;
    const int lower = LOWER_ROWS + (display->teacher != NULL) +
                      clamp_int(screen.height - 1 - LOWER_ROWS -
                                    max_int(map->height, LEAST_ROWS - 1 - LOWER_ROWS),
                                0, 8);
    display->map_area = (struct rect){0, 1, screen.width - panel - 1, screen.height - 1 - lower};
    const struct area window = display_map_window(display);
    display->camera = (struct cell){
        scrolled(display->camera.x, display->focus.x, max_int(window.width, 1), map->width),
        scrolled(display->camera.y, display->focus.y, max_int(window.height, 1), map->height)};
    if (display->shows_threat)
        forecast_threat(
            &display->forecast, max_int(display_side(display), 0),
            area_joined(display_map_window(display), area_around(display->cursor, 2 * MOST_MOVE)));

    const struct rect below = {0, 1 + display->map_area.height, screen.width, lower};
    const struct rect side = {screen.width - panel + 1, 1, panel - 1, display->map_area.height};
    draw_heading(ui, rect_inset(rect_row(screen, 0), 1, 0), display);
    display_map_draw(ui, display);
    draw_fill(ui, (struct rect){side.x - 2, 1, 1, side.height}, STYLE_FAINT, glyph(ui, "│", "|"));
    if (display->panel == PANEL_SQUADS)
        display_panel_draw(ui, side, display);
    else
        (display->panel == PANEL_TASKS ? display_tasks_draw : display_mind_draw)(ui, side, display);

    draw_fill(ui, rect_row(below, 0), STYLE_FAINT, glyph(ui, "─", "-"));
    draw_text(ui, rect_after(rect_row(below, 0), side.x - 2), STYLE_FAINT, "%s",
              glyph(ui, "┴", "+"));
    draw_caption(ui, rect_after(rect_row(below, 0), -1), display->title);
    draw_text(ui, rect_after(rect_row(below, 1), 1), STYLE_KEY, "%s", display->line);
    draw_news(ui, (struct rect){1, below.y + 2, screen.width - 2, lower - 4}, display);
    draw_bars(ui, (struct rect){0, screen.height - 2, screen.width, 2}, display);
}
