/* The gauntlet: every duel brain in turn, from the easiest. Each opens when the last is beaten. */
#include "record/progress.h"
#include "record/saves.h"
#include "ui/duel/bout.h"
#include "ui/menus/pickers.h"
#include "ui/widgets/foe_card.h"
#include "ui/widgets/menu.h"

static const char HELP[] =
    "Each bout is the best of three duels, and your opponent keeps its chains throughout. Beat one "
    "to meet the next. Your record is the fewest rounds in which you have won the bout.";

struct rung {
    struct player_spec foe;
    struct score score;
    const char *save; /* of the latest unfinished bout, or NULL */
    int duel;         /* that it has come to */
};

struct ladder {
    struct rung *rungs;
    int count;
    int beaten; /* in a row from the first; the next is open, as is any that has been beaten */
    struct broken_files broken;
};

/* Continue says why a save is broken. */
static void find_unfinished(struct arena *arena, struct ladder *ladder)
{
    const struct saves saves = saves_list(arena, SAVES_UNFINISHED);
    for (int i = 0; i < saves.count; i++) {
        struct save_summary game;
        struct error unused;
        if (!saves_summarise(arena, saves.entries[i].path, &game, &unused) ||
            !game.standing.gauntlet)
            continue;
        for (struct rung *rung = ladder->rungs; rung < ladder->rungs + ladder->count; rung++) {
            if (!rung->save && text_same(rung->foe.brain->id, game.opponent_name)) {
                rung->save = saves.entries[i].path;
                rung->duel = standing_duels(&game.standing) + 1;
            }
        }
    }
}

static struct ladder read_ladder(struct arena *arena, const struct ui *ui,
                                 const struct library *library)
{
    const struct roster roster = roster_for(arena, &library->roster, true);
    const struct progress progress = progress_read(arena);
    struct ladder ladder = {.rungs = ARENA_NEW(arena, struct rung, roster.count),
                            .count = roster.count,
                            .broken = broken_join(arena, roster.broken, progress.broken)};
    for (int i = 0; i < ladder.count; i++) {
        ladder.rungs[i].foe = player_spec_from_brain(roster.brains[i], ui->config);
        ladder.rungs[i].score = progress_find(&progress, CONTEST_BOUT, roster.brains[i]->id);
        ladder.beaten += ladder.rungs[i].score.won && ladder.beaten == i;
    }
    find_unfinished(arena, &ladder);
    return ladder;
}

static bool is_locked(const struct ladder *ladder, int index)
{
    return index > ladder->beaten && !ladder->rungs[index].score.won;
}

static struct menu_item item_for(struct arena *arena, const struct ladder *ladder, int index)
{
    const struct rung *rung = &ladder->rungs[index];
    const struct score score = rung->score;
    struct menu_item item = {rung->foe.title, foe_card_note(arena, &rung->foe),
                             player_spec_lesson(&rung->foe), .tag = "next", .tag_style = STYLE_KEY};
    if (is_locked(ladder, index)) {
        item.tag = "locked";
        item.tag_style = STYLE_FAINT;
        item.refusal =
            arena_format(arena, "Locked. Beat %s first. Any opponent can be met in a plain Duel.",
                         ladder->rungs[ladder->beaten].foe.title);
    } else if (score.won) {
        item.tag = "beaten";
        item.tag_style = STYLE_HEALTH;
        item.note = arena_format(arena, "won %d of %d, best %d rounds", score.won, score.played,
                                 score.best);
    } else if (score.played) {
        item.note =
            arena_format(arena, "lost %d bout%s so far", score.played, text_plural(score.played));
    }
    if (rung->save)
        item.note = arena_format(arena, "one unfinished, in duel %d", rung->duel);
    return item;
}

static void draw_rung(const struct rung *rung, bool locked, struct pane *pane)
{
    char record[64] = "best of three";
    if (rung->score.played)
        TEXT_FORMAT(record, "you won %d of %d bouts", rung->score.won, rung->score.played);
    foe_card_duellist(
        pane,
        (struct figure_shown[]){
            {&HUMAN, .stance = STANCE_READY},
            {&rung->foe, rung->score.won ? STANCE_FALLEN : STANCE_READY, .in_shadow = locked}},
        locked ? "locked" : record);
}

static void draw_of_ladder(void *ladder, int index, struct pane *pane)
{
    draw_rung(&((const struct ladder *)ladder)->rungs[index], is_locked(ladder, index), pane);
}

static void draw_of_offer(void *rung, int index, struct pane *pane)
{
    (void)index;
    draw_rung(rung, false, pane);
}

static void fight(struct ui *ui, struct arena *arena, struct rung *rung)
{
    enum { RESUME, BEGIN };
    const struct menu_item items[] = {
        [RESUME] = {"Resume it", .note = arena_format(arena, "in duel %d", rung->duel)},
        [BEGIN] = {"Begin a new bout", .note = "the other stays in Continue"}};
    struct menu offer = {
        .title = arena_format(arena, "Your bout with %s is unfinished", rung->foe.title),
        .help = HELP,
        .items = items,
        .count = COUNT_OF(items),
        .detail = draw_of_offer,
        .context = rung};
    const int choice = rung->save ? menu_run(ui, &offer) : BEGIN;
    if (choice == RESUME)
        resume_save(ui, rung->save);
    else if (choice == BEGIN)
        bout_begin(ui, &rung->foe, true);
}

void gauntlet_run(struct ui *ui, const struct library *library)
{
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        struct ladder ladder = read_ladder(&arena, ui, library);
        struct menu_item *items = ARENA_NEW(&arena, struct menu_item, ladder.count);
        for (int i = 0; i < ladder.count; i++)
            items[i] = item_for(&arena, &ladder, i);
        struct menu menu = {.title = ladder.beaten == ladder.count
                                         ? "The gauntlet: you have beaten them all"
                                         : arena_format(&arena, "The gauntlet: %d of %d beaten",
                                                        ladder.beaten, ladder.count),
                            .help = HELP,
                            .items = items,
                            .count = ladder.count,
                            .current = max_int(min_int(ladder.beaten, ladder.count - 1), 0),
                            .detail = draw_of_ladder,
                            .context = &ladder};
        menu_add_broken(&arena, &menu, ladder.broken);
        choice = menu_run(ui, &menu);
        if (choice != MENU_BACK)
            fight(ui, &arena, &ladder.rungs[choice]);
        arena_free(&arena);
    }
}
