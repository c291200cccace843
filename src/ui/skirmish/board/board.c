#include "ui/skirmish/board/board.h"

#include <string.h>

#include "content/looks/scenery.h"
#include "ui/term/paint.h"

enum {
    PANEL_COLUMNS = 25,
    WIDEST_PANEL = 36,
    TOP_ROWS = 2,
    BOTTOM_ROWS = 4,
    MOST_CELL_ROWS = 7,
    MOVE_MILLISECONDS = 260,
    BLOW_MILLISECONDS = 620
};

struct board *board_new(struct skirmish_game *game, struct log *log)
{
    struct board *board = NEW(struct board, 1);
    board->game = game;
    board->viewpoint = skirmish_game_viewpoint(game);
    board->log = log;
    const struct view *view = board->viewpoint.view;
    turn_plan_init(&board->plan, view);
    board->preview = preview_new(view);
    board->cursor = view->units[0].at;

    struct arena arena = {0};
    const struct node *figures = figures_load(&arena);
    for (int id = 0; id < view->setup->unit_count; id++)
        figure_read(figures, view->units[id].class->figure, view->units[id].side,
                    &board->figures[id], &(struct error){0});
    figure_read(figures, "rock", 0, &board->rock, &(struct error){0});
    arena_free(&arena);
    return board;
}

void board_free(struct board *board)
{
    turn_plan_free(&board->plan);
    preview_free(&board->preview);
    free(board);
}

static void draw_heading(const struct ui *ui, struct rect row, const struct board *board)
{
    const struct view *view = board->viewpoint.view;
    const int rounds = view->setup->objective.rounds;
    draw_text(ui, rect_left(rect_after(row, 1), row.width / 3), STYLE_STRONG, "%s",
              board->viewpoint.scenario->name);
    draw_aligned(ui, row, ALIGN_CENTRE, STYLE_KEY, "%.*s",
                 CLIP(words_for_goal(view->setup).text, 30));
    draw_aligned(ui, row, ALIGN_RIGHT, view->round == rounds ? STYLE_KEY : STYLE_PLAIN,
                 "round %d%s ", max_int(view->round, 1),
                 rounds ? sentence_of(" of %d", rounds).text : "");
    paint_behind(ui, row, (struct shade){17, 189});
}

static void draw_order(const struct ui *ui, struct rect row, const struct view *view)
{
    int ids[ENCOUNTER_UNITS];
    const int count = view_turn_order(view, ids);
    row = rect_after(row, draw_text(ui, row, STYLE_FAINT, " Turns "));
    for (int i = 0; i < count; i++) {
        const bool begins_round = i > 0 && view->units[ids[i]].has_acted &&
                                  (ids[i - 1] == view->actor || !view->units[ids[i - 1]].has_acted);
        if (begins_round)
            row = rect_after(row, draw_text(ui, row, STYLE_FAINT, "%s ", glyph(ui, "│", "|")));
        if (ids[i] == view->actor)
            row = rect_after(row, draw_text(ui, row, STYLE_STRONG, "%s", glyph(ui, "►", ">")));
        row = rect_after(row, board_chip(ui, row, view, ids[i], "") + 1);
    }
    const struct sentence arrivals = words_for_arrivals(view);
    if (arrivals.text[0])
        draw_text(ui, row, STYLE_THEIRS, " + %s", arrivals.text);
    else
        draw_aligned(ui, row, ALIGN_RIGHT, STYLE_FAINT, "fell %d to rout them ",
                     falls_to_break(view, 1));
}

