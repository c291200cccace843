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

struct opponent {
    struct player_spec foe;
    struct score score;
    const char *save; /* of the latest unfinished bout, or NULL */
    int duel;         /* the number of that bout's current duel */
};

struct gauntlet {
    struct opponent *opponents;
    int count;
    int beaten; /* in a row from the first; the next one is unlocked, as is any already beaten */
    struct broken_files broken;
};

/* Broken saves are skipped here; the Continue menu reports them. */
static void find_unfinished(struct arena *arena, struct gauntlet *gauntlet)
{
    const struct saves saves = saves_list(arena, SAVES_UNFINISHED);
    for (int i = 0; i < saves.count; i++) {
        struct save_summary game;
        struct error unused;
        if (!saves_summarise(arena, saves.entries[i].path, &game, &unused) ||
            !game.standing.gauntlet)
            continue;
        for (struct opponent *opponent = gauntlet->opponents;
             opponent < gauntlet->opponents + gauntlet->count; opponent++) {
            if (!opponent->save && text_same(opponent->foe.brain->id, game.opponent_name)) {
                opponent->save = saves.entries[i].path;
                opponent->duel = standing_duels(&game.standing) + 1;
            }
        }
    }
}

static struct gauntlet read_gauntlet(struct arena *arena, const struct ui *ui,
                                     const struct library *library)
{
    const struct roster roster = roster_for(arena, &library->roster, BATTLE_DUEL);
    const struct progress progress = progress_read(arena);
    struct gauntlet gauntlet = {.opponents = ARENA_NEW(arena, struct opponent, roster.count),
                                .count = roster.count,
                                .broken = broken_join(arena, roster.broken, progress.broken)};
    for (int i = 0; i < gauntlet.count; i++) {
        gauntlet.opponents[i].foe = player_spec_from_brain(roster.brains[i], ui->config);
        gauntlet.opponents[i].score = progress_find(&progress, CONTEST_BOUT, roster.brains[i]->id);
        gauntlet.beaten += gauntlet.opponents[i].score.won && gauntlet.beaten == i;
    }
    find_unfinished(arena, &gauntlet);
    return gauntlet;
}

static bool is_locked(const struct gauntlet *gauntlet, int index)
{
    return index > gauntlet->beaten && !gauntlet->opponents[index].score.won;
}

static struct menu_item item_for(struct arena *arena, const struct gauntlet *gauntlet, int index)
{
    const struct opponent *opponent = &gauntlet->opponents[index];
    const struct score score = opponent->score;
    struct menu_item item = {opponent->foe.title, foe_card_note(arena, &opponent->foe),
                             player_spec_lesson(&opponent->foe), .tag = "next",
                             .tag_style = STYLE_KEY};
    if (is_locked(gauntlet, index)) {
        item.tag = "locked";
        item.tag_style = STYLE_FAINT;
        item.refusal =
            arena_format(arena, "Locked. Beat %s first. Any opponent can be met in a plain Duel.",
                         gauntlet->opponents[gauntlet->beaten].foe.title);
    } else if (score.won) {
        item.tag = "beaten";
        item.tag_style = STYLE_HEALTH;
        item.note = arena_format(arena, "won %d of %d, best %d rounds", score.won, score.played,
                                 score.best);
    } else if (score.played) {
        item.note =
            arena_format(arena, "lost %d bout%s so far", score.played, text_plural(score.played));
    }
    if (opponent->save)
        item.note = arena_format(arena, "one unfinished, in duel %d", opponent->duel);
    return item;
}

static void draw_opponent(const struct opponent *opponent, bool locked, struct pane *pane)
{
    char record[64] = "best of three";
    if (opponent->score.played)
        TEXT_FORMAT(record, "you won %d of %d bouts", opponent->score.won, opponent->score.played);
    foe_card_duellist(
        pane,
        (struct scene_figure[]){{&HUMAN, .stance = STANCE_READY},
                                {&opponent->foe, opponent->score.won ? STANCE_FALLEN : STANCE_READY,
                                 .in_shadow = locked}},
        locked ? "locked" : record);
}

static void draw_listed(void *gauntlet, int index, struct pane *pane)
{
    draw_opponent(&((const struct gauntlet *)gauntlet)->opponents[index],
                  is_locked(gauntlet, index), pane);
}

static void draw_unfinished(void *opponent, int index, struct pane *pane)
{
    (void)index;
    draw_opponent(opponent, false, pane);
}

static void fight(struct ui *ui, struct arena *arena, struct opponent *opponent)
{
    enum { RESUME, BEGIN };
    const struct menu_item items[] = {
        [RESUME] = {"Resume it", .note = arena_format(arena, "in duel %d", opponent->duel)},
        [BEGIN] = {"Begin a new bout", .note = "the other stays in Continue"}};
    struct menu offer = {
        .title = arena_format(arena, "Your bout with %s is unfinished", opponent->foe.title),
        .help = HELP,
        .items = items,
        .count = COUNT_OF(items),
        .detail = draw_unfinished,
        .context = opponent};
    const int choice = opponent->save ? menu_run(ui, &offer) : BEGIN;
    if (choice == RESUME)
        resume_save(ui, opponent->save);
    else if (choice == BEGIN)
        bout_begin(ui, &HUMAN, &opponent->foe, true);
}

void gauntlet_run(struct ui *ui, const struct library *library)
{
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        struct gauntlet gauntlet = read_gauntlet(&arena, ui, library);
        struct menu_item *items = ARENA_NEW(&arena, struct menu_item, gauntlet.count);
        for (int i = 0; i < gauntlet.count; i++)
            items[i] = item_for(&arena, &gauntlet, i);
        struct menu menu = {.title = gauntlet.beaten == gauntlet.count
                                         ? "The gauntlet: you have beaten them all"
                                         : arena_format(&arena, "The gauntlet: %d of %d beaten",
                                                        gauntlet.beaten, gauntlet.count),
                            .help = HELP,
                            .items = items,
                            .count = gauntlet.count,
                            .current = max_int(min_int(gauntlet.beaten, gauntlet.count - 1), 0),
                            .detail = draw_listed,
                            .context = &gauntlet};
        menu_add_broken(&arena, &menu, gauntlet.broken);
        choice = menu_run(ui, &menu);
        if (choice != MENU_BACK)
            fight(ui, &arena, &gauntlet.opponents[choice]);
        arena_free(&arena);
    }
}
