#include "ui/duel/round_show.h"

#include "ui/duel/scene.h"
#include "ui/widgets/build_words.h"

enum { TELL_MILLISECONDS = 800 };

static void add_to_log(struct duel_view *view, const struct round_line *line)
{
    const int style = line->kind == LINE_FEINT   ? STYLE_ENERGY | STYLE_INVERSE
                      : line->kind == LINE_BREAK ? STYLE_KEY
                      : line->kind == LINE_MIND  ? STYLE_MAGIC
                                                 : style_of_side(line->seat);
    log_add(&view->log, view->game->before.round, style, line->words.text);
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
static void play(struct ui *ui, struct duel_view *view, enum anim_phase phase, int first, int end)
{
    struct duel_anim *anim = &view->anim;
    anim->phase = phase;
    for (anim->frame = first; anim->frame < end; anim->frame++)
        show_frame(ui, view, scene_milliseconds(anim));
}

static void shout(struct ui *ui, struct duel_view *view, enum anim_phase phase, int hero,
                  const char *words, const char *cause)
{
    view->anim.hero = hero;
    view->anim.shout = words;
    view->anim.cause = cause;
    play(ui, view, phase, 0, FLOURISH_FRAMES);
}

static void show_turn(struct ui *ui, struct duel_view *view, const struct duel_event *turn,
                      const struct round_line *line)
{
    struct duel_anim *anim = &view->anim;
    anim->turn = turn;
    if (duel_event_lands_combo(turn)) {
        struct sentence name = sentence_of("%.*s!", CLIP(turn->combo->name, 30));
        capitalise_all(name.text);
        shout(ui, view, ANIM_SHOUT, turn->seat, name.text, words_for_combo(turn->combo).text);
    }
    play(ui, view, ANIM_TURN, 0, TURN_IMPACT);
    add_to_log(view, line);
    play(ui, view, ANIM_TURN, TURN_IMPACT, TURN_FRAMES);
    anim->fighter[0] = turn->after[0];
    anim->fighter[1] = turn->after[1];
    anim->guarding[turn->seat] = outcome_guards(&turn->outcome);
}

void round_show(struct ui *ui, struct duel_view *view, bool animate)
{
    const struct duel_game *game = view->game;
    const struct round_log log = words_for_round(game, &view->names);
    view->anim = (struct duel_anim){ANIM_PAUSE,
                                    .fighter = {game->before.fighter[0], game->before.fighter[1]}};
    view->animates = animate;
    if (view->watched && (view->sign[0].kind > SIGN_QUIET || view->sign[1].kind > SIGN_QUIET))
        show_frame(ui, view, TELL_MILLISECONDS);
    const struct round_line *line = log.line, *end = log.line + log.count;
    for (int i = 0; i < game->events.count; i++) {
        show_turn(ui, view, &game->events.turn[i], line++);
        if (line < end && line->kind == LINE_EFFECT)
            add_to_log(view, line++);
    }
    /* Guards drop one at a time, so that no frame sends many bytes. */
    for (int seat = 0; seat < SEATS; seat++) {
        view->anim.guarding[seat] = false;
        play(ui, view, ANIM_PAUSE, 0, 1);
    }
    for (; line < end; line++) {
        add_to_log(view, line);
        if (line->kind == LINE_FEINT) {
            view->feints += line->seat == 0;
            shout(ui, view, ANIM_FEINT, line->seat, "FEINT!",
                  line->seat == 0 || view->watched ? "It was ready for something else."
                                                   : "You guarded against nothing.");
        } else if (line->kind == LINE_BREAK) {
            shout(ui, view, ANIM_SHOUT, !line->seat, "PLAN BROKEN", line->words.text);
        }
    }
    if (game->duel.fighter[0].hp == 0 || game->duel.fighter[1].hp == 0)
        play(ui, view, ANIM_KNOCK_OUT, 0, FLOURISH_FRAMES);
    view->anim.phase = ANIM_REST;
    if (view->watched && game->before.round > 1)
        view->trouble.text[0] = '\0';
    duel_stats_add(&view->stats, game);
    duel_view_refresh(view);
    if (game->verdict != VERDICT_OPEN)
        log_add(&view->log, game->before.round, STYLE_STRONG,
                words_for_verdict(&view->names, game->verdict, game->before.round).text);
}
