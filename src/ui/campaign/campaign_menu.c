#include "ui/campaign/campaign_menu.h"

#include <string.h>

#include "campaign/campaign_file.h"
#include "ui/campaign/run_list.h"
#include "ui/campaign/run_pages.h"
#include "ui/campaign/run_screens.h"
#include "ui/widgets/foe_card.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

enum campaign_item { CONTINUE, NEW_RUN, DAILY, PAST, GIVE_UP, SEEDED, BESTIARY, ITEM_COUNT };

static void play(struct ui *ui, struct run_session *session, const struct error *error)
{
    if (session)
        run_screens_play(ui, session);
    else
        ui_warn(ui, "The run cannot be opened", error);
}

/* Returns the path of the run chosen, without asking if there is only one; or NULL. */
static const char *pick_run(struct ui *ui, struct run_list *list, const char *question)
{
    struct menu menu = run_list_menu(list, question);
    const int choice = list->runs.count == 1 ? 0 : menu_run(ui, &menu);
    return choice == MENU_BACK ? NULL : list->runs.entries[choice].path;
}

static void resume_run(struct ui *ui, struct run_list *list)
{
    const char *path = pick_run(ui, list, "Go on with which run?");
    struct error error;
    if (path)
        play(ui, run_flow_resume(path, &error), &error);
}

void ui_continue_run(struct ui *ui)
{
    struct arena arena = {0};
    resume_run(ui, run_list_new(&arena, SAVES_UNFINISHED));
    arena_free(&arena);
}

static void give_up(struct ui *ui, struct run_list *list)
{
    const char *path = pick_run(ui, list, "Give up which run?");
    struct error error;
    if (path && confirm_giving_up(ui) && !run_flow_give_up(path, &error))
        ui_warn(ui, "The run cannot be given up", &error);
}

static void show_past_runs(struct ui *ui, struct run_list *list)
{
    struct menu menu = run_list_menu(list, "Past runs");
    for (int choice; (choice = menu_run(ui, &menu)) != MENU_BACK;) {
        struct error error;
        struct run_session *session = run_file_read(list->runs.entries[choice].path, &error);
        if (session)
            story_screen(ui, &session->run);
        else
            ui_warn(ui, "The run cannot be opened", &error);
        run_file_free(session);
    }
}

/* Returns the tier, from 1, or 0 if the player backs out. Asks only once tier 2 is unlocked. */
static int choose_tier(struct ui *ui, struct arena *arena, const struct campaign *campaign,
                       int best)
{
    if (best == 0)
        return 1;
    struct menu_item *items = ARENA_NEW(arena, struct menu_item, campaign->tier_count);
    for (int i = 0; i < campaign->tier_count; i++) {
        const struct modifier *tier = &campaign->tiers[i];
        items[i] = (struct menu_item){tier->name, i < best ? "won" : "open", .about = tier->about};
        if (i > 1)
            items[i].about = arena_format(arena, "%s\n\n%s", tier->about, items[i - 1].about);
        if (i > best) {
            items[i].note = "locked";
            items[i].refusal = arena_format(arena, "Locked. Win a run at tier %d first.", i);
        }
    }
    return 1 + menu_run(ui, &(struct menu){"Choose a tier", .help = keyed(CAMPAIGN_HELP),
                                           .items = items, .count = campaign->tier_count,
                                           .current = min_int(best, campaign->tier_count - 1)});
}

/* Returns false if the player backs out. */
static bool ask_for_seed(struct ui *ui, uint64_t *seed)
{
    enum { MOST_DIGITS = 16, BOX_COLUMNS = 44, BOX_ROWS = 5 };
    static const struct hint hints[] = {
        {"0-9", "type", 0}, {"Enter", "play", INPUT_ENTER}, {"Esc", "back", INPUT_ESCAPE}};
    char digits[MOST_DIGITS + 1] = "";
    for (int64_t number;;) {
        const struct rect box = rect_centred(
            frame_draw(ui, &(struct frame_spec){"Play a seed", NULL, hints, COUNT_OF(hints)}),
            BOX_COLUMNS, BOX_ROWS);
        const struct rect line = rect_row(rect_inset(box, 3, 0), BOX_ROWS / 2);
        draw_box(ui, box, "The seed, as a whole number");
        draw_cursor(line.x + draw_text(ui, line, STYLE_STRONG, "%s", digits), line.y);
        const int key = terminal_key(ui, FOREVER);
        const size_t length = strlen(digits);
        if (input_is_back(key))
            return false;
        if (key == INPUT_ENTER && text_to_integer(digits, &number)) {
            *seed = (uint64_t)number;
            return true;
        }
        if (key >= '0' && key <= '9')
            TEXT_APPEND(digits, "%c", key);
        else if (key == INPUT_BACKSPACE && length > 0)
            digits[length - 1] = '\0';
    }
}

