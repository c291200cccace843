/* Which cards the screen asks for, and the briefing and log cards. */
#include "ui/skirmish/display.h"

enum { WIDE_COLUMNS = 42, NARROW_COLUMNS = 30, ANY_ROWS = 99 };

static void card_briefing_draw(struct ui *ui, struct rect area, const struct display *display)
{
    const struct scenario *scenario = display->viewpoint.scenario;
    struct pane pane = {ui, area};
    pane_heading(&pane, "Briefing");
    pane_paragraph(&pane, STYLE_PLAIN, 0, words_for_objective(scenario).text);
    if (!pane_paragraph(&pane, STYLE_FAINT, 0, scenario->briefing) || !scenario->briefing[0])
        pane_paragraph(&pane, STYLE_FAINT, 0, scenario->about);
}

/* Draws as many of the latest lines as fit, wrapped. */
static void card_log_draw(struct ui *ui, struct rect area, const struct display *display)
{
    enum { MARGIN = 3 };
    const struct log *log = &display->log;
    struct pane pane = {ui, area};
    pane_heading(&pane, "Log");
    struct rect text = rect_after(pane.rest, MARGIN);
    int first = log->count;
    for (int rows = 0; first > max_int(0, log->count - LOG_LINES); first--) {
        rows += draw_height(log->line[(first - 1) % LOG_LINES].text, text.width);
        if (rows > text.height)
            break;
    }
    for (int i = first; i < log->count; i++) {
        const struct log_line *line = &log->line[i % LOG_LINES];
        const bool is_fresh = line->round >= display->viewpoint.view->round - 1;
        draw_text(ui, (struct rect){area.x, text.y, MARGIN, 1}, STYLE_FAINT, "%2d", line->round);
        text = rect_below(
            text, draw_paragraph(ui, text, is_fresh ? line->style : STYLE_FAINT, line->text));
    }
}

struct skirmish_layout display_layout(const struct display *display, struct rect screen)
{
    enum { MESSAGE_ROWS = 3 };
    const bool watches = display_side(display) == NOBODY;
    const struct card_request cards[] = {
        card_squads_request(display),
        {CARD_LOOK, NARROW_COLUMNS, 8, 11},
        {CARD_LOG, NARROW_COLUMNS, 8, ANY_ROWS},
        {CARD_MIND, NARROW_COLUMNS, 9, 16},
        watches ? (struct card_request){CARD_TASKS, NARROW_COLUMNS, 9, 20}
                : (struct card_request){CARD_LEGEND, 18, 8, 15},
        watches ? (struct card_request){CARD_LEGEND, 18, 8, 15}
                : (struct card_request){CARD_BRIEFING, NARROW_COLUMNS, 7, 11},
    };
    struct layout_request request = {display->viewpoint.view->map,
                                     display->has_melee,
                                     display->zoom,
                                     MESSAGE_ROWS + (display->teacher != NULL),
                                     .cards = cards,
                                     COUNT_OF(cards)};
    if (display->panel != PANEL_SQUADS)
        request.asked =
            (struct card_request){display_panel_card(display), WIDE_COLUMNS, 16, ANY_ROWS};
    return skirmish_layout_of(screen, &request);
}

void display_cards_draw(struct ui *ui, const struct skirmish_layout *layout,
                        const struct display *display)
{
    static void (*const draw[CARDS])(struct ui *, struct rect, const struct display *) = {
        [CARD_SQUADS] = card_squads_draw,
        [CARD_LOOK] = card_look_draw,
        [CARD_MIND] = card_mind_draw,
        [CARD_TASKS] = card_tasks_draw,
        [CARD_BRIEFING] = card_briefing_draw,
        [CARD_LEGEND] = card_legend_draw,
        [CARD_LOG] = card_log_draw};
    for (int card = 0; card < CARDS; card++)
        if (layout->cards[card].height > 0)
            draw[card](ui, layout->cards[card], display);
}
