/* The tutorial: a staged duel, another for practice, and a small skirmish. */
#include "content/paths.h"
#include "record/progress.h"
#include "ui/duel/duel_screen.h"
#include "ui/duel/lessons.h"
#include "ui/menus/pickers.h"
#include "ui/skirmish/skirmish_screen.h"
#include "ui/widgets/menu.h"

/* The tutor never stuns, so the player has a choice in every round. */
static bool play_lessons(struct ui *ui, struct duel_screen *screen, bool staged)
{
    struct duel_game *game = &screen->session->duel;
    TEXT_FORMAT(screen->view.standing, "%s, ", staged ? "tutorial" : "practice");
    while (game->verdict == VERDICT_OPEN) {
        const struct lesson lesson = staged ? lesson_stage(game) : lesson_advise(game);
        duel_view_refresh(&screen->view);
        screen->view.lesson = lesson.text;
        screen->view.cursor = staged ? lesson.advised.action[0] : screen->view.cursor;
        screen->required = staged ? lesson.advised.action[0] : ACTION_NONE;
        const bool stayed = duel_screen_take_command(ui, screen);
        screen->view.lesson = NULL;
        if (!stayed)
            return false;
        duel_game_step(game);
        duel_screen_show_round(ui, screen, true);
    }
    return duel_screen_result(
        ui, screen,
        staged ? "Next: a rematch in which you choose, with a table of counters to help."
               : "The table is in the help (?) of every duel. Next: leading a squad.",
        &(struct hint){"Enter", "go on", INPUT_ENTER});
}

static bool teach_duel(struct ui *ui, const struct entrant *opponent)
{
    struct session *session = session_new(
        &(struct matchup){.entrant = {&HUMAN, opponent}, .rules = settings_default().rules});
    struct duel_screen *screen = duel_screen_new(session);
    bool stayed = play_lessons(ui, screen, true);
    if (stayed) {
        session_rematch(session);
        duel_screen_reset(screen);
        stayed = play_lessons(ui, screen, false);
    }
    duel_screen_free(screen);
    session_free(session);
    return stayed;
}

static const char *drill_lesson(const struct vantage *vantage)
{
    const struct view *view = vantage->view;
    const struct squad *squad = &vantage->army[0]->squads[1];
    if (view->verdict != VERDICT_OPEN)
        return "That is all there is to it. Press q, and choose Skirmish or Duel from the menu.";
    if (view->round <= 1)
        return "In a skirmish you are the captain, @. On your turn you move, and then take one of "
               "the same six actions. "
               "Move the cursor with the arrows to a cell marked o, and press Space: you go there, "
               "and your turn ends.";
    if (squad->order.kind != ORDER_CAPTURE && view->holder[0] != 0)
        return "The others follow orders, and keep to them. Send the Spears to take the flag: "
               "press o for an order, 2 for that "
               "squad, c for capture, and Enter.";
    if (squad->formation.shape == squad->setup->shape)
        return "They are in column. In a line each shelters the next, and all arrive together: "
               "press f, 2, then 1 to see "
               "where they would stand, and Enter.";
    return "Now Space ends your turn, and they carry on. Go with them: once an enemy is in reach, "
           "1 and Enter attacks it. "
           "t shows where you can be struck. Hold the flag to win.";
}

static bool teach_skirmish(struct ui *ui, const struct scenario *drill, const struct entrant *human,
                           const struct entrant *opponent)
{
    const struct matchup matchup = {
        {human, opponent}, drill, settings_default().rules, 0, .game = 0};
    enum parting parting;
    while ((parting = skirmish_screen_play(ui, &matchup, drill_lesson)) == PARTING_AGAIN)
        continue;
    return parting == PARTING_DONE;
}

/* The lessons depend on the very opponent and ground, so a user's own files are not looked at. */
void tutorial_run(struct ui *ui)
{
    struct arena arena = {0};
    const struct config none = {0};
    struct entrant human, commander;
    struct error error;
    const struct scenario *drill = scenario_load(&arena, "drill:shipped", &error);
    const struct brain_file *brain =
        drill ? brain_file_load(&arena, paths_shipped(&arena, "tutor.yaml"), &error) : NULL;
    bool ok = brain && entrant_parse(&arena, "commander:shipped", &none, &commander, &error);
    if (ok) {
        const struct entrant tutor = entrant_from_brain(brain, &none);
        human = commander;
        entrant_hand_to_human(&human);
        const bool finished =
            teach_duel(ui, &tutor) && teach_skirmish(ui, drill, &human, &commander);
        ok = progress_add((struct progress_entry){CONTEST_TUTORIAL, "tutorial", finished, 0, NULL},
                          &error);
    }
    if (!ok)
        ui_warn(ui, "The tutorial", &error);
    arena_free(&arena);
}
