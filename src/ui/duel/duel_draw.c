/* The duel screen, put together from its parts. */
#include "ui/duel/band.h"
#include "ui/duel/chain_panel.h"
#include "ui/duel/combos_panel.h"
#include "ui/duel/duel_layout.h"
#include "ui/duel/duel_view.h"
#include "ui/duel/gauges.h"
#include "ui/duel/moves_panel.h"

static const char *const headlines[] = {"VICTORY", "DEFEAT", "DRAW"};

static bool is_animating(const struct duel_view *view)
{
    return view->anim.phase != ANIM_REST;
}

static bool is_over(const struct duel_view *view)
{
    return !is_animating(view) && view->game->verdict != VERDICT_OPEN;
}

static const struct duel *shown_duel(const struct duel_view *view)
{
    return is_animating(view) || view->game->verdict != VERDICT_OPEN ? &view->game->before
                                                                     : &view->game->duel;
}

static struct sentence name_with_changes(const struct duel_view *view, int seat)
{
    const struct setting_text changes = player_spec_changes(view->game->player[seat]->spec);
    return sentence_of(changes.text[0] ? "%.*s (%.*s)" : "%.*s", CLIP(view->names.name[seat], 40),
                       CLIP(changes.text, 150));
}

static void draw_heading(const struct ui *ui, struct rect row, const struct duel_view *view)
{
    row.width -= 1 + draw_aligned(ui, row, ALIGN_RIGHT, STYLE_PLAIN, "%sround %d", view->standing,
                                  shown_duel(view)->round);
    draw_text(ui, row, STYLE_STRONG, "%s vs %s", name_with_changes(view, 0).text,
              name_with_changes(view, 1).text);
}

static struct duel_anim anim_of(const struct duel_view *view)
{
    const struct duel_game *game = view->game;
    if (is_animating(view))
        return view->anim;
    return (struct duel_anim){.fighter = {game->duel.fighter[0], game->duel.fighter[1]},
                              .headline = is_over(view) &&
                                                  (view->names.you || game->verdict == VERDICT_DRAW)
                                              ? headlines[game->verdict]
                                              : NULL};
}

static void draw_fight(const struct ui *ui, const struct duel_layout *layout,
                       const struct duel_view *view)
{
    const struct duel_anim anim = anim_of(view);
    const struct shade sky = stage_sky(view->stage);
    struct rect edges = layout->stage;
    edges.y += layout->scale > 1 ? 2 : 1;
    stage_draw(ui, layout->stage, layout->scale, view->stage, &anim);
    draw_fill(ui, layout->status, STYLE_PLAIN, " ");
    draw_heading(ui, rect_inset(layout->heading, 1, 0), view);
    paint_behind(ui, layout->heading, sky);
    paint_behind(ui, layout->health, sky);
    for (int seat = 0; seat < SEATS; seat++) {
        const struct fighter *fighter = anim_fighter(&anim, seat);
        gauges_draw_health(ui, rect_inset(layout->health, 1, 0), sky, &anim, seat,
                           view->names.name[seat]);
        gauges_draw_status(ui, rect_inset(layout->status, 1, 0), fighter, seat);
        if (!is_over(view) && fighter->hp > 0)
            gauges_draw_badges(ui, edges, fighter, seat,
                               view->names.you                   ? NULL
                               : shown_duel(view)->first == seat ? "1st"
                                                                 : "2nd",
                               &view->sign[seat].tell);
    }
    paint_behind(ui, layout->status, sky);
}

static struct band band_of_verdict(const struct duel_view *view)
{
    static const enum band_kind kinds[] = {BAND_WON, BAND_LOST, BAND_QUIET};
    const struct duel_game *game = view->game;
    const struct sentence words =
        game->forfeiter >= 0 ? (struct sentence){"The bot forfeits."}
                             : words_for_verdict(&view->names, game->verdict, game->before.round);
    if (!view->names.you)
        return (struct band){game->verdict == VERDICT_DRAW ? BAND_QUIET : BAND_WON,
                             .headline = words};
    return (struct band){kinds[game->verdict], sentence_of("%s", headlines[game->verdict]),
                         .detail = words};
}

