#include "ui/duel/duel_screen.h"

#include <stdlib.h>

#include "ui/duel/coach.h"
#include "ui/duel/coach_words.h"
#include "ui/duel/help_words.h"
#include "ui/duel/round_show.h"
#include "ui/widgets/page.h"

enum { HINT_POLL_MILLISECONDS = 200 };

static void show_help(struct ui *ui, const struct duel_game *game)
{
    char text[HELP_SIZE];
    words_for_help(&game->duel, game->player[1]->spec, text, sizeof text);
    TEXT_APPEND(
        text, "%s",
        keyed("\nMoves\t\nWith a tell, each shows just what it will come to, for you and for it. "
              "With none, the marked one is shown against each reply that it can make. "
              "'stun in 2' and 'block in 1' count the turns until a fighter can do that again.\n\n"
              "Keys\t\n"
              "{1 to 6}, or a click\ttake that action\n"
              "arrows, {j k}; {Enter}\tmark an action; take it\n"
              "{h}\task the coach for the best answer\n"
              "{v}\tafterwards, the coach's review\n"
              "{c}\tevery chain in full, and the trees of its plans\n"));
    TEXT_APPEND(text, "%s",
                keyed(duel_is_standard(&game->duel) ? "{m}\thide or show the chains\n"
                                                    : "{f}\tboth fighters' combos and traits\n"));
    TEXT_APPEND(text, "%s", keyed("{L}\tthe whole log\n{q}\tleave the duel\n"));
    page_show(ui, "How to duel", text);
}

/* Draws, waits for a key, handles those that work at any time, and returns it. */
static int next_key(struct ui *ui, struct duel_view *view, int milliseconds)
{
    duel_view_draw(ui, view);
    const int key = terminal_key(ui, milliseconds);
    if (key == '?')
        show_help(ui, view->game);
    if (key == 'c')
        duel_view_show_chains(ui, view);
    if (key == 'f' && !duel_is_standard(&view->game->duel))
        duel_view_show_fighters(ui, view);
    if (key == 'L')
        log_show(ui, &view->log);
    if (key == 'm')
        view->chains_hidden = !view->chains_hidden;
    return key == 'h' ? key : input_as_arrow(key);
}

static bool pay_for_hint(struct duel_screen *screen)
{
    const int left = flow_take_hint(screen->session);
    if (left != HINT_FREE)
        TEXT_FORMAT(screen->view.notice, "%s", words_for_hints_left(left).text);
    return left != HINT_REFUSED;
}

