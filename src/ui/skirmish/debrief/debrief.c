#include "ui/skirmish/debrief/debrief.h"

#include <assert.h>

#include "ui/skirmish/debrief/debrief_words.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/page.h"
#include "ui/widgets/pane.h"

enum { FIELD_KEY = 'v', LEAST_CHART_ROWS = 8, MOST_CHART_ROWS = 24, PAGE_ROWS = 10 };

static const char HELP[] =
    "Strength is all the health that a side has left, as a share of what it began with. The "
    "turning point is the round that did most to decide the battle, before it became a rout.\n\n"
    "A squad's figures are those of the units that began in it, and the bar behind its name is the "
    "harm that it dealt. They count all that happened, "
    "whether or not you saw it.\n\n"
    "The table\t\n"
    "a star\tthe unit of each side that dealt most\n"
    "dealt, felled\thealth that it took from the enemy, and enemies that it finished\n"
    "taken, healed\thealth that it lost, and that it gave back to anyone\n"
    "stuns\tthose that landed\n"
    "parried\tattacks that it turned, or took for an ally\n\n"
    "Keys\t\n"
    "left, right, {h l}\tmark a round; so does a click on the chart\n"
    "up, down, {j k}\tscroll the table\n"
    "{Tab}\tlist every unit, or only those with names\n"
    "{v, L, d}\tthe field as it was left; the log; the dossier\n";

static const char RETAKE_HELP[] =
    "{b}\tgo back to the start of the marked round, and fight on from there. The first try stays "
    "among the replays. The second is marked as retaken, and sets no record.\n";

struct debrief debrief_new(struct ui *ui, struct display *display, struct aid aid,
                           bool offers_retake)
{
    const struct battle_stats *stats = skirmish_game_battle_stats(display->game);
    const int turning_point = battle_stats_turning_point(stats);
    const struct rect body = frame_draw(ui, &(struct frame_spec){.heading = ""});
    const int round = turning_point ? turning_point : stats->last_round;
    const bool is_large = frame_is_roomy(body) && debrief_table_is_double(body.width);
    return (struct debrief){
        display, stats, aid, offers_retake, turning_point, round, .lists_all = is_large};
}

static void draw_verdict(struct pane *pane, const struct debrief *debrief)
{
    const struct display *display = debrief->display;
    const struct viewpoint *viewpoint = &display->viewpoint;
    const enum verdict verdict = debrief->stats->verdict;
    const int style = verdict == VERDICT_DRAW ? STYLE_STRONG : verdict ? STYLE_THEIRS : STYLE_MINE;
    const struct rect row = pane_take(pane, 1);
    const int used = draw_text(pane->ui, row, style | STYLE_INVERSE, "  %s  ",
                               words_for_headline(viewpoint).text);
    draw_text(pane->ui, rect_after(row, used + 2), STYLE_STRONG, "%s",
              words_for_ending(viewpoint).text);
    const struct player *forfeiter = skirmish_game_forfeiter(display->game);
    if (display->teacher)
        pane_text(pane, STYLE_HEALTH, display->teacher(display));
    else if (forfeiter && forfeiter->bot)
        pane_text(pane, STYLE_HARM, forfeiter->bot->complaint.text);
}

/* Draws each side's figures for the marked round. */
static void draw_round(const struct ui *ui, struct rect row, const struct debrief *debrief)
{
    row = rect_after(
        row, 1 + draw_text(ui, row, STYLE_STRONG | STYLE_INVERSE, " Round %d ", debrief->round));
    struct sentence words[SIDES];
    for (int side = 0; side < SIDES; side++)
        words[side] =
            words_for_standing(&debrief->display->viewpoint, debrief->stats, side, debrief->round);
    struct rect first = row;
    first.width = max_int(row.width / 2, row.width - draw_width(words[1].text)) - 2;
    const int used = draw_text(ui, first, STYLE_MINE, "%s", words[0].text);
    draw_text(ui, rect_after(row, used + 2), STYLE_THEIRS, "%s", words[1].text);
}

/* Draws the turning point and the chart, which gets the rows that the table can spare. */
static void draw_history(struct pane *pane, struct debrief *debrief, int gap)
{
    const struct sentence turning =
        words_for_turning_point(&debrief->display->viewpoint, debrief->stats);
    const int spare = pane->rest.height - pane_rows_for(pane, turning.text) - 2 - gap -
                      debrief_table_rows(debrief, pane->rest.width);
    const int least = max_int(LEAST_CHART_ROWS, pane->rest.height / 4);
    pane_text(pane, STYLE_KEY, turning.text);
    pane_take(pane, gap);
    debrief->plot = debrief_chart_draw(
        pane->ui, pane_take(pane, clamp_int(spare, least, max_int(least, MOST_CHART_ROWS))),
        debrief);
    draw_round(pane->ui, pane_take(pane, 1), debrief);
    pane_take(pane, spare >= least || gap);
}

