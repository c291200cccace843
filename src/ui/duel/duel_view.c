#include "ui/duel/duel_view.h"

#include <stdlib.h>

#include "ui/duel/chance_bar.h"
#include "ui/duel/signs.h"
#include "ui/widgets/chain_panel.h"
#include "ui/widgets/menu.h"

enum { MOST_COLUMNS = 120, MOST_ROWS = 44, MOVES_COLUMNS = 36 };

/* Each part but the first two has a rule on the row above it. */
struct layout {
    struct rect heading, frame, stage, initiative, left, right, forecast, log;
};

/* Spare rows go to the stage, the chains and the log. */
static struct layout lay_out(struct rect screen, bool has_moves)
{
    const struct rect all = rect_centred(screen, MOST_COLUMNS, MOST_ROWS);
    const int spare = all.height - LEAST_ROWS;
    const int x = all.x + 2, width = all.width - 4;
    struct layout layout = {.heading = rect_inset(rect_row(all, 0), 1, 0),
                            .frame = {all.x, all.y + 1, all.width, all.height - 1}};
    layout.stage = (struct rect){x + 1, all.y + 2, width - 2, STAGE_ROWS + spare / 8};
    layout.initiative = (struct rect){x, layout.stage.y + layout.stage.height, width, 1};

    const int split = has_moves ? MOVES_COLUMNS + (all.width - LEAST_COLUMNS) / 4 : all.width / 2;
    layout.left = (struct rect){x, layout.initiative.y + 2, split - (has_moves ? 2 : 3),
                                ACTION_COUNT + spare / 3};
    layout.right = (struct rect){x + split, layout.left.y, width - split, layout.left.height};
    layout.forecast = (struct rect){x, layout.left.y + layout.left.height + 1, width, 1};
    layout.log =
        (struct rect){x, layout.forecast.y + 2, width, all.y + all.height - layout.forecast.y - 3};
    return layout;
}

static struct rect row_above(const struct layout *layout, struct rect part)
{
    return (struct rect){layout->frame.x, part.y - 1, layout->frame.width, 1};
}

static bool is_animating(const struct duel_view *view)
{
    return view->moment != MOMENT_REST;
}

static bool is_over(const struct duel_view *view)
{
    return !is_animating(view) && view->game->verdict != VERDICT_OPEN;
}

static const struct duel *on_show(const struct duel_view *view)
{
    return is_animating(view) || view->game->verdict != VERDICT_OPEN ? &view->game->before
                                                                     : &view->game->duel;
}

static void draw_heading(const struct ui *ui, const struct layout *layout,
                         const struct duel_view *view)
{
    struct rect row = layout->heading;
    row.width -= 1 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_PLAIN, "%sround %d", view->standing,
                                  on_show(view)->round);
    row = rect_after(row, draw_text(ui, row, STYLE_HARM, "Feint   "));
    draw_text(ui, row, STYLE_STRONG, "%s vs %s", view->cast.name[0], view->cast.name[1]);

    for (int seat = 0; seat < SEATS; seat++) {
        const struct setting_text changes = entrant_changes(view->game->player[seat]->entrant);
        const int width =
            view->cast.you ? (seat ? layout->frame.width - 12 : 6) : layout->frame.width / 2 - 3;
        const struct rect half = {seat ? layout->frame.x + layout->frame.width - 2 - width
                                       : layout->frame.x + 2,
                                  layout->frame.y, width, 1};
        draw_aligned(ui, half, seat ? ALIGN_RIGHT : ALIGN_LEFT, seat ? STYLE_THEIRS : STYLE_MINE,
                     " %s%s%s%s ", view->cast.name[seat], changes.text[0] ? " (" : "", changes.text,
                     changes.text[0] ? ")" : "");
    }
}

static void draw_initiative(const struct ui *ui, struct rect row, const struct duel_view *view)
{
    const struct duel *duel = on_show(view);
    row.width -= 1 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_FAINT, "a block always goes first");
    row = rect_after(row, draw_text(ui, row, STYLE_PLAIN, "Initiative: "));
    for (int place = 0; place < SEATS; place++) {
        const int seat = duel->first ^ place;
        const bool acting = view->moment == MOMENT_TURN && view->stage.turn->seat == seat;
        const int style = (seat ? STYLE_THEIRS : STYLE_MINE) | (acting ? STYLE_INVERSE : 0);
        row =
            rect_after(row, 1 + draw_text(ui, row, style, " %s %.24s (%d) ", place ? "2nd" : "1st",
                                          view->cast.name[seat], duel->roll[seat]));
    }
}