static bool take_command(struct ui *ui, struct duel_screen *screen)
{
    static const struct hint hints[] = {
        {"1-6", "act", 0}, {"arrows", "preview", 0}, {"h", "hint", 'h'}, {"c", "chains", 'c'},
        {"L", "log", 'L'}, {"?", "help", '?'},       {"q", "quit", 'q'},
    };
    static const struct hint hints_of_builds[] = {
        {"1-6", "act", 0}, {"h", "hint", 'h'}, {"f", "fighters", 'f'}, {"c", "chains", 'c'},
        {"L", "log", 'L'}, {"?", "help", '?'}, {"q", "quit", 'q'},
    };
    struct duel_view *view = &screen->view;
    const bool is_standard = duel_is_standard(&view->game->duel);
    view->hints = is_standard ? hints : hints_of_builds;
    view->hint_count = is_standard ? COUNT_OF(hints) : COUNT_OF(hints_of_builds);
    /* There is no forecast for an action that cannot be taken. */
    if (duel_refusal(&view->game->duel.fighter[0], view->cursor) != REFUSAL_NONE)
        view->cursor = ACTION_ATTACK;
    if (is_standard)
        oracle_foresee(ui->oracle, view->game->rules);
    terminal_drop_early_keys(ui);
    for (bool owes_hint = false;;) {
        const int key = next_key(ui, view, owes_hint ? HINT_POLL_MILLISECONDS : FOREVER);
        const bool numbered = key >= '1' && key < '1' + ACTION_COUNT;
        if (key != INPUT_REDRAW) {
            view->notice[0] = view->advice.text[0] = view->trouble.text[0] = '\0';
            view->previewing =
                (key == INPUT_UP || key == INPUT_DOWN) && screen->required == ACTION_NONE;
        }
        if (input_is_quit(key))
            return false;
        if ((key == 'h' && pay_for_hint(screen)) || owes_hint)
            owes_hint = !coach_hint(ui, view);
        if (key == INPUT_UP || key == INPUT_DOWN)
            view->cursor = (view->cursor + (key == INPUT_UP ? ACTION_COUNT - 1 : 1)) % ACTION_COUNT;
        if (numbered)
            view->cursor = (enum action)(key - '1');
        if (!numbered && key != INPUT_ENTER && key != ' ')
            continue;
        if (screen->required != ACTION_NONE && view->cursor != screen->required) {
            TEXT_FORMAT(view->notice, "For this lesson, press %s to %s.",
                        key_label_of('1' + (int)screen->required).text,
                        action_names[screen->required]);
            continue;
        }
        if (duel_game_submit(&screen->session->duel, 0, view->cursor))
            return true;
        TEXT_FORMAT(view->notice, "You cannot %s: %s.", action_names[view->cursor],
                    words_for_preview(&screen->session->duel.duel, view->cursor).text);
    }
}

bool duel_screen_play(struct ui *ui, struct duel_screen *screen)
{
    struct error error;
    for (enum flow_step step; (step = flow_step(screen->session, &error)) != FLOW_OVER;) {
        ui_warn_if_unsaved(ui, step, &error);
        if (step == FLOW_REPLAYED || step == FLOW_EVENTS) {
            screen->view.lesson = NULL;
            round_show(ui, &screen->view, step == FLOW_EVENTS);
        } else if (step == FLOW_NEEDS_COMMAND && !take_command(ui, screen)) {
            return false;
        }
    }
    duel_view_note_forfeit(ui, &screen->view);
    return true;
}

bool duel_screen_play_round(struct ui *ui, struct duel_screen *screen)
{
    struct history *history = &screen->session->history;
    const bool stayed = take_command(ui, screen);
    screen->view.lesson = NULL;
    if (stayed && flow_step(screen->session, &(struct error){0}) == FLOW_EVENTS) {
        history->rounds[history->count - 1].forced = screen->required != ACTION_NONE;
        round_show(ui, &screen->view, true);
    }
    return stayed;
}

bool duel_screen_result(struct ui *ui, struct duel_screen *screen, const char *notice,
                        const struct hint *next)
{
    const struct hint hints[] = {
        *next, {"v", "review", 'v'}, {"L", "log", 'L'}, {"?", "help", '?'}, {"q", "leave", 'q'}};
    struct duel_view *view = &screen->view;
    view->hints = hints;
    view->hint_count = COUNT_OF(hints);
    view->lesson = NULL;
    TEXT_FORMAT(view->notice, "%s", notice);
    int key;
    while ((key = next_key(ui, view, FOREVER)) != next->key && !input_is_back(key))
        if (key == 'v')
            coach_review(ui, view, &screen->session->history);
    view->hint_count = 0;
    return key == next->key;
}

struct duel_screen *duel_screen_new(struct session *session)
{
    struct duel_screen *screen = NEW(struct duel_screen, 1);
    screen->session = session;
    screen->required = ACTION_NONE;
    duel_view_begin(&screen->view, &session->duel);
    return screen;
}

void duel_screen_free(struct duel_screen *screen)
{
    duel_view_free(&screen->view);
    free(screen);
}

void duel_screen_rematch(struct duel_screen *screen)
{
    flow_rematch(screen->session);
    duel_view_begin(&screen->view, &screen->session->duel);
}