void board_draw(struct ui *ui, struct board *board)
{
    const struct view *view = board->viewpoint.view;
    const struct rect screen = draw_clear(ui);
    const int rows = clamp_int(min_int((screen.height - TOP_ROWS - BOTTOM_ROWS) / ENCOUNTER_HEIGHT,
                                       (screen.width - PANEL_COLUMNS - 1) / (2 * ENCOUNTER_WIDTH)),
                               3, MOST_CELL_ROWS);
    const int width = 2 * rows * ENCOUNTER_WIDTH, height = rows * ENCOUNTER_HEIGHT;
    const struct rect whole = rect_centred(screen, width + 1 + WIDEST_PANEL, screen.height);
    const struct rect body = {whole.x, TOP_ROWS, whole.width, height};
    board->area =
        rect_centred(rect_left(body, width), 2 * rows * view->map->width, rows * view->map->height);
    preview_update(&board->preview, view, board->is_planning ? &board->plan.command : NULL);

    draw_heading(ui, rect_row(screen, 0), board);
    draw_order(ui, rect_row(whole, 1), view);
    board_cells_draw(ui, board);
    board_panel_draw(ui, rect_after(body, width + 1), board);

    struct rect text = {whole.x + 1, TOP_ROWS + height, whole.width - 2,
                        screen.height - TOP_ROWS - height - 1};
    const int note_rows = min_int(draw_height(board->note.text, text.width), 2);
    const int line_rows =
        min_int(draw_height(board->line.text, text.width), text.height - note_rows);
    draw_paragraph(ui, (struct rect){text.x, text.y, text.width, line_rows}, STYLE_STRONG,
                   board->line.text);
    text = rect_below(text, line_rows);
    draw_paragraph(ui, text, board->note_style, board->note.text);
    if (text.height > note_rows + 2)
        log_draw(ui, rect_below(text, note_rows + 1), board->log, view->round);
    draw_hints(ui, rect_row(screen, screen.height - 1), board->hints, board->hint_count);
    draw_hidden_cursor(board->area.x + 2 * rows * board->cursor.x + rows,
                       board->area.y + rows * board->cursor.y + rows / 2);
}

bool board_move_cursor(const struct ui *ui, struct board *board, int key)
{
    const struct map *map = board->viewpoint.view->map;
    const int arrow = input_as_arrow(key);
    if (key == INPUT_CLICK && rect_holds(board->area, ui->click.x, ui->click.y))
        board->cursor =
            (struct cell){(ui->click.x - board->area.x) * map->width / board->area.width,
                          (ui->click.y - board->area.y) * map->height / board->area.height};
    else if (arrow >= INPUT_UP && arrow <= INPUT_RIGHT)
        board->cursor = area_nearest(
            map_area(map),
            (struct cell){board->cursor.x + (arrow == INPUT_RIGHT) - (arrow == INPUT_LEFT),
                          board->cursor.y + (arrow == INPUT_DOWN) - (arrow == INPUT_UP)});
    else
        return false;
    return true;
}

/* Notes what an event did to health, and what it struck. */
static void mark_event(struct board *board, const struct event *event)
{
    if (event->kind == EVENT_RELEASE)
        board->flash = board->aim_of[event->unit];
    else if (event->kind == EVENT_COLLISION || event->kind == EVENT_BURN)
        board->popup[event->unit] -= event->outcome.amount;
    else if (event->kind == EVENT_VERB && event->outcome.result == TURN_DONE &&
             (event->verb == VERB_ATTACK || event->verb == VERB_HEAL))
        board->popup[event->target] +=
            event->verb == VERB_HEAL ? event->outcome.amount : -event->outcome.amount;
}

void board_show_step(struct ui *ui, struct board *board, bool animate)
{
    const struct view *view = board->viewpoint.view;
    struct sentence told = {""};
    for (const struct event *event = view->events; event < view->events + view->event_count;
         event++) {
        const struct sentence words = words_for_board_event(view, event);
        if (words.text[0]) {
            log_add(board->log, view->round,
                    event->kind == EVENT_FALL ? STYLE_STRONG
                                              : style_of_side(view->units[event->unit].side),
                    words.text);
            TEXT_APPEND(told.text, "%s ", words.text);
        }
        mark_event(board, event);
    }
    for (const struct aim *aim = view->aims; aim < view->aims + view->aim_count; aim++)
        board->aim_of[aim->by] = *aim;
    if (skirmish_game_forfeiter(board->game))
        log_forfeit(ui, board->log, view->round, skirmish_game_forfeiter(board->game));
    if (told.text[0])
        board->line = told;
    if (animate && view->event_count > 0 && ui->settings.speed != SPEED_OFF) {
        board_draw(ui, board);
        terminal_frame(ui, told.text[0] ? BLOW_MILLISECONDS : MOVE_MILLISECONDS);
    }
    board->flash.count = 0;
    memset(board->popup, 0, sizeof board->popup);
}