static void draw_moves(struct ui *ui, struct rect area, const struct duel_view *view)
{
    const struct duel *duel = on_show(view);
    for (enum action action = 0; action < ACTION_NONE; action++) {
        const struct rect row = rect_row(area, (int)action);
        const bool open = !is_animating(view) && duel_refusal(view->game->rules, &duel->fighter[0],
                                                              action) == REFUSAL_NONE;
        const bool current = action == (is_animating(view) ? view->game->choice[0] : view->cursor);
        draw_text(ui, row, open ? STYLE_KEY : STYLE_FAINT, "%c%d", current ? '>' : ' ', action + 1);
        draw_text(ui, rect_after(row, 3),
                  (open ? STYLE_STRONG : STYLE_FAINT) | (current ? STYLE_INVERSE : 0), "%-6s",
                  action_titles[action]);
        if (!duel->fighter[0].stunned)
            draw_text(ui, rect_after(row, 10), open ? STYLE_PLAIN : STYLE_FAINT, "%s",
                      words_for_preview(view->game->rules, duel, action).text);
        draw_hotspot(ui, row, '1' + (int)action);
        if (current && !is_animating(view))
            draw_cursor(row.x, row.y);
    }
}

static void draw_chains(const struct ui *ui, struct rect area, const struct duel_view *view,
                        int seat)
{
    const struct chain_list *chains = &view->chains[seat];
    const bool has_mind = view->game->player[seat]->mind.network;
    char title[120];
    TEXT_FORMAT(title, "%.20s's chains", view->cast.name[seat]);
    if (has_mind && view->chains_hidden)
        draw_text(ui, area, STYLE_FAINT, "Hidden. Press m to show them.");
    else
        chain_panel_draw(ui, area, chains, "c shows all");
    if (has_mind && !view->chains_hidden)
        TEXT_APPEND(title, ", %d of %d", chains->chains, chains->capacity);
    draw_caption(ui, (struct rect){area.x - 2, area.y - 1, area.width + 4, 1}, title);
}

/* What the action under the cursor comes to, against each reply that the foe can make. */
static void draw_forecast(const struct ui *ui, const struct layout *layout,
                          const struct duel_view *view)
{
    const struct rules *rules = view->game->rules;
    const struct duel *duel = &view->game->duel;
    const struct action_list replies = duel_choices(rules, &duel->fighter[1]);
    const struct sign *sign = &view->sign[1];
    struct sentence cases[ACTION_COUNT];
    bool cancelled = false;
    int width = 0;
    for (int i = 0; i < replies.count; i++) {
        const enum action reply = replies.action[i];
        const struct exchange exchange = words_for_exchange(rules, duel, view->cursor, reply);
        TEXT_FORMAT(cases[i].text, "%s %s",
                    reply == ACTION_NONE         ? "it is stunned"
                    : reply == sign->tell.action ? action_shouts[reply]
                                                 : action_names[reply],
                    exchange.words.text);
        width += draw_width(cases[i].text);
        cancelled = cancelled || exchange.cancelled;
    }
    draw_text(ui, rect_inset(row_above(layout, layout->forecast), 2, 0), STYLE_PLAIN,
              " If you %s: your/its health, by its reply%s ", action_names[view->cursor],
              cancelled ? " (* you lose the turn)" : "");

    struct rect row = layout->forecast;
    const int gap = width + 2 * (replies.count - 1) <= row.width ? 2 : 1;
    for (int i = 0; i < replies.count; i++) {
        const int style = sign->kind != SIGN_SURE                  ? STYLE_PLAIN
                          : replies.action[i] == sign->tell.action ? STYLE_KEY
                                                                   : STYLE_FAINT;
        row = rect_after(row, gap + draw_text(ui, row, style, "%s", cases[i].text));
    }
}

static void draw_stage(const struct ui *ui, struct rect area, const struct duel_view *view)
{
    const struct duel *duel = &view->game->duel;
    const struct stage at_rest = {
        view->game->rules, {duel->fighter[0], duel->fighter[1]}, .turn = NULL};
    const struct stage_room room = stage_room_in(area);
    signs_draw_meters(ui, room, view->sign);
    stage_draw(ui, area, is_animating(view) ? &view->stage : &at_rest);
    if (view->moment == MOMENT_FEINT)
        signs_draw_feint(ui, room, view->stage.frame);
    else if (view->moment != MOMENT_TURN)
        signs_draw_tells(ui, room, view->sign);
}

static void draw_result(const struct ui *ui, struct rect area, const struct duel_view *view)
{
    static const char *const headlines[] = {"VICTORY", "DEFEAT", "DRAW"};
    static const int styles[] = {STYLE_HEALTH, STYLE_HARM, STYLE_STRONG};
    const enum verdict verdict = view->game->verdict;
    draw_aligned(ui, rect_row(area, 1), ALIGN_CENTRE, styles[verdict] | STYLE_INVERSE, "   %s   ",
                 headlines[verdict]);
    draw_paragraph(ui, (struct rect){area.x + 2, area.y + 3, area.width - 4, 2}, STYLE_PLAIN,
                   view->game->forfeiter >= 0
                       ? "The bot forfeits."
                       : words_for_verdict(&view->cast, verdict, view->game->before.round).text,
                   0);
    if (view->feints)
        draw_aligned(ui, rect_row(area, 5), ALIGN_CENTRE, STYLE_KEY, "You landed %d feint%s.",
                     view->feints, text_plural(view->feints));
}

