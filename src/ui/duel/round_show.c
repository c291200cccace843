#include "ui/duel/round_show.h"

#include "ui/duel/signs.h"

enum { FRAME_MILLISECONDS = 28, PAUSE_MILLISECONDS = 160, TELL_MILLISECONDS = 800 };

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
    duel_view_draw(ui, view);
    return terminal_frame(ui, milliseconds);
}

static void show_turn(struct ui *ui, struct duel_view *view, const struct duel_event *turn,
                      const struct news *news, bool animate)
{
    struct stage *stage = &view->stage;
    view->moment = MOMENT_TURN;
    stage->turn = turn;
    for (stage->frame = 0; stage->frame < STAGE_FRAMES; stage->frame++) {
        if (stage->frame == STAGE_IMPACT)
            log_news(view, news);
        animate = animate && show_frame(ui, view,
                                        stage->frame == STAGE_FRAMES - 1 ? PAUSE_MILLISECONDS
                                                                         : FRAME_MILLISECONDS);
    }
    stage->fighter[0] = turn->after[0];
    stage->fighter[1] = turn->after[1];
    stage->guarding[turn->seat] = outcome_guards(&turn->outcome);
    stage->turn = NULL;
}

static void show_feint(struct ui *ui, struct duel_view *view)
{
    view->moment = MOMENT_FEINT;
    for (view->stage.frame = 0;
         view->stage.frame < FEINT_FRAMES && show_frame(ui, view, FRAME_MILLISECONDS);)
        view->stage.frame++;
}

void round_show(struct ui *ui, struct duel_view *view, bool animate)
{
    const struct duel_game *game = view->game;
    const struct round_news news = words_for_round(game, &view->cast);
    view->stage = (struct stage){
        game->rules, {game->before.fighter[0], game->before.fighter[1]}, .turn = NULL};
    view->moment = MOMENT_TELLS;
    if (animate && view->watched &&
        (view->sign[0].kind > SIGN_QUIET || view->sign[1].kind > SIGN_QUIET))
        show_frame(ui, view, TELL_MILLISECONDS);
    for (int i = 0; i < news.count; i++) {
        /* A spectator's key is kept to be acted on, and a later one must not take its place. */
        animate = animate && !(view->watched && ui->skipped_by);
        if (news.line[i].kind == NEWS_TURN)
            show_turn(ui, view, &game->events.turn[i], &news.line[i], animate);
        else
            log_news(view, &news.line[i]);
        view->feints += news.line[i].kind == NEWS_FEINT;
        if (news.line[i].kind == NEWS_FEINT && animate)
            show_feint(ui, view);
    }
    view->moment = MOMENT_REST;
    duel_view_refresh(view);
    if (game->verdict != VERDICT_OPEN)
        log_add(&view->log, game->before.round, STYLE_STRONG,
                words_for_verdict(&view->cast, game->verdict, game->before.round).text);
}
