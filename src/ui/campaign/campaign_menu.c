#include "ui/campaign/campaign_menu.h"

#include "campaign/book_file.h"
#include "ui/campaign/run_pages.h"
#include "ui/campaign/run_screens.h"
#include "ui/campaign/run_words.h"
#include "ui/widgets/foe_card.h"
#include "ui/widgets/menu.h"

enum heading { CONTINUE, NEW_RUN, DAILY, PAST, HEADINGS };

/* The runs of one folder, as items of a menu. */
struct run_list {
    struct menu_item *items;
    const char **paths;
    int count, won;
    int best_tier;     /* that has been won, or 0 */
    const char *today; /* how the latest daily run of today stands, or NULL */
    struct broken_files broken;
};

static const char *summary_of(struct arena *arena, const struct run *run)
{
    const char *text = arena_format(arena, "%s.\n", words_for_fate(arena, run));
    if (run->phase != RUN_OVER)
        text = arena_format(arena, "%s%d health, %d soldiers.\n", text, run->hp,
                            company_strength(&run->company).standing);
    for (int stop = 0; stop < run_fought(run); stop++) {
        const struct meeting meeting = road_met(run, stop);
        text = arena_format(arena, "%s\n%d  %s %s", text, stop + 1,
                            run->passages[stop].account.won ? "Beat" : "Lost to",
                            words_for_meeting(arena, &meeting));
    }
    return text;
}

static void add_run(struct arena *arena, struct run_list *list, const char *path,
                    const struct run *run)
{
    const bool won = run->fate == FATE_WON;
    list->paths[list->count] = path;
    list->items[list->count] = (struct menu_item){
        words_for_start(arena, run->start), words_for_fate(arena, run), summary_of(arena, run),
        .tag = won ? "won" : NULL, .tag_style = STYLE_HEALTH};
    if (run->start.daily && run->start.seed == run_daily_seed() && !list->today)
        list->today = list->items[list->count].note;
    list->count++;
    list->won += won;
    list->best_tier = max_int(list->best_tier, won ? run->start.tier : 0);
}

static struct run_list list_runs(struct arena *arena, enum saves_kind kind)
{
    const struct saves saves = run_files_list(arena, kind);
    struct run_list list = {ARENA_NEW(arena, struct menu_item, saves.count),
                            ARENA_NEW(arena, const char *, saves.count), .broken = saves.broken};
    for (int i = 0; i < saves.count; i++) {
        struct error error;
        struct run_file *file = run_file_read(saves.entries[i].path, &error);
        if (file)
            add_run(arena, &list, saves.entries[i].path, &file->run);
        else
            broken_add(arena, &list.broken, saves.entries[i].path, &error);
        run_file_close(file);
    }
    return list;
}

static struct menu menu_of(struct arena *arena, const char *title, const struct run_list *list)
{
    struct menu menu = {title, .help = CAMPAIGN_HELP, .items = list->items, .count = list->count};
    menu_add_broken(arena, &menu, list->broken);
    return menu;
}

static void play(struct ui *ui, struct run_file *file, const struct error *error)
{
    if (file)
        run_screens_play(ui, file);
    else
        ui_warn(ui, "The run cannot be opened", error);
}

static void go_on(struct ui *ui, struct arena *arena, const struct run_list *list)
{
    struct menu menu = menu_of(arena, "Go on with which run?", list);
    const int choice = menu.count == 1 && list->count == 1 ? 0 : menu_run(ui, &menu);
    struct error error;
    if (choice != MENU_BACK)
        play(ui, run_file_open(list->paths[choice], &error), &error);
}

static void look_back(struct ui *ui, struct arena *arena, const struct run_list *list)
{
    struct menu menu = menu_of(arena, "Past runs", list);
    for (int choice; (choice = menu_run(ui, &menu)) != MENU_BACK;) {
        struct error error;
        struct run_file *file = run_file_read(list->paths[choice], &error);
        if (file)
            story_screen(ui, &file->run);
        else
            ui_warn(ui, "The run cannot be opened", &error);
        run_file_close(file);
    }
}