void duel_view_draw(struct ui *ui, const struct duel_view *view)
{
    const struct duel_game *game = view->game;
    const struct layout layout = lay_out(draw_clear(ui), view->cast.you);

    draw_box(ui, layout.frame, NULL);
    draw_rule(ui, row_above(&layout, layout.left),
              !view->cast.you      ? NULL
              : is_over(view)      ? "Result"
              : is_animating(view) ? "Your choice"
                                   : "Your move");
    draw_rule(ui, row_above(&layout, layout.forecast), NULL);
    draw_rule(ui, row_above(&layout, layout.log), NULL);
    draw_divider(ui,
                 (struct rect){layout.right.x - 2, layout.left.y - 1, 1, layout.left.height + 2});
    draw_heading(ui, &layout, view);
    draw_stage(ui, layout.stage, view);
    draw_initiative(ui, layout.initiative, view);

    if (!view->cast.you)
        draw_chains(ui, layout.left, view, 0);
    else if (is_over(view))
        draw_result(ui, layout.left, view);
    else
        draw_moves(ui, layout.left, view);
    draw_chains(ui, layout.right, view, 1);

    const struct fighter *me = &game->duel.fighter[0];
    if (view->notice[0])
        draw_text(ui, layout.forecast, STYLE_KEY, "%s", view->notice);
    else if (view->cast.you && !is_animating(view) && !is_over(view) && !me->stunned &&
             duel_refusal(game->rules, me, view->cursor) == REFUSAL_NONE)
        draw_forecast(ui, &layout, view);
    if (view->solving)
        chance_bar_draw(ui, layout.forecast, view->solving, on_show(view),
                        is_over(view) ? game->verdict : VERDICT_OPEN);
    if (view->advice.text[0])
        draw_paragraph(ui, layout.log, STYLE_KEY, view->advice.text, 0);
    else if (view->lesson && !is_animating(view))
        draw_paragraph(ui, layout.log, STYLE_HEALTH, view->lesson, 0);
    else
        log_draw(ui, layout.log, &view->log, game->before.round);

    static const struct hint skip = {"any key", "skips", 0};
    const bool skips = is_animating(view) && !view->watched;
    draw_hints(ui, rect_inset(rect_row(layout.frame, layout.frame.height - 1), 2, 0),
               skips ? &skip : view->hints, skips ? 1 : view->hint_count);
}

void duel_view_show_chains(struct ui *ui, const struct duel_view *view)
{
    const size_t size =
        (size_t)(view->chains[0].count + view->chains[1].count + SEATS) * sizeof(struct link_line);
    char *text = NEW(char, size);
    for (int seat = view->cast.you; seat < SEATS; seat++) {
        const struct chain_list *chains = &view->chains[seat];
        text_append(text, size, "%s%.40s\n", text[0] ? "\n" : "", view->cast.name[seat]);
        if (chains->count == 0)
            text_append(text, size, "%s\n", chains->why_empty);
        for (int i = 0; i < chains->count; i++)
            text_append(text, size, "%s\n", chain_list_line(&chains->links[i]).text);
    }
    page_show(ui, "Chains, the most recently used first", text);
    free(text);
}

void duel_view_refresh(struct duel_view *view)
{
    for (int seat = 0; seat < SEATS; seat++) {
        view->sign[seat] = sign_of(view->game, seat);
        chain_list_of(&view->chains[seat], view->game, seat);
    }
}

void duel_view_free(struct duel_view *view)
{
    for (int seat = 0; seat < SEATS; seat++)
        chain_list_free(&view->chains[seat]);
}

void duel_view_begin(struct duel_view *view, const struct duel_game *game)
{
    view->game = game;
    view->cast = (struct cast){{game->player[0]->entrant->title, game->player[1]->entrant->title},
                               !view->watched};
    /* A spectator reads of both in the third person. */
    if (view->watched && game->player[0]->entrant->kind == ENTRANT_HUMAN)
        view->cast.name[0] = "Player";
    view->cursor = ACTION_ATTACK;
    view->notice[0] = '\0';
    view->log.count = view->feints = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        struct sentence line;
        TEXT_FORMAT(line.text, "%.20s has no judge for these rules: see 'feint train'.",
                    view->cast.name[seat]);
        if (entrant_lacks_judge(game->player[seat]->entrant, game->rules))
            log_add(&view->log, 1, STYLE_STRONG, line.text);
    }
    duel_view_refresh(view);
}

void duel_view_note_forfeit(struct ui *ui, struct duel_view *view)
{
    const struct duel_game *game = view->game;
    if (game->forfeiter < 0)
        return;
    struct sentence why;
    const struct bot *bot = game->player[game->forfeiter]->bot;
    if (!bot_could_start(bot, &ui->failure))
        ui->closed = true;
    TEXT_FORMAT(why.text, "The bot forfeits: %.170s",
                bot ? bot->complaint.text : "it broke the protocol");
    log_add(&view->log, game->before.round, STYLE_STRONG, why.text);
}
