#include "ui/menus/pickers.h"

#include "ui/duel/bout.h"
#include "ui/menus/battle_menu.h"
#include "ui/menus/brain_menu.h"
#include "ui/menus/fighter_menu.h"
#include "ui/menus/spectate.h"
#include "ui/skirmish/skirmish_screen.h"

void pick_duel(struct ui *ui, const struct library *library)
{
    struct arena arena = {0};
    struct brain_menu *foes = brain_menu_new(&arena, ui, library, NULL);
    const char *last_fighter = USUAL_FIGHTER;
    for (const struct player_spec *foe; (foe = brain_menu_run(ui, foes, "Choose an opponent"));) {
        struct player_spec human = HUMAN;
        if (foe->fighter && !(human.fighter = fighter_menu_run(ui, &arena, last_fighter)))
            continue;
        last_fighter = human.fighter ? human.fighter->id : last_fighter;
        bout_begin(ui, &human, foe, false);
    }
    arena_free(&arena);
}

static void pick_opponent(struct ui *ui, const struct library *library,
                          const struct scenario *scenario)
{
    struct arena arena = {0};
    struct brain_menu *foes = brain_menu_new(&arena, ui, library, scenario);
    const struct progress progress = progress_read(&arena);
    for (int i = 0; i < foes->menu.count; i++) {
        const char *name = foes->specs[i].name;
        const struct score score = progress_against(&progress, scenario->id, name);
        if (score.played && !scenario->generator) {
            battle_menu_tag(&foes->items[i], score);
            foes->items[i].note = arena_format(&arena, "you won %d of %d", score.won, score.played);
        }
        if (!text_same(name, scenario->opponent))
            continue;
        foes->menu.current = i;
        if (!foes->items[i].tag) {
            foes->items[i].tag = "suggested";
            foes->items[i].tag_style = STYLE_FAINT;
        }
    }
    const struct player_spec *foe = scenario->setup.is_encounter && foes->menu.count == 1
                                        ? foes->specs
                                        : brain_menu_run(ui, foes, "Who leads the enemy?");
    if (foe)
        ui_skirmish(ui, scenario, &library->human_side, foe);
    arena_free(&arena);
}

void ui_pick_skirmish(struct ui *ui, const struct library *library,
                      const struct player_spec *opponent)
{
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        struct battle_menu *battles = battle_menu_new(&arena, ui, library, false);
        battles->menu.title = "Choose a battle";
        battles->menu.aside = "the easiest first";
        battles->menu.help = "Set battles are listed from the easiest, and then encounters, which "
                             "are small. Those marked 'new' are made afresh each time. The map "
                             "shows where your side begins. A win is aided if "
                             "you took the battle up again, or gave the AI command.";
        battles->menu.current = min_int(choice, battles->menu.count - 1);
        choice = menu_run(ui, &battles->menu);
        if (choice != MENU_BACK && opponent)
            ui_skirmish(ui, battle_menu_scenario(battles, choice), &library->human_side, opponent);
        else if (choice != MENU_BACK)
            pick_opponent(ui, library, battle_menu_scenario(battles, choice));
        arena_free(&arena);
    }
}

/* Backing out of the second choice goes back to the first. */
static void pick_contenders(struct ui *ui, const struct library *library,
                            const struct scenario *scenario)
{
    struct arena arena = {0};
    struct brain_menu *brains = brain_menu_new(&arena, ui, library, scenario);
    const struct player_spec *first, *second;
    do {
        brains->other = NULL;
        first = brain_menu_run(ui, brains, "Who takes the first side?");
        brains->other = first;
        second = first ? brain_menu_run(ui, brains, "And who the second?") : NULL;
    } while (first && !second);
    if (second)
        ui_watch(ui,
                 &(struct matchup){
                     {first, second}, scenario, ui->settings.rules, ui->seed, .game = ui->games++});
    arena_free(&arena);
}

void pick_watch(struct ui *ui, const struct library *library)
{
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        const struct brain_menu *brains = brain_menu_new(&arena, ui, library, NULL);
        struct battle_menu *battles = battle_menu_new(&arena, ui, library, true);
        battles->duellists = brains->menu.count >= SEATS ? brains->specs : NULL;
        battles->menu.title = "Watch what?";
        battles->menu.help = "Two AIs play, and you may pause, step, and look into their minds.";
        battles->menu.current = min_int(choice, battles->menu.count - 1);
        choice = menu_run(ui, &battles->menu);
        if (choice != MENU_BACK)
            pick_contenders(ui, library, battle_menu_scenario(battles, choice));
        arena_free(&arena);
    }
}