/* From 1, or 0 if the player backs out. Nobody is asked until a second is open. */
static int choose_tier(struct ui *ui, struct arena *arena, const struct book *book, int best)
{
    struct menu_item *items = ARENA_NEW(arena, struct menu_item, book->tier_count);
    for (int i = 0; i < book->tier_count; i++) {
        const struct twist *tier = &book->tiers[i];
        items[i] = (struct menu_item){
            tier->name,
            i < best    ? "won"
            : i == best ? "open"
                        : "locked",
            i > 1 ? arena_format(arena, "%s\n\n%s", tier->about, items[i - 1].about) : tier->about,
            .refusal =
                i > best ? arena_format(arena, "Locked. Win a run at tier %d first.", i) : NULL};
    }
    return best == 0
               ? 1
               : 1 + menu_run(ui, &(struct menu){"Choose a tier", .help = CAMPAIGN_HELP,
                                                 .items = items, .count = book->tier_count,
                                                 .current = min_int(best, book->tier_count - 1)});
}

static void set_out(struct ui *ui, struct arena *arena, bool daily, int best_tier)
{
    struct error error;
    const struct book *book = book_load(arena, daily ? BOOK_SHIPPED : BOOK_WITH_USERS, &error);
    if (!book) {
        ui_warn(ui, "The campaign cannot be read", &error);
        return;
    }
    const int tier = choose_tier(ui, arena, book, best_tier);
    if (tier == 0)
        return;
    const uint64_t seed = daily ? run_daily_seed() : generator_seed(ui->seed, ui->games++);
    play(ui, run_file_begin(book, (struct run_start){seed, tier, daily}, &error), &error);
}

static const char ABOUT_NEW[] =
    "Follow your rival with a company of named soldiers, through seven duels and three battles. "
    "Every foe has new habits to read. Wounds carry over, the fallen stay fallen, and a lost duel "
    "ends the run. It is saved as you play, and a win opens a harder tier.";

static void tell_of_heading(void *context, int index, struct pane *pane)
{
    static const struct figure_shown pair[SEATS] = {{.look = "player"},
                                                    {.look = "rival", .in_shadow = true}};
    const struct menu_item *item = (const struct menu_item *)context + index;
    foe_card_scene(pane, pair, 2 + pane_rows_for(pane, ABOUT_NEW));
    menu_item_tell(item, pane);
}

static int choose(struct ui *ui, struct arena *arena, const struct run_list *open,
                  const struct run_list *past)
{
    const int waiting = open->count + open->broken.count, kept = past->count + past->broken.count;
    const char *today = open->today ? open->today : past->today;
    struct menu_item items[HEADINGS] = {
        [CONTINUE] = {"Continue",
                      open->count > 0 ? open->items[0].note
                      : waiting > 0   ? "a run is damaged"
                                      : "no run under way",
                      open->count > 0 ? open->items[0].about : NULL,
                      .refusal = waiting > 0
                                     ? NULL
                                     : "No run is under way. One that you leave will wait here."},
        [NEW_RUN] = {"New run",
                     past->best_tier > 0
                         ? arena_format(arena, "you have won tier %d", past->best_tier)
                         : "a road that nobody has seen",
                     .about = ABOUT_NEW},
        [DAILY] = {"Daily run", today ? today : "not yet tried today",
                   .about = "The same road for everybody who plays today."},
        [PAST] = {"Past runs",
                  past->count > 0 ? arena_format(arena, "%d won, of %d", past->won, past->count)
                                  : "none yet",
                  "The story of every run that you have finished.",
                  .refusal = kept > 0 ? NULL : "You have not finished a run yet."}};
    return menu_run(ui, &(struct menu){"Campaign", .help = CAMPAIGN_HELP, .items = items,
                                       .count = HEADINGS,
                                       .current = open->count > 0 ? CONTINUE : NEW_RUN,
                                       .detail = tell_of_heading, .context = items});
}

void ui_campaign(struct ui *ui)
{
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        const struct run_list open = list_runs(&arena, SAVES_UNFINISHED),
                              past = list_runs(&arena, SAVES_FINISHED);
        choice = choose(ui, &arena, &open, &past);
        if (choice == CONTINUE)
            go_on(ui, &arena, &open);
        else if (choice == PAST)
            look_back(ui, &arena, &past);
        else if (choice != MENU_BACK)
            set_out(ui, &arena, choice == DAILY, past.best_tier);
        arena_free(&arena);
    }
}
