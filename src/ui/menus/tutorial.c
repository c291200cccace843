/* The tutorial: a staged duel that is then played out, and a small skirmish. */
#include "record/progress.h"
#include "ui/duel/duel_screen.h"
#include "ui/menus/pickers.h"
#include "ui/skirmish/skirmish_screen.h"
#include "ui/widgets/menu.h"

enum { YOU, FOE };

/* One staged round. The foe's choice is ACTION_NONE where its own mind makes it. */
static const struct lesson {
    int first;
    enum action yours, theirs;
    const char *text;
} lessons[] = {
    {YOU, ACTION_ATTACK, ACTION_ATTACK,
     "Welcome. Each round you both choose in secret, and the turns then play out one at a time. "
     "Bring its health to 0 to win.\n"
     "Press 1 to attack."},
    {FOE, ACTION_CHARGE, ACTION_CHARGE,
     "A plain attack is only 4. A charge makes your next one 12, and two make it 20.\nPress 2 to "
     "charge."},
    {FOE, ACTION_BLOCK, ACTION_ATTACK,
     "It has charged too, and 12 would hurt. A block always goes first, and a parried attack gives "
     "YOU a charge.\nPress 3 to block."},
    {YOU, ACTION_STUN, ACTION_ATTACK,
     "Look at the initiative line: you are 1st. A stun from the first fighter cancels whatever the "
     "other has chosen.\nPress 5 to stun."},
    {YOU, ACTION_DEBUFF, ACTION_ATTACK,
     "A stun when you are 2nd costs it its NEXT round instead. Now blunt it: a debuff halves its "
     "attacks for three turns, even through a block.\n"
     "Press 6 to debuff."},
    {YOU, ACTION_HEAL, ACTION_CHARGE,
     "You have two heals for the whole duel, each a quarter of your health.\nPress 4 to heal."},
    {FOE, ACTION_DEBUFF, ACTION_NONE,
     "Those are the six actions. From here on it thinks for itself, and each plan it makes shows "
     "in the panel on the right.\n"
     "Press 6, and watch the panel."},
    {FOE, ACTION_BLOCK, ACTION_NONE,
     "It keeps that plan, and will use it again: \"When it is charged: ATTACK\". It has been given "
     "another charge, so you know what is coming.\n"
     "Press 3 to block."},
};

static const char FREE_PLAY[] =
    "You read it, and it was blocked. Every opponent has habits like that. Now finish it any way "
    "you like: "
    "you are charged, so strike when its chains say that it will not block.";

static bool play_lesson(struct ui *ui, struct duel_screen *screen, const struct lesson *lesson)
{
    struct player *player = screen->session->player;
    struct duel_game *game = &screen->session->duel;
    struct duel *duel = &game->duel;
    if (duel->first != lesson->first || duel->roll[YOU] == duel->roll[FOE]) {
        duel->first = lesson->first;
        duel->roll[lesson->first] = 5;
        duel->roll[!lesson->first] = 2;
    }
    if (lesson->theirs == ACTION_NONE)
        duel->fighter[FOE].charge = 1;
    screen->view.lesson = lesson->text;
    screen->view.cursor = screen->required = lesson->yours;
    if (!duel_screen_take_command(ui, screen))
        return false;
    /* Until it is let think, it is moved like a puppet, and so makes no chains. */
    game->player[FOE] = duel_game_submit(game, FOE, lesson->theirs) ? &player[YOU] : &player[FOE];
    duel_game_step(game);
    game->player[FOE] = &player[FOE];
    duel_screen_show_round(ui, screen, true);
    return true;
}

static bool teach_duel(struct ui *ui, const struct entrant *opponent)
{
    struct session *session = session_new(
        &(struct matchup){.entrant = {&HUMAN, opponent}, .rules = settings_default().rules});
    struct duel_screen *screen = duel_screen_new(session);
    TEXT_FORMAT(screen->view.standing, "tutorial, ");
    bool stayed = true;
    for (int i = 0; stayed && i < COUNT_OF(lessons); i++)
        stayed = play_lesson(ui, screen, &lessons[i]);
    screen->required = ACTION_NONE;
    screen->view.lesson = FREE_PLAY;
    stayed = stayed && duel_screen_play(ui, screen) &&
             duel_screen_result(ui, screen, "Next: leading a squad.",
                                &(struct hint){"Enter", "go on", INPUT_ENTER});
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
    struct entrant recruit, human, commander;
    struct error error;
    const struct scenario *drill = scenario_load(&arena, "drill:shipped", &error);
    bool ok = drill && entrant_parse(&arena, "recruit:shipped", &none, &recruit, &error) &&
              entrant_parse(&arena, "commander:shipped", &none, &commander, &error);
    if (ok) {
        human = commander;
        entrant_hand_to_human(&human);
        const bool finished =
            teach_duel(ui, &recruit) && teach_skirmish(ui, drill, &human, &commander);
        ok = progress_add(CONTEST_TUTORIAL, "tutorial", finished, 0, &error);
    }
    if (!ok)
        ui_warn(ui, "The tutorial", &error);
    arena_free(&arena);
}
