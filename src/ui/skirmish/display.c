#include "ui/skirmish/display.h"

#include <string.h>

#include "ui/widgets/menu.h"

enum { PANEL_COLUMNS = 29, WIDE_PANEL_COLUMNS = 43, LOWER_ROWS = 7, SCROLL_MARGIN = 4 };

static const char LEGEND[] =
    "The map\n"
    "  @1 S2 A3   the first side, in capitals: class and squad; @ is the captain\n"
    "  k  s  a    the other side, in small letters; the mark beside one shows its\n"
    "             health, or * a charge, z a stun, < > ^ v a guard and its front\n"
    "  s?         where an enemy was last seen\n"
    "  =b =w      an empty ballista or wagon; with a crew, B2 or w\n"
    "  .  ,, ++   open ground in sight; rough (slow); cover (against shots)\n"
    "  ## ~~      wall; water. Open ground that is out of sight is blank.\n"
    "  :: !! %%   a post or a goal; a firepot about to burst; smoke\n"
    "  o  x  ox   where you can move; where you can be struck; both. * is the path.\n"
    "  () <>      a formation's slots, and the anchor that carries them\n\n"
    "Looking\n"
    "  arrows, hjklyubn, number pad, mouse   move the cursor\n"
    "  Tab        next enemy        z   zoom out     L   the whole log\n"
    "  t          threat            s   slots and anchors\n"
    "  T          the task tree     m   the mind of the unit under the cursor\n\n"
    "Fighting\n"
    "  A block parries all from three directions until that unit's next turn, so\n"
    "  go round it. An ally on either hand of the target each keeps off a fifth\n"
    "  of a blow, so keep your line. A stun costs a turn, a debuff halves damage,\n"
    "  and a charge adds to the next attack. If a captain falls, its squad runs.\n\n"
    "Classes\n";

void battle_view_init(struct battle_view *view, struct skirmish_game *game, int viewer)
{
    const struct cell home = game->scenario->doctrine[0].home;
    *view = (struct battle_view){.game = game,
                                 .viewer = viewer,
                                 .cursor = home,
                                 .focus = home,
                                 .picked_squad = NOBODY,
                                 .help = ""};
    forecast_init(&view->forecast, &game->battle);
}

void battle_view_free(struct battle_view *view)
{
    forecast_free(&view->forecast);
}

void battle_view_prompt(struct battle_view *view, const char *title, const struct hint *hints,
                        int count)
{
    TEXT_FORMAT(view->title, "%s", title);
    view->line[0] = '\0';
    view->marks = (struct map_marks){0};
    view->picked_squad = NOBODY;
    view->bar.count = min_int(count, MOST_BAR_HINTS);
    for (int i = 0; i < view->bar.count; i++)
        view->bar.hint[i] = hints[i];
}

void battle_view_forget_news(struct battle_view *view)
{
    for (int side = 0; side < SIDES; side++)
        view->harm[side] = view->falls[side] = 0;
}

void battle_view_point(struct battle_view *view, struct cell cell)
{
    view->cursor = view->focus = area_nearest(map_area(view->game->battle.map), cell);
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

static void draw_heading(const struct ui *ui, struct rect row, const struct battle_view *view)
{
    const struct skirmish_game *game = view->game;
    row.width -=
        2 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_PLAIN, "round %d", game->battle.round);
    row.width -= 2 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_KEY, "%s",
                                  words_for_progress(game, view->viewer).text);
    draw_text(ui, row, STYLE_STRONG, "%s", game->scenario->name);
}

