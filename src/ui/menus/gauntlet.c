/* The gauntlet: every duel brain in turn, from the easiest. Each opens when the last is beaten. */
#include "record/progress.h"
#include "ui/duel/bout.h"
#include "ui/menus/pickers.h"
#include "ui/widgets/menu.h"

static const char HELP[] =
    "Each bout is the best of three duels, and your opponent keeps its chains throughout. Beat one "
    "to meet "
    "the next. Your record is the fewest rounds in which you have won the bout.";

/* Returns how many have been beaten in a row from the first. The next is open, as is any beaten. */
static int describe(struct arena *arena, const struct roster *ladder, struct menu_item *items,
                    bool *locked)
{
    const struct progress progress = progress_read(arena);
    int beaten = 0;
    for (int i = 0; i < ladder->count; i++) {
        const struct brain_file *file = ladder->brains[i];
        const struct score score = progress_find(&progress, CONTEST_BOUT, file->id);
        locked[i] = i > beaten && !score.won;
        const char *note = score.won ? arena_format(arena, "beaten: %d of %d bouts, best %d rounds",
                                                    score.won, score.played, score.best)
                           : locked[i]    ? "locked"
                           : score.played ? arena_format(arena, "next: lost %d bout%s so far",
                                                         score.played, text_plural(score.played))
                                          : "next";
        items[i] = (struct menu_item){file->brain.name, note, file->brain.about};
        beaten += score.won && beaten == i;
    }
    return beaten;
}

void gauntlet_run(struct ui *ui, const struct library *library)
{
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        const struct roster ladder = roster_for(&arena, &library->roster, true);
        struct menu_item *items = ARENA_NEW(&arena, struct menu_item, ladder.count);
        bool *locked = ARENA_NEW(&arena, bool, ladder.count);
        const int beaten = describe(&arena, &ladder, items, locked);
        const char *title =
            beaten == ladder.count
                ? "The gauntlet: you have beaten them all"
                : arena_format(&arena, "The gauntlet: %d of %d beaten", beaten, ladder.count);
        choice = menu_run(ui, &(struct menu){title, HELP, items, ladder.count,
                                             min_int(beaten, ladder.count - 1)});
        if (choice != MENU_BACK && locked[choice]) {
            page_show(ui, "Locked",
                      arena_format(&arena,
                                   "Beat %s first. Any opponent can be met in a plain Duel.",
                                   items[beaten].label));
        } else if (choice != MENU_BACK) {
            const struct entrant opponent = entrant_from_brain(ladder.brains[choice], ui->config);
            bout_begin(ui, &opponent, true);
        }
        arena_free(&arena);
    }
}
