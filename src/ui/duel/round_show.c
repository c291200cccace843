#include "ui/duel/round_show.h"

#include "ui/duel/choreography.h"

enum { TELL_MILLISECONDS = 800 };

static void log_news(struct duel_view *view, const struct news *news)
{
    const int style = news->kind == NEWS_FEINT  ? STYLE_ENERGY | STYLE_INVERSE
                      : news->kind == NEWS_MIND ? STYLE_HEX
                      : news->seat              ? STYLE_THEIRS
                                                : STYLE_MINE;
    log_add(&view->log, view->game->before.round, style, news->words.text);
}

/* False if the rest of the animation is to be skipped. */
static bool show_frame(struct ui *ui, const struct duel_view *view, int milliseconds)
{
    /* A spectator's key is kept to be acted on, and a later one must not take its place. */
    if (ui->settings.speed == SPEED_OFF || (view->watched && ui->skipped_by))
        return false;
    duel_view_draw(ui, view);
    return terminal_frame(ui, milliseconds);
}

/* From the frame that the instant is at, up to `end`. */
static bool play_to(struct ui *ui, struct duel_view *view, int end, bool animate)
{
    struct instant *instant = &view->instant;
    for (; instant->frame < end; instant->frame++)
        animate = animate && show_frame(ui, view, choreography_milliseconds(instant));
    return animate;
}

static bool play(struct ui *ui, struct duel_view *view, enum moment moment, int frames,
                 bool animate)
{
    view->instant.moment = moment;
    view->instant.frame = 0;
    return play_to(ui, view, frames, animate);
}

static bool show_turn(struct ui *ui, struct duel_view *view, const struct duel_event *turn,
                      const struct news *news, bool animate)
{
    struct instant *instant = &view->instant;
    instant->turn = turn;
    animate = play(ui, view, MOMENT_TURN, TURN_IMPACT, animate);
    log_news(view, news);
    animate = play_to(ui, view, TURN_FRAMES, animate);
    instant->fighter[0] = turn->after[0];
    instant->fighter[1] = turn->after[1];
    instant->guarding[turn->seat] = outcome_guards(&turn->outcome);
    return animate;
}

/* One at a time, so that no frame is large. */
static bool lower_guards(struct ui *ui, struct duel_view *view, bool animate)
{
    for (int seat = 0; seat < SEATS; seat++) {
        view->instant.guarding[seat] = false;
        animate = play(ui, view, MOMENT_PAUSE, 1, animate);
    }
    return animate;
}

void round_show(struct ui *ui, struct duel_view *view, bool animate)
{
    const struct duel_game *game = view->game;
    const struct round_news news = words_for_round(game, &view->cast);
    view->instant = (struct instant){MOMENT_PAUSE,
                                     .fighter = {game->before.fighter[0], game->before.fighter[1]}};
    if (animate && view->watched &&
        (view->sign[0].kind > SIGN_QUIET || view->sign[1].kind > SIGN_QUIET))
        animate = show_frame(ui, view, TELL_MILLISECONDS);
    for (int i = 0; i < game->events.count; i++)
        animate = show_turn(ui, view, &game->events.turn[i], &news.line[i], animate);
    animate = lower_guards(ui, view, animate);
    for (const struct news *line = news.line + game->events.count; line < news.line + news.count;
         line++) {
        log_news(view, line);
        if (line->kind == NEWS_FEINT) {
            view->feints++;
            view->instant.feinter = line->seat;
            animate = play(ui, view, MOMENT_FEINT, FLOURISH_FRAMES, animate);
        }
    }
    if (game->duel.fighter[0].hp == 0 || game->duel.fighter[1].hp == 0)
        play(ui, view, MOMENT_KNOCK_OUT, FLOURISH_FRAMES, animate);
    view->instant.moment = MOMENT_REST;
    if (view->watched && game->before.round > 1)
        view->trouble.text[0] = '\0';
    feats_add(&view->feats, &game->events);
    duel_view_refresh(view);
    if (game->verdict != VERDICT_OPEN)
        log_add(&view->log, game->before.round, STYLE_STRONG,
                words_for_verdict(&view->cast, game->verdict, game->before.round).text);
}