static void draw_result(const struct ui *ui, struct rect over, const struct battle_view *view)
{
    static const char *const headlines[] = {"VICTORY", "DEFEAT", "DRAW"};
    static const int styles[] = {STYLE_HEALTH, STYLE_HARM, STYLE_STRONG};
    const struct skirmish_game *game = view->game;
    const struct side *sides = game->battle.side;
    const enum verdict verdict = game->battle.verdict;
    const struct rect box = rect_centred(over, 46, 9), inside = rect_inset(box, 2, 1);
    draw_box(ui, box, NULL);
    if (view->viewer == NOBODY && verdict != VERDICT_DRAW)
        draw_aligned(ui, inside, ALIGN_CENTRE, STYLE_STRONG | STYLE_INVERSE, "  %s wins  ",
                     game->scenario->doctrine[verdict].name);
    else
        draw_aligned(ui, inside, ALIGN_CENTRE, styles[verdict] | STYLE_INVERSE, "   %s   ",
                     headlines[verdict]);
    draw_paragraph(ui, (struct rect){inside.x, inside.y + 2, inside.width, 2}, STYLE_PLAIN,
                   words_for_ending(game, view->viewer).text, 0);
    for (int side = 0; side < SIDES; side++)
        draw_text(ui, rect_row(inside, 5 + side), side ? STYLE_THEIRS : STYLE_MINE,
                  "%s lost %d of %d.",
                  view->viewer == NOBODY ? game->scenario->doctrine[side].name
                  : side                 ? "They"
                                         : "You",
                  sides[side].count - sides[side].standing, sides[side].count);
}

/* The prompt's own keys come first, and spill onto the second row before the general ones. */
static void draw_bars(struct ui *ui, struct rect rows, const struct battle_view *view)
{
    static const struct hint general[] = {
        {"?", "help", '?'},  {"t", "threat", 't'}, {"T", "tasks", 'T'}, {"m", "mind", 'm'},
        {"s", "slots", 's'}, {"z", "zoom", 'z'},   {"L", "log", 'L'}};
    struct hint all[MOST_BAR_HINTS + COUNT_OF(general)];
    int count = view->bar.count;
    memcpy(all, view->bar.hint, (size_t)count * sizeof *all);
    const int first_row = draw_hints(ui, rect_row(rows, 0), all, count);
    for (int i = 0; view->cursor_moves && i < COUNT_OF(general); i++)
        all[count++] = general[i];
    draw_hints(ui, rect_row(rows, 1), all + first_row, count - first_row);
}

void battle_view_draw(struct ui *ui, struct battle_view *view)
{
    const struct rect screen = draw_clear(ui);
    const struct map *map = view->game->battle.map;
    const int panel = (view->panel == PANEL_SQUADS ? PANEL_COLUMNS : WIDE_PANEL_COLUMNS) +
                      (screen.width >= 120) * 6;
    const int lower = LOWER_ROWS + clamp_int(screen.height - 1 - LOWER_ROWS -
                                                 max_int(map->height, LEAST_ROWS - 1 - LOWER_ROWS),
                                             0, 8);
    view->map_area = (struct rect){0, 1, screen.width - panel - 1, screen.height - 1 - lower};
    const struct area window = battle_map_window(view);
    view->camera = (struct cell){
        scrolled(view->camera.x, view->focus.x, max_int(window.width, 1), map->width),
        scrolled(view->camera.y, view->focus.y, max_int(window.height, 1), map->height)};
    if (view->shows_threat)
        forecast_threat(
            &view->forecast, max_int(view->viewer, 0),
            area_joined(battle_map_window(view), area_around(view->cursor, 2 * MOST_MOVE)));

    const struct rect below = {0, 1 + view->map_area.height, screen.width, lower};
    const struct rect side = {screen.width - panel + 1, 1, panel - 1, view->map_area.height};
    draw_heading(ui, rect_inset(rect_row(screen, 0), 1, 0), view);
    battle_map_draw(ui, view);
    draw_fill(ui, (struct rect){side.x - 2, 1, 1, side.height}, STYLE_FAINT, glyph(ui, "│", "|"));
    if (view->panel == PANEL_SQUADS)
        battle_panel_draw(ui, side, view);
    else
        (view->panel == PANEL_TASKS ? battle_tasks_draw : battle_mind_draw)(ui, side, view);
    if (view->game->battle.verdict != VERDICT_OPEN && !view->scenery.count &&
        view->panel == PANEL_SQUADS && !view->zoomed_out)
        draw_result(ui, view->map_area, view);

    draw_fill(ui, rect_row(below, 0), STYLE_FAINT, glyph(ui, "─", "-"));
    draw_text(ui, rect_after(rect_row(below, 0), side.x - 2), STYLE_FAINT, "%s",
              glyph(ui, "┴", "+"));
    draw_caption(ui, rect_after(rect_row(below, 0), -1), view->title);
    draw_text(ui, rect_after(rect_row(below, 1), 1), STYLE_KEY, "%s", view->line);
    const struct rect log = {1, below.y + 2, screen.width - 2, lower - 4};
    if (view->teacher)
        draw_paragraph(ui, log, STYLE_HEALTH, view->teacher(view->game), 0);
    else
        log_draw(ui, log, &view->log, view->game->battle.round - 1);
    draw_bars(ui, (struct rect){0, screen.height - 2, screen.width, 2}, view);
}

