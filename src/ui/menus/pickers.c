#include "ui/menus/pickers.h"

#include <string.h>

#include "record/progress.h"
#include "ui/duel/bout.h"
#include "ui/menus/spectate.h"
#include "ui/skirmish/skirmish_screen.h"
#include "ui/skirmish/skirmish_words.h"
#include "ui/widgets/menu.h"

/* A menu of brains. It lives in the arena. */
struct brain_menu {
    struct menu menu;
    struct entrant *entrants;
    int entrant_count;
};

static struct brain_menu brain_menu(struct arena *arena, const struct ui *ui,
                                    const struct library *library, bool duels, const char *title)
{
    const struct roster roster = roster_for(arena, &library->roster, duels);
    struct entrant *entrants = ARENA_NEW(arena, struct entrant, roster.count);
    struct menu_item *items = ARENA_NEW(arena, struct menu_item, roster.count);
    for (int i = 0; i < roster.count; i++) {
        entrants[i] = entrant_from_brain(roster.brains[i], ui->config);
        const struct settings *settings = &entrants[i].settings;
        const char *note =
            duels
                ? arena_format(arena, "keeps %d chain%s, looks %d round%s ahead",
                               settings->capacity, text_plural(settings->capacity),
                               settings->lookahead, text_plural(settings->lookahead))
                : arena_format(arena, "%s, %s, %s", settings->task_tree ? "a plan" : "no plan",
                               settings->formations ? "formations" : "no formations",
                               roster.brains[i]->schooling.drills ? "drills to read" : "no drills");
        items[i] = (struct menu_item){
            .label = entrants[i].title, .note = note, .about = roster.brains[i]->brain.about};
    }
    struct menu menu = {
        .title = title,
        .help = duels ? "They are listed from the easiest. One that keeps more chains has "
                        "more habits, and is easier to read."
                      : "They are listed from the easiest. Squads that keep drills give tells, and "
                        "can be read and baited.",
        .items = items,
        .count = roster.count};
    menu_add_broken(arena, &menu, roster.broken);
    return (struct brain_menu){menu, entrants, roster.count};
}

void pick_duel(struct ui *ui, const struct library *library)
{
    struct arena arena = {0};
    struct brain_menu opponents = brain_menu(&arena, ui, library, true, "Choose an opponent");
    for (int choice; (choice = menu_run(ui, &opponents.menu)) != MENU_BACK;)
        ui_duel(ui, &opponents.entrants[choice]);
    arena_free(&arena);
}

static const char *briefing_of(struct arena *arena, const struct scenario *scenario)
{
    return arena_format(arena, "%s\n%s", words_for_objective(scenario).text,
                        scenario->briefing[0] ? scenario->briefing : scenario->about);
}

/* The library's scenarios, and after them a field that is new for each game played. */
static struct scenarios offer_scenarios(struct arena *arena, struct ui *ui,
                                        const struct library *library)
{
    struct scenarios offer = library->scenarios;
    offer.all = ARENA_NEW(arena, const struct scenario *, offer.count + 1);
    for (int i = 0; i < offer.count; i++)
        offer.all[i] = library->scenarios.all[i];
    struct generated field;
    struct error error;
    if (generator_make(arena, library->generator, generator_seed(ui->seed, ui->games), &field,
                       &error))
        offer.all[offer.count++] = field.scenario;
    else
        ui_warn(ui, "No field could be generated", &error);
    return offer;
}

/* The win over the hardest of the roster that has been beaten, or else any win. */
static const char *result_of(struct arena *arena, const struct progress *progress,
                             const struct roster *roster, const struct scenario *scenario)
{
    if (scenario->generator)
        return "a new field";
    for (int i = roster->count - 1; i >= 0; i--) {
        const struct score score = progress_against(progress, scenario->id, roster->brains[i]->id);
        if (score.won)
            return arena_format(arena, "beat %s in %d rounds", roster->brains[i]->brain.name,
                                score.best);
    }
    const struct score score = progress_find(progress, CONTEST_SKIRMISH, scenario->id);
    return score.won      ? arena_format(arena, "won in %d rounds", score.best)
           : score.played ? "not yet won"
                          : "";
}

