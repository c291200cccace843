#include "ui/duel/coach.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "ui/duel/coach_words.h"
#include "ui/widgets/menu.h"

enum { CHART_ROWS = 6, AXIS_COLUMNS = 6, WIDEST_BAR = 4 };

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
                   "Every position is worked out once, and remembered for next time.", 0);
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
        if (entrant_needs_solution(player->entrant) &&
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

static bool has_mistake(const struct review *review, int first_round, int end_round)
{
    for (int i = 0; i < review->mistake_count; i++)
        if (review->mistakes[i].round >= first_round && review->mistakes[i].round < end_round)
            return true;
    return false;
}

/* A bar for each round or, in a long duel, for the first of every few. */
static void draw_chart(const struct ui *ui, struct rect area, const struct review *review,
                       int rounds)
{
    static const char *const eighths[][2] = {{" ", " "}, {"▁", "_"}, {"▂", "_"},
                                             {"▃", "_"}, {"▄", "="}, {"▅", "="},
                                             {"▆", "="}, {"▇", "#"}, {"█", "#"}};
    const struct rect plot = rect_after(area, AXIS_COLUMNS);
    if (plot.width <= 0 || rounds == 0)
        return;
    const int stride = (rounds + plot.width - 1) / plot.width,
              width = clamp_int(plot.width / rounds, 1, WIDEST_BAR);
    for (int row = 0; row < CHART_ROWS; row += CHART_ROWS / 2)
        draw_text(ui, rect_row(area, row), STYLE_FAINT, "%3d%%", 100 - 100 * row / CHART_ROWS);
    draw_text(ui, rect_row(area, CHART_ROWS), STYLE_FAINT, "round");
    for (int i = 0, labelled_to = 0; i < rounds; i += stride) {
        const int height = (int)lround(review->chance[i] * CHART_ROWS * 8), x = i / stride * width;
        const bool marked = has_mistake(review, i + 1, i + 1 + stride);
        for (int row = 0; row < CHART_ROWS; row++) {
            const char *const *block =
                eighths[clamp_int(height - 8 * (CHART_ROWS - 1 - row), 0, 8)];
            draw_fill(ui, (struct rect){plot.x + x, plot.y + row, max_int(width - 1, 1), 1},
                      marked ? STYLE_HARM : STYLE_GUARD, glyph(ui, block[0], block[1]));
        }
        const struct rect foot = rect_after(rect_row(plot, CHART_ROWS), x);
        if (marked)
            labelled_to = x + 1 + draw_text(ui, foot, STYLE_HARM, "^");
        else if (x >= labelled_to && (i == 0 || (i + 1) % (5 * stride) < stride) &&
                 !has_mistake(review, i + 1, i + 1 + (width < 2) * 2 * stride))
            labelled_to = x + 1 + draw_text(ui, foot, STYLE_FAINT, "%d", i + 1);
    }
}

static void draw_mistakes(const struct ui *ui, struct rect area, const struct review *review)
{
    draw_text(ui, area, STYLE_STRONG, "Your costliest choices (^), given what you could see");
    if (review->mistake_count == 0)
        draw_text(ui, rect_row(area, 1), STYLE_PLAIN, "  None worth a mention.");
    for (int i = 0; i < review->mistake_count; i++)
        draw_text(ui, rect_row(area, 1 + i), STYLE_PLAIN, "  %s",
                  words_for_mistake(&review->mistakes[i]).text);
}

static void draw_habits(const struct ui *ui, struct rect area, const struct review *review,
                        const struct player *foe)
{
    draw_text(ui, area, STYLE_STRONG, "The habits that %s showed", foe->entrant->title);
    if (review->habit_count == 0)
        draw_text(ui, rect_row(area, 1), STYLE_PLAIN, "  None: %s.",
                  foe->mind.network ? "it never gave the same answer twice"
                                    : "it has no plans to show");
    for (int i = 0; i < review->habit_count; i++)
        draw_text(ui, rect_row(area, 1 + i), STYLE_PLAIN, "  %s",
                  words_for_habit(foe->mind.brain, &review->habits[i]).text);
}

void coach_review(struct ui *ui, const struct duel_view *view, const struct history *history)
{
    const struct solution *solution = consult(ui, view->game->rules);
    if (!solution)
        return;
    const struct review review = review_of(history, solution);
    do {
        const struct rect frame = rect_centred(draw_clear(ui), LEAST_COLUMNS, LEAST_ROWS),
                          inside = rect_inset(frame, 2, 1);
        draw_box(ui, frame, "Review");
        draw_text(ui, inside, STYLE_STRONG,
                  "Your chance to win as each round began, had both then played perfectly");
        draw_chart(ui, rect_row(inside, 1), &review, history->count);
        draw_text(ui, rect_row(inside, CHART_ROWS + 3), STYLE_KEY, "%s",
                  words_for_reads(&review).text);
        draw_mistakes(ui, rect_row(inside, CHART_ROWS + 5), &review);
        draw_habits(ui, rect_row(inside, CHART_ROWS + 7 + REVIEW_MISTAKES), &review,
                    view->game->player[1]);
        draw_hints(ui, rect_inset(rect_row(frame, frame.height - 1), 2, 0),
                   &(struct hint){"Esc", "back", INPUT_ESCAPE}, 1);
    } while (terminal_key(ui, FOREVER) == INPUT_REDRAW);
    free(review.chance);
}
