#include "ui/duel/round_show.h"

#include "ui/duel/choreography.h"

enum { TELL_MILLISECONDS = 800 };

static void log_news(struct duel_view *view, const struct news *news)
{
    const int style = news->kind == NEWS_FEINT  ? STYLE_ENERGY | STYLE_INVERSE
                      : news->kind == NEWS_MIND ? STYLE_HEX
                                                : style_of_side(news->seat);
    log_add(&view->log, view->game->before.round, style, news->words.text);
}

static void show_frame(struct ui *ui, struct duel_view *view, int milliseconds)
{
    /* A spectator's key is kept to be acted on, and a later one must not take its place. */
    if (ui->settings.speed == SPEED_OFF || (view->watched && ui->skipped_by))
        view->animates = false;
    if (!view->animates)
        return;
    duel_view_draw(ui, view);
    view->animates = terminal_frame(ui, milliseconds);
}

/* Plays the frames from `first` up to, but not including, `end`. */
static void play(struct ui *ui, struct duel_view *view, enum moment moment, int first, int end)
{
    struct instant *instant = &view->instant;
    instant->moment = moment;
    for (instant->frame = first; instant->frame < end; instant->frame++)
        show_frame(ui, view, choreography_milliseconds(instant));
}

static void show_turn(struct ui *ui, struct duel_view *view, const struct duel_event *turn,
                      const struct news *news)
{
    struct instant *instant = &view->instant;
    instant->turn = turn;
    play(ui, view, MOMENT_TURN, 0, TURN_IMPACT);
    log_news(view, news);
    play(ui, view, MOMENT_TURN, TURN_IMPACT, TURN_FRAMES);
    instant->fighter[0] = turn->after[0];
    instant->fighter[1] = turn->after[1];
    instant->guarding[turn->seat] = outcome_guards(&turn->outcome);
}

void round_show(struct ui *ui, struct duel_view *view, bool animate)
{
    const struct duel_game *game = view->game;
    const struct round_news news = words_for_round(game, &view->cast);
    view->instant = (struct instant){MOMENT_PAUSE,
                                     .fighter = {game->before.fighter[0], game->before.fighter[1]}};
    view->animates = animate;
    if (view->watched && (view->sign[0].kind > SIGN_QUIET || view->sign[1].kind > SIGN_QUIET))
        show_frame(ui, view, TELL_MILLISECONDS);
    for (int i = 0; i < game->events.count; i++)
        show_turn(ui, view, &game->events.turn[i], &news.line[i]);
    /* Guards drop one at a time, so that no frame sends many bytes. */
    for (int seat = 0; seat < SEATS; seat++) {
        view->instant.guarding[seat] = false;
        play(ui, view, MOMENT_PAUSE, 0, 1);
    }
    for (const struct news *line = news.line + game->events.count; line < news.line + news.count;
         line++) {
        log_news(view, line);
        if (line->kind == NEWS_FEINT) {
            view->feints++;
            view->instant.feinter = line->seat;
            play(ui, view, MOMENT_FEINT, 0, FLOURISH_FRAMES);
        }
    }
    if (game->duel.fighter[0].hp == 0 || game->duel.fighter[1].hp == 0)
        play(ui, view, MOMENT_KNOCK_OUT, 0, FLOURISH_FRAMES);
    view->instant.moment = MOMENT_REST;
    if (view->watched && game->before.round > 1)
        view->trouble.text[0] = '\0';
    feats_add(&view->feats, &game->events);
    duel_view_refresh(view);
    if (game->verdict != VERDICT_OPEN)
        log_add(&view->log, game->before.round, STYLE_STRONG,
                words_for_verdict(&view->cast, game->verdict, game->before.round).text);
}