static void draw(struct ui *ui, struct debrief *debrief, const struct hint *given, int count)
{
    char retake[32], aside[100] = "Debrief";
    struct hint hints[MOST_BAR_HINTS] = {{glyph(ui, "←→", "h l"), "round", 0}};
    int used = 1;
    TEXT_FORMAT(retake, "retake round %d", debrief->round);
    if (debrief->offers_retake)
        hints[used++] = (struct hint){"b", retake, DEBRIEF_RETAKE_KEY};
    hints[used++] = (struct hint){"Tab", debrief->lists_all ? "squads" : "units", '\t'};
    hints[used++] = (struct hint){"v", "field", FIELD_KEY};
    assert(used + count < MOST_BAR_HINTS);
    for (int i = 0; i < count; i++)
        hints[used++] = given[i];
    hints[used++] = (struct hint){"?", "help", '?'};
    if (aid_was_used(debrief->aid))
        TEXT_APPEND(aside, ": %s", aid_words(debrief->aid));

    const struct rect body =
        frame_draw(ui, &(struct frame_spec){debrief->stats->scenario->name, aside, hints, used});
    struct pane pane = {ui, body};
    pane_take(&pane, frame_is_roomy(body));
    draw_verdict(&pane, debrief);
    debrief->plot = (struct rect){0};
    if (frame_is_roomy(body) || !debrief->lists_all)
        draw_history(&pane, debrief, frame_is_roomy(body));
    debrief_table_draw(ui, pane.rest, debrief);
}

static void show_help(struct ui *ui, const struct debrief *debrief)
{
    char text[2 * sizeof HELP];
    TEXT_FORMAT(text, "%s%s", keyed(HELP), debrief->offers_retake ? keyed(RETAKE_HELP) : "");
    page_show(ui, "The debrief", text);
}

static int take_key(struct ui *ui, struct debrief *debrief, int key)
{
    switch (input_as_arrow(key)) {
    case INPUT_LEFT:
    case INPUT_RIGHT:
        debrief->round = clamp_int(debrief->round + (input_as_arrow(key) == INPUT_LEFT ? -1 : 1), 1,
                                   debrief->stats->last_round);
        break;
    case INPUT_UP:
    case INPUT_PAGE_UP:
        debrief->first_row -= key == INPUT_PAGE_UP ? PAGE_ROWS : 1;
        break;
    case INPUT_DOWN:
    case INPUT_PAGE_DOWN:
        debrief->first_row += key == INPUT_PAGE_DOWN ? PAGE_ROWS : 1;
        break;
    case INPUT_CLICK:
        if (rect_holds(debrief->plot, ui->click.x, ui->click.y))
            debrief->round = debrief_round_at(debrief, ui->click.x);
        break;
    case '\t':
        debrief->lists_all = !debrief->lists_all;
        debrief->first_row = 0;
        break;
    case '?':
        show_help(ui, debrief);
        break;
    case DEBRIEF_RETAKE_KEY:
        return debrief->offers_retake ? key : INPUT_REDRAW;
    case 'L':
    case 'd':
        return display_handle(ui, debrief->display, key);
    case FIELD_KEY:
    case 't':
    case 'T':
    case 'm':
    case 's':
    case 'z':
        debrief->shows_field = true;
        display_handle(ui, debrief->display, key);
        break;
    default:
        return key;
    }
    return INPUT_REDRAW;
}

static int look_at_field(struct ui *ui, struct debrief *debrief, const struct hint *hints,
                         int count)
{
    struct display *display = debrief->display;
    display_prompt(display, words_for_headline(&display->viewpoint).text,
                   &(struct hint){"v", "debrief", FIELD_KEY}, 1);
    for (int i = 0; i < count; i++)
        display_hint(display, hints[i].keys, hints[i].does, hints[i].key);
    TEXT_FORMAT(display->line, "%s", words_for_ending(&display->viewpoint).text);
    const int key = display_key(ui, display, FOREVER);
    debrief->shows_field = key != FIELD_KEY && key != INPUT_ESCAPE;
    return debrief->shows_field ? key : INPUT_REDRAW;
}

int debrief_key(struct ui *ui, struct debrief *debrief, const struct hint *hints, int count)
{
    debrief->display->cursor_shown = debrief->display->cursor_moves = true;
    if (debrief->shows_field)
        return look_at_field(ui, debrief, hints, count);
    draw(ui, debrief, hints, count);
    return take_key(ui, debrief, terminal_key(ui, FOREVER));
}