/* Gives the menu its items: `first`, unless that is NULL, and then the scenarios. */
static void list_scenarios(struct arena *arena, const struct scenarios *scenarios,
                           const struct roster *roster, const struct menu_item *first,
                           struct menu *menu)
{
    const int before = first != NULL;
    const struct progress progress = progress_read(arena);
    struct menu_item *items = ARENA_NEW(arena, struct menu_item, before + scenarios->count);
    if (first)
        items[0] = *first;
    for (int i = 0; i < scenarios->count; i++) {
        const struct scenario *scenario = scenarios->all[i];
        const int ours = scenario->doctrine[1].squads[0].first;
        const char *result = result_of(arena, &progress, roster, scenario);
        items[before + i] =
            (struct menu_item){.label = scenario->name,
                               .note = result[0] ? result
                                                 : arena_format(arena, "%d against %d", ours,
                                                                scenario->setup.unit_count - ours),
                               .about = briefing_of(arena, scenario)};
    }
    menu->items = items;
    menu->count = before + scenarios->count;
    menu_add_broken(arena, menu, scenarios->broken);
    menu_add_broken(arena, menu, progress.broken);
}

static void pick_opponent(struct ui *ui, const struct library *library,
                          const struct scenario *scenario)
{
    struct arena arena = {0};
    struct brain_menu opponents = brain_menu(&arena, ui, library, false, "Who leads the enemy?");
    const struct progress progress = progress_read(&arena);
    struct menu_item *items = ARENA_NEW(&arena, struct menu_item, opponents.menu.count);
    memcpy(items, opponents.menu.items, (size_t)opponents.menu.count * sizeof *items);
    opponents.menu.items = items;
    for (int i = 0; i < opponents.entrant_count; i++) {
        const char *name = opponents.entrants[i].name;
        const struct score score = progress_against(&progress, scenario->id, name);
        if (score.played && !scenario->generator)
            items[i].note = arena_format(&arena, "%s; you won %d of %d", items[i].note, score.won,
                                         score.played);
        if (text_same(name, scenario->opponent))
            opponents.menu.current = i;
    }
    const int choice = menu_run(ui, &opponents.menu);
    if (choice != MENU_BACK)
        ui_skirmish(ui, scenario, &library->human_side, &opponents.entrants[choice]);
    arena_free(&arena);
}

void ui_pick_skirmish(struct ui *ui, const struct library *library, const struct entrant *opponent)
{
    struct menu menu = {.title = "Choose a battle",
                        .help = "Battles are listed from the easiest. The briefing of the marked "
                                "one is below the list."};
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        const struct scenarios offer = offer_scenarios(&arena, ui, library);
        list_scenarios(&arena, &offer, &library->roster, NULL, &menu);
        choice = menu_run(ui, &menu);
        if (choice != MENU_BACK && opponent)
            ui_skirmish(ui, offer.all[choice], &library->human_side, opponent);
        else if (choice != MENU_BACK)
            pick_opponent(ui, library, offer.all[choice]);
        arena_free(&arena);
    }
}

static void pick_contenders(struct ui *ui, const struct library *library,
                            const struct scenario *scenario)
{
    struct arena arena = {0};
    struct brain_menu first =
                          brain_menu(&arena, ui, library, !scenario, "Who takes the first side?"),
                      second = first;
    second.menu.title = "And who the second?";
    const int a = menu_run(ui, &first.menu),
              b = a == MENU_BACK ? MENU_BACK : menu_run(ui, &second.menu);
    if (b != MENU_BACK)
        ui_watch(ui, &(struct matchup){{&first.entrants[a], &second.entrants[b]},
                                       scenario,
                                       ui->settings.rules,
                                       ui->seed,
                                       .game = ui->games++});
    arena_free(&arena);
}

void pick_show(struct ui *ui, const struct library *library)
{
    const struct menu_item duel = {.label = "A duel",
                                   .about = "Two brains, with the chains of both laid open."};
    struct menu menu = {.title = "Watch what?",
                        .help =
                            "Two AIs play, and you may pause, step, and look into their minds."};
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        const struct scenarios offer = offer_scenarios(&arena, ui, library);
        list_scenarios(&arena, &offer, &library->roster, &duel, &menu);
        choice = menu_run(ui, &menu);
        if (choice != MENU_BACK)
            pick_contenders(ui, library, choice ? offer.all[choice - 1] : NULL);
        arena_free(&arena);
    }
}
