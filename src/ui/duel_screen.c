#include "ui/duel_screen.h"

#include <stdlib.h>

#include "ui/menu.h"

static void show_help(struct ui *ui)
{
    char text[4096];
    words_for_rules(&ui->settings.rules, text, sizeof text);
    TEXT_APPEND(text, "\nThe line under your moves shows what the marked action does to both "
                      "healths for each reply it can make; an action missing there is one it "
                      "cannot choose now.\n\n"
                      "1 to 6, or a click   take that action\n"
                      "arrows, j k; Enter   mark an action; take it\n"
                      "m                    hide or show the chains\n"
                      "L                    the whole log\n"
                      "q                    leave the duel\n");
    page_show(ui, "How to duel", text);
}

/* Draws, waits, and deals with the keys that work at any moment. */
static int next_key(struct ui *ui, struct duel_view *view)
{
    duel_view_draw(ui, view);
    const int key = input_as_arrow(terminal_key(ui, FOREVER));
    if (key == '?')
        show_help(ui);
    if (key == 'L')
        log_show(ui, &view->log);
    if (key == 'm')
        view->chains_hidden = !view->chains_hidden;
    return key;
}

bool duel_screen_take_command(struct ui *ui, struct duel_screen *screen)
{
    static const struct hint hints[] = {
        {"1-6", "act", 0},    {"arrows", "preview", 0}, {"Enter", "act", INPUT_ENTER},
        {"m", "chains", 'm'}, {"L", "log", 'L'},        {"?", "help", '?'},
        {"q", "quit", 'q'},
    };
    struct duel_view *view = &screen->view;
    view->hints = hints;
    view->hint_count = COUNT_OF(hints);
    for (;;) {
        const int key = next_key(ui, view);
        const bool numbered = key >= '1' && key < '1' + ACTION_COUNT;
        if (key != INPUT_REDRAW)
            view->notice[0] = '\0';
        if (input_is_back(key) && key != INPUT_ESCAPE)
            return false;
        if (key == INPUT_UP || key == INPUT_DOWN)
            view->cursor = (view->cursor + (key == INPUT_UP ? ACTION_COUNT - 1 : 1)) % ACTION_COUNT;
        if (numbered)
            view->cursor = (enum action)(key - '1');
        if (!numbered && key != INPUT_ENTER && key != ' ')
            continue;
        if (screen->required != ACTION_NONE && view->cursor != screen->required) {
            TEXT_FORMAT(view->notice, "For this lesson, press %d to %s.", screen->required + 1,
                        action_names[screen->required]);
            continue;
        }
        if (duel_game_submit(&screen->game, 0, view->cursor))
            return true;
        TEXT_FORMAT(view->notice, "You cannot %s: %s.", action_names[view->cursor],
                    words_for_preview(screen->game.rules, &screen->game.duel, view->cursor).text);
    }
}

bool duel_screen_play(struct ui *ui, struct duel_screen *screen)
{
    for (enum game_step step; (step = duel_game_step(&screen->game)) != GAME_OVER;) {
        if (step == GAME_EVENTS)
            duel_view_show_round(ui, &screen->view, true);
        else if (!duel_screen_take_command(ui, screen))
            return false;
    }
    duel_view_note_forfeit(&screen->view);
    return true;
}

bool duel_screen_result(struct ui *ui, struct duel_screen *screen, const char *notice,
                        const struct hint *next)
{
    const struct hint hints[] = {*next, {"L", "log", 'L'}, {"?", "help", '?'}, {"q", "leave", 'q'}};
    struct duel_view *view = &screen->view;
    view->hints = hints;
    view->hint_count = COUNT_OF(hints);
    view->lesson = NULL;
    TEXT_FORMAT(view->notice, "%s", notice);
    int key;
    do
        key = next_key(ui, view);
    while (key != next->key && !input_is_back(key));
    view->hint_count = 0;
    return key == next->key;
}

struct duel_screen *duel_screen_new(const struct entrant *opponent)
{
    struct duel_screen *screen = NEW(struct duel_screen, 1);
    screen->required = ACTION_NONE;
    player_init(&screen->player[0], &HUMAN);
    player_init(&screen->player[1], opponent);
    return screen;
}

void duel_screen_free(struct duel_screen *screen)
{
    for (int seat = 0; seat < SEATS; seat++)
        player_free(&screen->player[seat]);
    free(screen);
}

void ui_duel(struct ui *ui, const struct entrant *opponent)
{
    struct duel_screen *screen = duel_screen_new(opponent);
    int verdicts[VERDICT_OPEN] = {0};
    for (int number = 1;; number++) {
        duel_game_start(&screen->game, &ui->settings.rules, dice_for(ui->seed, ui->games++),
                        number - 1, &screen->player[0], &screen->player[1]);
        duel_view_begin(&screen->view, &screen->game);
        TEXT_FORMAT(screen->view.standing, "won %d, lost %d   duel %d, ", verdicts[VERDICT_SEAT_0],
                    verdicts[VERDICT_SEAT_1], number);
        if (!duel_screen_play(ui, screen))
            break;
        verdicts[screen->game.verdict]++;
        TEXT_FORMAT(screen->view.standing, "won %d, lost %d   duel %d, ", verdicts[VERDICT_SEAT_0],
                    verdicts[VERDICT_SEAT_1], number);
        if (!duel_screen_result(
                ui, screen,
                screen->player[1].mind.network
                    ? "Press r for a rematch. It keeps its chains, so use what you have seen."
                    : "Press r for a rematch.",
                &(struct hint){"r", "rematch", 'r'}))
            break;
    }
    duel_screen_free(screen);
}
