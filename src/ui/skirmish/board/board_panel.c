/* The panel beside an encounter's board: each squad's play, and a card for a unit. */
#include "ui/skirmish/board/board.h"
#include "ui/widgets/pane.h"

enum { CARD_ROWS = 4 };

static void write_row(struct pane *pane, int style, const char *text)
{
    if (text[0])
        draw_text(pane->ui, pane_take(pane, 1), style, "%s", text);
}

static void draw_card(struct pane *pane, const struct board *board, int id, bool is_roomy)
{
    const struct view *view = board->viewpoint.view, *shown = trial_view(board->preview.after);
    const struct unit *unit = &view->units[id];
    const struct unit_class *class = unit->class;
    const struct rect row = pane_take(pane, 1);
    draw_text(pane->ui, rect_after(row, board_chip(pane->ui, row, view, id, "") + 1),
              style_of_side(unit->side), "%.*s %d/%d",
              CLIP(class->given_name ? class->given_name : class->name, row.width - 9),
              unit->fighter.hp, unit->fighter.max_hp);
    pane_text(pane, STYLE_PLAIN, words_for_attack(view, id).text);
    write_row(pane, STYLE_ENERGY, words_for_condition_of(view, id).text);
    write_row(pane, STYLE_HARM, words_for_aims_on(shown, shown->units[id].at).text);
    if (!class_is_object(class))
        write_row(pane, STYLE_FAINT, sentence_of("moves %d", class->move).text);
    if (is_roomy && !(class->unable >> VERB_ATTACK & 1))
        pane_text(pane, STYLE_FAINT, class->about);
}

/* If rows are short, the steps that are done are the first to go. */
static void draw_play(struct pane *pane, const struct view *view, const struct play *play, int rows)
{
    const struct ui *ui = pane->ui;
    const struct rect row = pane_take(pane, 1);
    const bool is_broken = play->state == PLAY_BROKEN;
    const int used = draw_text(ui, row, is_broken ? STYLE_FAINT : STYLE_KEY, "%s", play->name);
    draw_text(ui, rect_after(row, used + 1), STYLE_FAINT, "%s",
              !play->is_habit        ? "new"
              : row.width - used > 8 ? "by habit"
                                     : "habit");
    if (is_broken) {
        write_row(pane, STYLE_HEALTH, words_for_broken_play(view, play).text);
        return;
    }
    int first = 0;
    while (play->turn_count - first > rows - 1 && play->turns[first].is_done)
        first++;
    for (int i = first; i < min_int(play->turn_count, first + rows - 1); i++) {
        const struct play_turn *turn = &play->turns[i];
        const bool is_next = !turn->is_done && (i == 0 || turn[-1].is_done);
        const bool is_later = play->first_round + turn->round > view->round;
        draw_text(ui, pane_take(pane, 1),
                  turn->is_done ? STYLE_FAINT
                  : is_next     ? STYLE_STRONG
                                : STYLE_PLAIN,
                  "%s %s",
                  turn->is_done ? glyph(ui, "√", "x")
                  : is_later    ? "+"
                  : is_next     ? glyph(ui, "►", ">")
                                : " ",
                  words_for_play_turn(view, play, turn).text);
    }
}

static int count_members(const struct board *board, int side, int squad)
{
    const struct force *force = &board->viewpoint.view->force[side];
    int count = 0;
    for (int id = force->first; id < force->first + force->count; id++)
        count += warband_squad_of(board->viewpoint.warband[side], id) == squad;
    return count;
}

static void draw_squads(struct pane *pane, const struct board *board, int side)
{
    const struct view *view = board->viewpoint.view;
    const struct warband *warband = board->viewpoint.warband[side];
    const struct tree_spec *tree_spec = &board->viewpoint.scenario->tree_spec[side];
    int left = 0;
    for (int squad = 0; squad < tree_spec->squad_count; squad++)
        left += count_members(board, side, squad) > 0;
    for (int squad = 0; left > 0; squad++) {
        if (count_members(board, side, squad) == 0)
            continue;
        const int share = (pane->rest.height + left - 1) / left, end = pane->rest.y + share;
        struct rect row = pane_take(pane, 1);
        row = rect_after(row, draw_text(pane->ui, row, style_of_side(side), "%.*s ",
                                        CLIP(tree_spec->squads[squad].name, 12)));
        for (int id = view->force[side].first;
             id < view->force[side].first + view->force[side].count; id++)
            if (warband_squad_of(warband, id) == squad)
                row = rect_after(row, board_chip(pane->ui, row, view, id, "") + 1);
        const struct play play = warband_shown_play(warband, squad);
        if (play.state == PLAY_NONE)
            write_row(pane, STYLE_FAINT, "each for itself");
        else
            draw_play(pane, view, &play, share - 1);
        pane_take(pane, pane->rest.y < end);
        left--;
    }
}

void board_panel_draw(const struct ui *ui, struct rect area, const struct board *board)
{
    const struct view *view = board->viewpoint.view;
    const bool is_roomy = area.height >= 6 * CARD_ROWS;
    const int card_rows = is_roomy ? 2 * CARD_ROWS : CARD_ROWS;
    struct pane plays = {ui, {area.x, area.y, area.width, area.height - card_rows}},
                card = {ui, rect_below(area, area.height - card_rows)};
    for (int side = SIDES - 1; side >= 0; side--)
        if (board->viewpoint.warband[side])
            draw_squads(&plays, board, side);
    int id = view_occupant(trial_view(board->preview.after), board->cursor);
    id = id == NOBODY ? view_occupant(view, board->cursor) : id;
    id = id == NOBODY ? view->actor : id;
    if (id != NOBODY)
        draw_card(&card, board, id, is_roomy);
}
