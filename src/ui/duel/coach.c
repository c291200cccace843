#include "ui/duel/coach.h"

#include <stdlib.h>

#include "base/clock.h"
#include "ui/duel/coach_words.h"
#include "ui/duel/review_draw.h"
#include "ui/widgets/page.h"

static const double REDRAW_SECONDS = 0.1;

struct waiting {
    struct ui *ui;
    double next_drawing;
    bool given_up;
};

static bool show_progress(void *context, double share_done)
{
    struct waiting *waiting = context;
    struct ui *ui = waiting->ui;
    if (clock_seconds() < waiting->next_drawing)
        return true;
    waiting->next_drawing = clock_seconds() + REDRAW_SECONDS;
    const struct rect box = rect_centred(draw_clear(ui), 60, 8), inside = rect_inset(box, 3, 2);
    const struct rect bar = rect_row(inside, 3);
    draw_box(ui, box, "Solving the duel");
    draw_paragraph(ui, inside, STYLE_PLAIN,
                   "Every position is worked out once, and remembered for next time.");
    draw_fill(ui, bar, STYLE_FAINT, glyph(ui, "░", "."));
    draw_fill(ui, (struct rect){bar.x, bar.y, (int)(share_done * bar.width), 1}, STYLE_HEALTH,
              glyph(ui, "█", "#"));
    draw_hints(ui, rect_inset(rect_row(box, box.height - 1), 2, 0),
               &(struct hint){"Esc", "never mind", INPUT_ESCAPE}, 1);
    waiting->given_up = input_is_back(terminal_key(ui, 0));
    return !waiting->given_up;
}

static const struct solution *consult(struct ui *ui, const struct rules *rules)
{
    struct waiting waiting = {.ui = ui};
    struct error error;
    ui->oracle->heartbeat = (struct heartbeat){show_progress, &waiting};
    const struct solution *solution = oracle_ask(ui->oracle, rules, &error);
    ui->oracle->heartbeat = (struct heartbeat){0};
    if (!solution && !waiting.given_up)
        ui_warn(ui, "The duel cannot be solved", &error);
    return solution;
}

bool coach_seat(struct ui *ui, struct session *session)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct player *player = &session->player[seat];
        if (player->bot)
            player->bot->stop = ui->stop;
        if (player_spec_needs_solution(player->spec) &&
            !(player->solution = consult(ui, &session->matchup.rules)))
            return false;
    }
    return true;
}

bool coach_hint(struct ui *ui, struct duel_view *view)
{
    double share_done;
    if (oracle_is_busy(ui->oracle, view->game->rules, &share_done)) {
        TEXT_FORMAT(view->advice.text,
                    "The coach is still solving the duel (%d%%). Play on, or wait for its hint.",
                    (int)(100 * share_done));
        return false;
    }
    const struct solution *solution = consult(ui, view->game->rules);
    const struct tell *shown = &view->sign[1].tell;
    struct reading reading;
    if (solution && reading_of(solution, &view->game->duel, shown, &reading))
        view->advice = words_for_hint(&reading, shown);
    return true;
}

void coach_review(struct ui *ui, const struct duel_view *view, const struct history *history)
{
    const struct solution *solution = consult(ui, view->game->rules);
    if (!solution)
        return;
    const struct review review = review_of(history, solution);
    do
        review_draw(ui, &review, history->count, view->game->player[1]);
    while (terminal_key(ui, FOREVER) == INPUT_REDRAW);
    free(review.chance);
}