bool input_as_direction(int key, enum direction *direction)
{
    static const int keys[][2] = {{'k', INPUT_UP},        {'u', INPUT_PAGE_UP}, {'l', INPUT_RIGHT},
                                  {'n', INPUT_PAGE_DOWN}, {'j', INPUT_DOWN},    {'b', INPUT_END},
                                  {'h', INPUT_LEFT},      {'y', INPUT_HOME}};
    for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
        if (key == keys[way][0] || key == keys[way][1]) {
            *direction = way;
            return true;
        }
    }
    return false;
}

static void show_help(struct ui *ui, const struct battle_view *view)
{
    const struct setup *setup = &view->game->scenario->setup;
    char text[8192];
    TEXT_FORMAT(text, "%s\n\n%s\n%s", words_for_objective(view->game->scenario).text, view->help,
                LEGEND);
    for (int i = 0; i < setup->class_count; i++)
        TEXT_APPEND(text, "  %c %-9.20s %.100s\n", setup->classes[i].sign, setup->classes[i].name,
                    setup->classes[i].about);
    page_show(ui, "How to skirmish", text);
}

static void point_at_next_enemy(struct battle_view *view, int step)
{
    const struct skirmish *battle = &view->game->battle;
    const int count = battle->setup->unit_count, here = battle_map_unit_at(view, view->cursor);
    for (int i = 1; i <= count; i++) {
        const int id = (max_int(here, 0) + count + step * i) % count;
        const struct unit *unit = &battle->units[id];
        if (unit->presence == UNIT_ON_FIELD && unit->side != view->viewer &&
            viewer_sees(battle, view->viewer, id)) {
            battle_view_point(view, unit->at);
            return;
        }
    }
}

static int handle_click(const struct ui *ui, struct battle_view *view)
{
    if (!rect_holds(view->map_area, ui->click.x, ui->click.y))
        return INPUT_REDRAW;
    const struct cell cell = {view->camera.x +
                                  (ui->click.x - view->map_area.x) / (view->zoomed_out ? 1 : 2),
                              view->camera.y + ui->click.y - view->map_area.y};
    if (cell_same(cell, view->cursor))
        return INPUT_ENTER;
    /* The map stays still under the pointer, so that a second click lands on the same cell. */
    view->cursor = area_nearest(map_area(view->game->battle.map), cell);
    const struct area window = battle_map_window(view);
    view->focus = area_holds(area_grown(window, -1), cell) ? area_centre(window) : view->cursor;
    return INPUT_CLICK;
}

int battle_view_handle(struct ui *ui, struct battle_view *view, int key)
{
    enum direction way;
    if (key == INPUT_CLICK)
        return handle_click(ui, view);
    if (key != '?' && !view->cursor_moves)
        return key;
    if (key == '?') {
        show_help(ui, view);
    } else if (input_as_direction(key, &way)) {
        battle_view_point(view, cell_step(view->cursor, way));
    } else if (key == '\t' || key == INPUT_BACK_TAB) {
        point_at_next_enemy(view, key == '\t' ? 1 : -1);
    } else if (key == 'T' || key == 'm') {
        const enum side_panel panel = key == 'T' ? PANEL_TASKS : PANEL_MIND;
        view->panel = view->panel == panel ? PANEL_SQUADS : panel;
    } else if (key == 't' || key == 's' || key == 'z') {
        bool *flag = key == 't'   ? &view->shows_threat
                     : key == 's' ? &view->shows_slots
                                  : &view->zoomed_out;
        *flag = !*flag;
    } else if (key == 'L') {
        log_show(ui, &view->log);
    } else {
        return key;
    }
    return INPUT_REDRAW;
}

int battle_view_key(struct ui *ui, struct battle_view *view, int milliseconds)
{
    battle_view_draw(ui, view);
    return battle_view_handle(ui, view, terminal_key(ui, milliseconds));
}
