#include "ui/menus/fighter_menu.h"

#include "ui/widgets/foe_card.h"
#include "ui/widgets/menu.h"

static void draw_fighter(void *context, int index, struct pane *pane)
{
    const struct build *build = &((const struct fighter_file **)context)[index]->build;
    pane_title(pane, STYLE_MINE, build->name, NULL);
    pane_text(pane, STYLE_PLAIN, build->about);
    pane_take(pane, 1);
    foe_card_build(pane, build, true);
}

const struct fighter_file *fighter_menu_run(struct ui *ui, struct arena *arena, const char *current)
{
    const struct fighter_files files = fighter_files_load(arena);
    struct menu_item *items = ARENA_NEW(arena, struct menu_item, files.count);
    struct menu menu = {"Choose your fighter",
                        .help = "Every fighter has the same six actions. Its combos and traits say "
                                "which are worth taking in a row.",
                        .items = items, .detail = draw_fighter, .context = files.all};
    for (int i = 0; i < files.count; i++) {
        const struct fighter_file *file = files.all[i];
        if (!file->is_for_players)
            continue;
        if (text_same(file->id, current))
            menu.current = menu.count;
        const char *note =
            arena_format(arena, "%d combo%s, %d trait%s", file->build.combo_count,
                         text_plural(file->build.combo_count), file->build.trait_count,
                         text_plural(file->build.trait_count));
        items[menu.count] = (struct menu_item){file->build.name, note, .about = file->build.about};
        files.all[menu.count++] = file;
    }
    menu_add_broken(arena, &menu, files.broken);
    const int choice = menu_run(ui, &menu);
    return choice == MENU_BACK ? NULL : files.all[choice];
}
