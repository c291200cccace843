#include "ui/duel/coach.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "ui/duel/coach_words.h"
#include "ui/duel/duel_layout.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/page.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/portrait.h"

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

static const struct solution *get_solution(struct ui *ui, const struct rules *rules)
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

bool coach_prepare_players(struct ui *ui, struct session *session)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct player *player = &session->player[seat];
        if (player->bot)
            player->bot->stop = ui->stop;
        if (duel_is_standard(&session->duel.duel) && player_spec_needs_solution(player->spec) &&
            !(player->solution = get_solution(ui, &session->matchup.rules)))
            return false;
    }
    return true;
}

bool coach_hint(struct ui *ui, struct duel_view *view)
{
    double share_done;
    const bool is_standard = duel_is_standard(&view->game->duel);
    if (is_standard && oracle_is_busy(ui->oracle, view->game->rules, &share_done)) {
        TEXT_FORMAT(view->advice.text,
                    "The coach is still solving the duel (%d%%). Play on, or wait for its hint.",
                    (int)(100 * share_done));
        return false;
    }
    const struct solution *solution = is_standard ? get_solution(ui, view->game->rules) : NULL;
    const struct tell *shown = &view->sign[1].tell;
    struct reading reading;
    if ((solution || !is_standard) && reading_of(solution, &view->game->duel, shown, &reading))
        view->advice = words_for_hint(&reading, shown);
    return true;
}

enum {
    AXIS_COLUMNS = 6,
    WIDEST_BAR = 12,
    WORDS_ROWS = 6 + REVIEW_MISTAKES /* below the chart, and not counting the habits */
};

static bool has_mistake(const struct review *review, int first_round, int end_round)
{
    for (int i = 0; i < review->mistake_count; i++)
        if (review->mistakes[i].round >= first_round && review->mistakes[i].round < end_round)
            return true;
    return false;
}

/* Draws a bar for each round or, in a long duel, for the first of every few. */
static void draw_chart(const struct ui *ui, struct rect area, const struct review *review,
                       int rounds)
{
    static const char *const eighths[][2] = {{" ", " "}, {"▁", "_"}, {"▂", "_"},
                                             {"▃", "_"}, {"▄", "="}, {"▅", "="},
                                             {"▆", "="}, {"▇", "#"}, {"█", "#"}};
    const int rows = area.height - 1;
    const struct rect plot = rect_after(area, AXIS_COLUMNS);
    if (plot.width <= 0 || rounds == 0)
        return;
    const int stride = (rounds + plot.width - 1) / plot.width,
              width = clamp_int(plot.width / rounds, 1, WIDEST_BAR);
    for (int row = 0; row < rows; row += rows / 2) {
        draw_text(ui, rect_row(area, row), STYLE_FAINT, "%3d%%", 100 - 100 * row / rows);
        draw_fill(ui, rect_row(plot, row), STYLE_FAINT, glyph(ui, "▔", " "));
    }
    draw_text(ui, rect_row(area, rows), STYLE_FAINT, "round");
    for (int i = 0, labelled_to = 0; i < rounds; i += stride) {
        const int height = (int)lround(review->chance[i] * rows * 8), x = i / stride * width;
        const bool marked = has_mistake(review, i + 1, i + 1 + stride);
        for (int row = rows - 1; row >= 0 && height > 8 * (rows - 1 - row); row--) {
            const char *const *block = eighths[clamp_int(height - 8 * (rows - 1 - row), 0, 8)];
            draw_fill(ui, (struct rect){plot.x + x, plot.y + row, max_int(width - 1, 1), 1},
                      marked ? STYLE_HARM : STYLE_MINE, glyph(ui, block[0], block[1]));
        }
        const struct rect foot = rect_after(rect_row(plot, rows), x);
        if (marked)
            labelled_to = x + 1 + draw_text(ui, foot, STYLE_HARM, "^");
        else if (x >= labelled_to && (i == 0 || (i + 1) % (5 * stride) < stride) &&
                 !has_mistake(review, i + 1, i + 1 + (width < 2) * 2 * stride))
            labelled_to = x + 1 + draw_text(ui, foot, STYLE_FAINT, "%d", i + 1);
    }
}

static void draw_mistakes(const struct ui *ui, struct rect area, const struct review *review)
{
    duel_rule_above(ui, area, "Your costliest choices (^), given what you could see");
    if (review->mistake_count == 0)
        draw_text(ui, area, STYLE_PLAIN, "None worth a mention.");
    for (int i = 0; i < review->mistake_count; i++)
        draw_text(ui, rect_row(area, i), STYLE_PLAIN, "%s",
                  words_for_mistake(&review->mistakes[i]).text);
}

static void draw_habits(const struct ui *ui, struct rect area, const struct review *review,
                        const struct player *foe)
{
    struct sentence title = sentence_of("The habits that %.*s showed", CLIP(foe->spec->title, 40));
    duel_rule_above(ui, area, title.text);
    if (review->habit_count == 0)
        draw_text(ui, area, STYLE_PLAIN, "None: %s.",
                  foe->mind.network ? "it played no habit more than once"
                                    : "it has no plans to show");
    struct pane pane = {ui, area};
    for (int i = 0; i < review->habit_count; i++)
        pane_text(&pane, STYLE_THEIRS, words_for_habit(foe->mind.brain, &review->habits[i]).text);
}

static int rows_for_habits(const struct review *review, const struct player *foe, int columns)
{
    int rows = 0;
    for (int i = 0; i < review->habit_count; i++)
        rows += draw_height(words_for_habit(foe->mind.brain, &review->habits[i]).text, columns);
    return clamp_int(rows, REVIEW_HABITS, 2 * REVIEW_HABITS);
}

static void draw_review(struct ui *ui, const struct review *review, int rounds,
                        const struct player *foe)
{
    const struct hint back = {"Esc", "back", INPUT_ESCAPE};
    const struct rect body = rect_inset(
        frame_draw(ui, &(struct frame_spec){"Review", foe->spec->title, &back, 1}), 1, 0);
    const int chart_rows =
        (body.height - WORDS_ROWS - rows_for_habits(review, foe, body.width) - 1) / 2 * 2 + 1;
    const int scale =
        clamp_int(min_int(chart_rows / PORTRAIT_ROWS, body.width / (3 * PORTRAIT_COLUMNS)), 1, 2);
    const struct rect top = {body.x, body.y + 1, body.width, chart_rows};
    const struct rect chart = {top.x, top.y, top.width - scale * PORTRAIT_COLUMNS, top.height};
    duel_rule_above(ui, top,
                    review->is_estimate
                        ? "An estimate of your chance to win as each round began"
                        : "Your chance to win as each round began, had both then played perfectly");
    draw_chart(ui, chart, review, rounds);
    portrait_of_player_spec(ui, rect_after(top, chart.width), foe->spec, STANCE_READY);
    draw_text(ui, rect_row(top, chart_rows), STYLE_KEY, "%s", words_for_reads(review).text);
    draw_mistakes(ui, rect_row(top, chart_rows + 3), review);
    draw_habits(ui, rect_below(body, chart_rows + WORDS_ROWS), review, foe);
}

void coach_review(struct ui *ui, const struct duel_view *view, const struct history *history)
{
    const bool is_standard = duel_is_standard(&view->game->duel);
    const struct solution *solution = is_standard ? get_solution(ui, view->game->rules) : NULL;
    if (is_standard && !solution)
        return;
    const struct review review = review_of(history, solution);
    do
        draw_review(ui, &review, history->count, view->game->player[1]);
    while (terminal_key(ui, FOREVER) == INPUT_REDRAW);
    free(review.chance);
}
