/* The games that have been kept: going on with one, and replaying one. */
#include "content/paths.h"
#include "record/saves.h"
#include "ui/duel/bout.h"
#include "ui/menus/pickers.h"
#include "ui/menus/spectate.h"
#include "ui/skirmish/skirmish_screen.h"
#include "ui/widgets/menu.h"

/* There may be thousands, so each is read only when it comes into view. */
struct game_list {
    struct arena arena;
    struct saves games;
    struct menu_item *items; /* with room for one more */
    struct menu menu;
};

static const char *words_for_game(struct arena *arena, const struct save_summary *game)
{
    if (game->battle)
        return arena_format(arena, "against %s", game->opponent_title);
    return arena_format(arena, "%sduel %d", game->standing.gauntlet ? "gauntlet, " : "",
                        standing_duels(&game->standing) + 1);
}

static void fill_item(void *context, int index)
{
    struct game_list *list = context;
    const struct save *save = &list->games.entries[index];
    struct save_summary game;
    struct error error;
    if (!saves_summarise(&list->arena, save->path, &game, &error)) {
        list->items[index] = (struct menu_item){.label = paths_last(save->path),
                                                .note = "broken",
                                                .about = arena_copy(&list->arena, error.text)};
        return;
    }
    char when[32] = "";
    struct tm local;
    if (localtime_r(&save->changed.tv_sec, &local))
        strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    list->items[index] = (struct menu_item){
        .label = game.battle ? game.battle : game.opponent_title,
        .note = arena_format(&list->arena, "%s  %s", when, words_for_game(&list->arena, &game)),
        .about = save->path};
}

static void list_games(struct game_list *list, enum saves_kind kind, const char *title)
{
    *list = (struct game_list){0};
    list->games = saves_list(&list->arena, kind);
    list->items = ARENA_NEW(&list->arena, struct menu_item, list->games.count + 1);
    list->menu = (struct menu){
        .title = title,
        .help =
            "The game played last is at the top. Each is one file, whose path is below the list.",
        .items = list->items,
        .count = list->games.count,
        .fill = fill_item,
        .context = list};
}

enum resumed resume_save(struct ui *ui, const char *path)
{
    struct error error;
    struct session *session = saves_open(path, &error);
    enum resumed resumed = session ? RESUMED_AND_LEFT : RESUMED_NOTHING;
    if (!session)
        ui_warn(ui, "This game cannot be opened", &error);
    else if (session->matchup.scenario)
        skirmish_screen_resume(ui, session);
    else if (bout_run(ui, session))
        resumed = RESUMED_TO_GAUNTLET;
    session_free(session);
    return resumed;
}

enum resumed pick_save(struct ui *ui)
{
    struct game_list list;
    list_games(&list, SAVES_UNFINISHED, "Go on with which?");
    const struct saves *saves = &list.games;
    list.items[list.menu.count++] =
        (struct menu_item){.label = "Put them all away",
                           .note = "among the replays; nothing is deleted",
                           .about = "They move to the replays, and are no longer offered here."};
    enum resumed resumed =
        saves->count == 1 ? resume_save(ui, saves->entries[0].path) : RESUMED_NOTHING;
    for (int choice;
         resumed == RESUMED_NOTHING && (choice = menu_run(ui, &list.menu)) != MENU_BACK;) {
        if (choice == saves->count) {
            for (int i = 0; i < saves->count; i++)
                saves_put_away(saves->entries[i].path);
            break;
        }
        resumed = resume_save(ui, saves->entries[choice].path);
    }
    arena_free(&list.arena);
    return resumed;
}

void pick_replay(struct ui *ui)
{
    struct game_list list;
    list_games(&list, SAVES_FINISHED, "Replay which?");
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
    arena_free(&list.arena);
}
