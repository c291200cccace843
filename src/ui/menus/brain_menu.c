#include "ui/menus/brain_menu.h"

#include "ui/skirmish/cards/field_card.h"
#include "ui/widgets/foe_card.h"

static void draw_brain(void *context, int index, struct pane *pane)
{
    const struct brain_menu *brains = context;
    const struct player_spec *spec = &brains->specs[index];
    if (brains->scenario) {
        field_card_map(pane, &brains->scenario->setup, NULL, brains->other == &HUMAN ? 1 : SIDES,
                       foe_card_commander_rows(pane, spec));
        foe_card_commander(pane, spec);
    } else {
        const struct scene_figure pair[] = {
            {brains->other ? brains->other : spec, .in_shadow = !brains->other}, {.spec = spec}};
        foe_card_duellist(pane, pair, NULL);
    }
}

struct brain_menu *brain_menu_new(struct arena *arena, const struct ui *ui,
                                  const struct library *library, const struct scenario *scenario)
{
    struct roster roster = roster_for(arena, &library->roster, scenario_kind(scenario));
    if (!scenario)
        roster = roster_with_foes(arena, &roster);
    struct brain_menu *brains = ARENA_NEW(arena, struct brain_menu, 1);
    *brains = (struct brain_menu){.items = ARENA_NEW(arena, struct menu_item, roster.count),
                                  .specs = ARENA_NEW(arena, struct player_spec, roster.count),
                                  .broken = roster.broken,
                                  .scenario = scenario,
                                  .other = &HUMAN};
    for (int i = 0; i < roster.count; i++) {
        struct player_spec *foe = &brains->specs[i];
        *foe = player_spec_from_brain(roster.brains[i], ui->config);
        brains->items[i] = (struct menu_item){
            foe->title, foe_card_note(arena, foe),
            .about = player_spec_lesson(foe) ? player_spec_lesson(foe) : player_spec_about(foe),
            .tag = foe->fighter ? "plans" : NULL, .tag_style = STYLE_ENERGY};
    }
    brains->menu = (struct menu){
        .aside = scenario ? scenario->name : "equals, and then foes that plan",
        .help = scenario ? "They are listed from the easiest. Squads that keep drills give tells, "
                           "and can be read and baited."
                         : "First come those who fight as you do, from the easiest; one with more "
                           "habits is easier to read. Those marked 'plans' have combos, plan "
                           "several moves ahead, and let you choose a fighter.",
        .items = brains->items,
        .count = roster.count,
        .detail = draw_brain,
        .context = brains};
    return brains;
}

const struct player_spec *brain_menu_run(struct ui *ui, struct brain_menu *brains,
                                         const char *title)
{
    struct arena arena = {0};
    struct menu menu = brains->menu;
    menu.title = title;
    menu_add_broken(&arena, &menu, brains->broken);
    const int choice = menu_run(ui, &menu);
    brains->menu.current = choice == MENU_BACK ? brains->menu.current : choice;
    arena_free(&arena);
    return choice == MENU_BACK ? NULL : &brains->specs[choice];
}