static void draw_band(const struct ui *ui, struct rect area, const struct duel_view *view)
{
    const struct duel *duel = shown_duel(view);
    struct band band[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        band[seat] = band_of_sign(&view->sign[seat], &duel->fighter[seat]);
    band[1].aside = !view->names.you   ? NULL
                    : duel->first == 0 ? "You go 1st"
                                       : "It goes 1st, you 2nd";
    if (view->anim.phase == ANIM_FEINT || view->anim.phase == ANIM_SHOUT) {
        const bool is_bad = view->names.you && view->anim.hero == 1;
        band_draw(ui, area,
                  &(struct band){is_bad ? BAND_LOST : BAND_WON, sentence_of("%s", view->anim.shout),
                                 .detail = sentence_of("%s", view->anim.cause)});
    } else if (is_over(view)) {
        band[1] = band_of_verdict(view);
        band_draw(ui, area, &band[1]);
    } else if (view->names.you) {
        band_draw(ui, area, &band[1]);
    } else {
        const int half = area.width / 2;
        band_draw(ui, rect_left(area, half - 1), &band[0]);
        band_draw(ui, rect_after(area, half), &band[1]);
    }
}

/* Describes the opponent, if its chains leave enough rows. */
static void draw_about(const struct ui *ui, struct rect room, const struct duel_view *view,
                       int seat)
{
    const struct player_spec *spec = view->game->player[seat]->spec;
    if (!spec->brain || !player_spec_about(spec)[0])
        return;
    char text[1024];
    const char *lesson = player_spec_lesson(spec);
    const bool teaches = view->names.you && lesson && lesson != view->lesson;
    TEXT_FORMAT(text, "%s%s%s", player_spec_about(spec), teaches ? "\n\n" : "",
                teaches ? lesson : "");
    if (draw_height(text, room.width) + 2 > room.height)
        TEXT_FORMAT(text, "%s", player_spec_about(spec));
    const int rows = draw_height(text, room.width);
    if (rows + 2 <= room.height)
        draw_paragraph(ui, rect_below(room, room.height - rows), STYLE_FAINT, text);
}

static void draw_chains(const struct ui *ui, struct rect area, const struct duel_view *view,
                        int seat)
{
    const struct chain_list *chains = &view->chains[seat];
    const bool has_mind = view->game->player[seat]->mind.network;
    static const char ORDER[] = ", latest first";
    char title[120];
    TEXT_FORMAT(title, "%.*s's chains", CLIP(view->names.name[seat], 16));
    if (has_mind && !view->chains_hidden)
        TEXT_APPEND(title, ", %d of %d", chains->chains, chains->capacity);
    if (!view->chains_hidden && chains->count > 1 &&
        draw_width(title) + draw_width(ORDER) < area.width)
        TEXT_APPEND(title, "%s", ORDER);
    duel_rule_above(ui, area, title);
    int used = 1;
    if (has_mind && view->chains_hidden)
        draw_text(ui, area, STYLE_FAINT, "%s", keyed("Hidden. Press {m} to show them."));
    else
        used = chain_panel_draw(ui, area, chains, "c shows all");
    draw_about(ui, rect_below(area, used), view, seat);
}

/* The player sees the foe's combos too, where there is room. */
static void draw_combos(const struct ui *ui, struct rect area, const struct duel_view *view,
                        int seat)
{
    const bool is_yours = view->names.you && seat == 0;
    const struct sentence title =
        is_yours ? sentence_of("Your combos")
                 : sentence_of("%.*s's combos", CLIP(view->names.name[seat], 20));
    duel_rule_above(ui, area, title.text);
    const struct duel *duel = is_over(view) ? &view->game->duel : shown_duel(view);
    const struct rect rest =
        rect_below(area, combos_panel_draw(ui, area, duel, seat, owner_in(&view->names, seat)) + 1);
    if (is_yours && rest.height >= max_int(1, duel->build[1]->combo_count))
        draw_combos(ui, rest, view, 1);
}

static void draw_result(const struct ui *ui, struct rect area, const struct duel_view *view)
{
    duel_rule_above(ui, area, "Result");
    area.width = MOVES_COLUMNS;
    draw_aligned(ui, rect_row(area, -1), ALIGN_RIGHT, STYLE_PLAIN, " you    it");
    for (int kind = 0; kind < STAT_KINDS; kind++) {
        const int *count = view->stats.count[kind];
        struct rect row = rect_row(area, kind);
        draw_text(ui, row, STYLE_PLAIN, "%s", duel_stat_names[kind]);
        row.width -= draw_aligned(ui, row, ALIGN_RIGHT, STYLE_THEIRS, "%6d", count[1]);
        draw_aligned(ui, row, ALIGN_RIGHT, STYLE_MINE, "%d", count[0]);
    }
    if (view->feints)
        draw_text(ui, rect_row(area, STAT_KINDS + 1), STYLE_KEY, "You landed %d feint%s.",
                  view->feints, text_plural(view->feints));
}

/* The text to show in place of the log, or NULL. */
static const char *message_of(const struct duel_view *view, int *style)
{
    *style = view->advice.text[0] ? STYLE_KEY : view->trouble.text[0] ? STYLE_HARM : STYLE_HEALTH;
    if (view->advice.text[0])
        return view->advice.text;
    if (view->trouble.text[0])
        return view->trouble.text;
    return is_animating(view) ? NULL : view->lesson;
}

/* Draws a rule with any notice, then a forecast, then the log or a message in its place. A long
 * message takes all of those rows; then this returns false, as no notice was drawn. */
static bool draw_foot(const struct ui *ui, struct rect foot, const struct duel_view *view,
                      const struct moves *forecast)
{
    int style;
    const char *message = message_of(view, &style);
    const struct rect rule = rect_row(foot, 0);
    struct rect rest = rect_below(foot, 1);
    const int columns = foot.width - 2, rows = draw_height(message, columns);
    const bool forecasts = forecast && !view->notice[0] && (rows < rest.height || view->previewing);
    const bool shows_message = message && (!forecasts || rows < rest.height);
    if (shows_message && rows > rest.height) {
        draw_paragraph(ui, rect_left(foot, columns), style, message);
        return false;
    }
    if (forecasts) {
        moves_draw_forecast(ui, rest, forecast);
        rest = rect_below(rest, 1);
    } else {
        duel_rule_above(ui, rest, "");
    }
    if (view->notice[0])
        draw_text(ui, rule, STYLE_KEY, " %s ", view->notice);
    if (view->watched)
        gauges_draw_chance(ui, rule, view->solving, shown_duel(view),
                           is_over(view) ? view->game->verdict : VERDICT_OPEN);
    if (shows_message)
        draw_paragraph(ui, rect_left(rest, columns), style, message);
    else
        log_draw(ui, rest, &view->log, view->game->before.round);
    return true;
}

static void draw_divider(const struct ui *ui, const struct duel_layout *layout)
{
    const struct rect divider = {layout->right.x - 2, layout->right.y, 1, layout->right.height};
    draw_fill(ui, divider, STYLE_FAINT, glyph(ui, "│", "|"));
    draw_text(ui, rect_row(divider, -1), STYLE_FAINT, "%s", glyph(ui, "┬", "+"));
    if (layout->has_table)
        draw_text(ui, rect_row(divider, layout->left.height), STYLE_FAINT, "%s",
                  glyph(ui, "┤", "+"));
}

void duel_view_draw(struct ui *ui, const struct duel_view *view)
{
    static const struct hint skip = {"any key", "skips", 0};
    const bool has_plans = !duel_is_standard(&view->game->duel);
    const struct duel_layout layout = duel_lay_out(draw_clear(ui), view->names.you, has_plans);
    const struct moves moves = {shown_duel(view), known_reply_of(&view->sign[1], shown_duel(view)),
                                is_animating(view) ? view->game->choice[0] : view->cursor,
                                is_animating(view)};
    const bool has_moves = view->names.you && !is_over(view);
    draw_fight(ui, &layout, view);
    draw_band(ui, layout.band, view);
    if (has_moves)
        moves_draw(ui, layout.left, &moves, layout.has_table);
    else if (view->names.you)
        draw_result(ui, layout.left, view);
    else
        (has_plans ? draw_combos : draw_chains)(ui, layout.left, view, 0);
    if (has_plans)
        draw_combos(ui, layout.right, view, !view->names.you);
    else
        draw_chains(ui, layout.right, view, 1);

    const bool forecasts = has_moves && !layout.has_table && moves_need_forecast(&moves);
    const bool noticed = draw_foot(ui, layout.foot, view, forecasts ? &moves : NULL);
    draw_divider(ui, &layout);
    const bool skips = is_animating(view) && !view->watched;
    if (view->notice[0] && !noticed)
        draw_text(ui, rect_after(layout.hints, 1), STYLE_KEY, "%s", view->notice);
    else
        draw_hints(ui, layout.hints, skips ? &skip : view->hints, skips ? 1 : view->hint_count);
}
