/* Saved games: resuming one, and replaying one. */
#include "content/paths.h"
#include "record/saves.h"
#include "ui/duel/bout.h"
#include "ui/menus/game_card.h"
#include "ui/menus/pickers.h"
#include "ui/menus/spectate.h"
#include "ui/skirmish/skirmish_screen.h"
#include "ui/widgets/menu.h"

/* There may be thousands, so each is read only when it comes into view. */
struct game_list {
    struct arena arena;
    struct saves games;
    struct menu_item *items; /* with room for two more */
    struct menu menu;
    struct save_preview shown; /* in the pane */
    int shown_index;
};

static void fill_item(void *context, int index)
{
    struct game_list *list = context;
    const char *path = list->games.entries[index].path;
    struct error error;
    const struct save_preview preview = save_preview_of(path, &error);
    if (preview.session) {
        list->items[index] = game_card_item(&list->arena, &preview);
        list->items[index].about = path;
    } else {
        list->items[index] = (struct menu_item){paths_last(path), "cannot be read",
                                                arena_copy(&list->arena, error.text),
                                                .tag = "broken", .tag_style = STYLE_HARM};
    }
    session_free(preview.session);
}

static void draw_game(void *context, int index, struct pane *pane)
{
    struct game_list *list = context;
    if (index != list->shown_index) {
        session_free(list->shown.session);
        list->shown = index < list->games.count
                          ? save_preview_of(list->games.entries[index].path, &(struct error){0})
                          : (struct save_preview){0};
        list->shown_index = index;
    }
    if (!list->shown.session) {
        menu_item_describe(&list->items[index], pane);
        return;
    }
    char when[32] = "";
    struct tm local;
    if (localtime_r(&list->games.entries[index].changed.tv_sec, &local))
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    game_card(pane, &list->shown, when);
}

static void list_games(struct game_list *list, enum saves_kind kind, const char *title)
{
    *list = (struct game_list){.shown_index = -1};
    list->games = saves_list(&list->arena, kind);
    const int count = list->games.count;
    list->items = ARENA_NEW(&list->arena, struct menu_item, count + 2);
    list->menu = (struct menu){
        .title = title,
        .aside = arena_format(&list->arena, "%d game%s", count, text_plural(count)),
        .help =
            "The game played last is at the top. Each is one file, which you may copy or delete.",
        .items = list->items,
        .count = count,
        .fill = fill_item,
        .detail = draw_game,
        .context = list};
}

static void game_list_free(struct game_list *list)
{
    session_free(list->shown.session);
    arena_free(&list->arena);
}

enum resumed resume_save(struct ui *ui, const char *path)
{
    struct error error;
    struct session *session = flow_resume(path, &error);
    enum resumed resumed = session ? RESUMED_AND_LEFT : RESUMED_NOTHING;
    if (!session)
        ui_warn(ui, "This game cannot be opened", &error);
    else if (session->matchup.scenario)
        skirmish_screen_resume(ui, session);
    else if (bout_run(ui, session))
        resumed = RESUMED_TO_GAUNTLET;
    flow_end(session);
    return resumed;
}

enum resumed pick_save(struct ui *ui, bool has_run)
{
    struct game_list list;
    list_games(&list, SAVES_UNFINISHED, "Go on with which?");
    const struct saves *saves = &list.games;
    if (has_run)
        list.items[list.menu.count++] =
            (struct menu_item){.label = "Your run", .note = "of the campaign"};
    const int put_away = list.menu.count++;
    list.items[put_away] =
        (struct menu_item){.label = "Put them all away",
                           .note = "nothing is deleted",
                           .about = "They move to the replays, and are no longer offered here."};
    enum resumed resumed = RESUMED_NOTHING;
    if (saves->count + has_run == 1)
        resumed = has_run ? RESUMED_TO_RUN : resume_save(ui, saves->entries[0].path);
    for (int choice;
         resumed == RESUMED_NOTHING && (choice = menu_run(ui, &list.menu)) != MENU_BACK;) {
        if (choice == put_away) {
            for (int i = 0; i < saves->count; i++)
                saves_archive(saves->entries[i].path);
            break;
        }
        resumed =
            choice == saves->count ? RESUMED_TO_RUN : resume_save(ui, saves->entries[choice].path);
    }
    game_list_free(&list);
    return resumed;
}

void pick_replay(struct ui *ui)
{
    struct game_list list;
    list_games(&list, SAVES_FINISHED, "Replay which?");
    /* `broken` only ever holds an unreadable folder, so no unfilled item is copied here. */
    menu_add_broken(&list.arena, &list.menu, list.games.broken);
    if (list.menu.count == 0)
        page_show(ui, "Replays", "Every game that you finish will be here.");
    for (int choice; list.menu.count > 0 && (choice = menu_run(ui, &list.menu)) != MENU_BACK;) {
        struct error error;
        struct session *session = saves_verify(list.games.entries[choice].path, &error);
        if (session)
            ui_replay(ui, session);
        else
            ui_warn(ui, "This game cannot be opened", &error);
        session_free(session);
    }
    game_list_free(&list);
}
