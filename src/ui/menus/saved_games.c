/* The games that have been kept: going on with one, and replaying one. */
#include <string.h>

#include "record/playback.h"
#include "record/saves.h"
#include "ui/duel/bout.h"
#include "ui/menus/pickers.h"
#include "ui/menus/spectate.h"
#include "ui/skirmish/skirmish_screen.h"
#include "ui/widgets/menu.h"

/* A name is the date, the time, what was fought, and a tail. */
static struct menu_item item_for(struct arena *arena, const struct catalogue_entry *entry)
{
    enum { DATE = 10, WHEN = sizeof "2000-01-01-1200-" - 1, TAIL = sizeof "-00000000" - 1 };
    const char *name = entry->name;
    const int length = (int)strlen(name);
    if (length <= WHEN + TAIL || strspn(name, "0123456789-") < WHEN)
        return (struct menu_item){name, NULL, entry->path};
    return (struct menu_item){
        arena_format(arena, "%.*s", length - WHEN - TAIL, name + WHEN),
        arena_format(arena, "begun %.*s %.2s:%.2s", DATE, name, name + DATE + 1, name + DATE + 3),
        entry->path};
}

/* Returns the number of the game, the count of them for `last`, or MENU_BACK. */
static int pick_game(struct ui *ui, struct arena *arena, const struct catalogue *games,
                     const char *title, const struct menu_item *last)
{
    struct menu_item *items = ARENA_NEW(arena, struct menu_item, games->count + 1);
    for (int i = 0; i < games->count; i++)
        items[i] = item_for(arena, &games->entries[i]);
    if (last)
        items[games->count] = *last;
    return menu_run(
        ui,
        &(struct menu){
            title,
            "The game played last is at the top. Each is one file, whose path is below the list.",
            items, games->count + (last != NULL), 0});
}

static bool resume(struct ui *ui, const char *path)
{
    struct error error;
    struct session *session = saves_open(path, &error);
    if (!session)
        ui_warn(ui, "This game cannot be opened", &error);
    else if (session->matchup.scenario)
        skirmish_screen_resume(ui, session);
    else
        bout_run(ui, session);
    const bool opened = session;
    session_free(session);
    return opened;
}

void pick_save(struct ui *ui)
{
    static const struct menu_item tidy = {
        "Put them all away", "among the replays; nothing is deleted",
        "They move to the replays, and are no longer offered here."};
    struct arena arena = {0};
    const struct catalogue saves = saves_list(&arena, SAVES_UNFINISHED);
    const int choice = saves.count == 1 && resume(ui, saves.entries[0].path)
                           ? MENU_BACK
                           : pick_game(ui, &arena, &saves, "Go on with which?", &tidy);
    for (int i = 0; choice == saves.count && i < saves.count; i++)
        saves_put_away(saves.entries[i].path);
    if (choice != MENU_BACK && choice < saves.count)
        resume(ui, saves.entries[choice].path);
    arena_free(&arena);
}

void pick_replay(struct ui *ui)
{
    struct arena arena = {0};
    const struct catalogue replays = saves_list(&arena, SAVES_FINISHED);
    if (replays.count == 0)
        page_show(ui, "Replays", "Every game that you finish will be here.");
    for (int choice; replays.count > 0 && (choice = pick_game(ui, &arena, &replays, "Replay which?",
                                                              NULL)) != MENU_BACK;) {
        struct error error;
        struct session *session = session_open(replays.entries[choice].path, &error);
        if (session && playback_verify(session, &error))
            ui_replay(ui, session);
        else
            ui_warn(ui, "This game cannot be opened", &error);
        session_free(session);
    }
    arena_free(&arena);
}