static const struct campaign *load(struct ui *ui, struct arena *arena, enum data_source source)
{
    struct error error;
    const struct campaign *campaign = campaign_load(arena, source, ui->config, &error);
    if (!campaign)
        ui_warn(ui, "The campaign cannot be read", &error);
    return campaign;
}

static void start_run(struct ui *ui, struct arena *arena, enum campaign_item item, int best_tier)
{
    const struct campaign *campaign =
        load(ui, arena, item == DAILY ? DATA_SHIPPED : DATA_WITH_USERS);
    struct run_start start = {run_daily_seed(), .daily = item == DAILY};
    struct error error;
    if (!campaign || (item == SEEDED && !ask_for_seed(ui, &start.seed)) ||
        !(start.tier = choose_tier(ui, arena, campaign, best_tier)))
        return;
    if (item == NEW_RUN)
        start.seed = generator_seed(ui->seed, ui->games++);
    play(ui, run_flow_begin(campaign, start, &error), &error);
}

static void show_bestiary(struct ui *ui, struct arena *arena)
{
    const struct campaign *campaign = load(ui, arena, DATA_WITH_USERS);
    if (campaign)
        run_page_bestiary(ui, campaign);
}

static const char ABOUT_NEW[] =
    "Choose a fighter, and follow your rival through three acts with three companions. Win combos "
    "and traits, and make them work together. Wounds carry over, and a lost duel "
    "ends the run. A win with no help from the AI or from your settings opens a harder tier.";

static void draw_item(void *context, int index, struct pane *pane)
{
    static const struct scene_figure pair[SEATS] = {{.look = "player"},
                                                    {.look = "rival", .in_shadow = true}};
    const struct menu_item *item = (const struct menu_item *)context + index;
    foe_card_scene(pane, pair, 2 + pane_rows_for(pane, ABOUT_NEW));
    menu_item_describe(item, pane);
}

static const char *words_for_today(struct run_list *open, struct run_list *past)
{
    struct run_list *list = past->first_today >= 0 ? past : open;
    return list->first_today >= 0 ? run_list_item(list, list->first_today)->note
                                  : "not yet tried today";
}

static int choose(struct ui *ui, struct arena *arena, struct run_list *open, struct run_list *past)
{
    const int waiting = open->runs.count, kept = past->runs.count;
    const struct menu_item *latest =
        waiting > 0 ? run_list_item(open, 0) : &(struct menu_item){.note = "no run under way"};
    const char *none_waits = waiting + open->runs.broken.count > 0
                                 ? NULL
                                 : "No run is waiting. One that you leave will wait here, unless "
                                   "it is being played in another window.";
    struct menu_item items[ITEM_COUNT] = {
        [CONTINUE] = {"Continue", latest->note, latest->about, .refusal = none_waits},
        [NEW_RUN] = {"New run",
                     past->best_tier > 0
                         ? arena_format(arena, "you have won tier %d", past->best_tier)
                         : "a road that nobody has seen",
                     .about = ABOUT_NEW},
        [DAILY] = {"Daily run", words_for_today(open, past),
                   .about = "The same road for everybody who plays today, whatever their settings. "
                            "Your first try is the one that counts."},
        [PAST] = {"Past runs",
                  kept > 0 ? arena_format(arena, "%d won, of %d", past->won, kept) : "none yet",
                  "The story of every run that you have finished.",
                  .refusal = kept + past->runs.broken.count > 0
                                 ? NULL
                                 : "You have not finished a run yet."},
        [GIVE_UP] = {"Give up", "end a run that is under way",
                     "It ends where it stands, and is kept among your past runs.",
                     .refusal = none_waits},
        [SEEDED] = {"Play a seed", "a road that somebody gave you",
                    .about = "Type the seed of a run, and you get the same map, foes and dice."},
        [BESTIARY] = {"Bestiary", "the foes that you have met",
                      .about = "Each kind's plans, as you have seen them in all your runs."}};
    return menu_run(ui,
                    &(struct menu){"Campaign", .help = keyed(CAMPAIGN_HELP), .items = items,
                                   .count = ITEM_COUNT, .current = waiting > 0 ? CONTINUE : NEW_RUN,
                                   .detail = draw_item, .context = items});
}

void ui_campaign(struct ui *ui)
{
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        struct run_list *open = run_list_new(&arena, SAVES_UNFINISHED),
                        *past = run_list_new(&arena, SAVES_FINISHED);
        choice = choose(ui, &arena, open, past);
        if (choice == CONTINUE)
            resume_run(ui, open);
        else if (choice == PAST)
            show_past_runs(ui, past);
        else if (choice == GIVE_UP)
            give_up(ui, open);
        else if (choice == BESTIARY)
            show_bestiary(ui, &arena);
        else if (choice != MENU_BACK)
            start_run(ui, &arena, (enum campaign_item)choice, past->best_tier);
        arena_free(&arena);
    }
}
