#include "ui/campaign/run_list.h"

#include "campaign/run_summary.h"
#include "content/paths.h"
#include "ui/campaign/run_pages.h"
#include "ui/campaign/run_words.h"

struct run_list *run_list_new(struct arena *arena, enum saves_kind kind)
{
    struct run_list *list = ARENA_NEW(arena, struct run_list, 1);
    *list = (struct run_list){arena, run_files_list(arena, kind), .first_today = -1};
    list->items = ARENA_NEW(arena, struct menu_item, list->runs.count);
    const uint64_t today = run_daily_seed();
    for (int i = 0; i < list->runs.count; i++) {
        struct run_summary run;
        if (!run_summary_read(list->runs.entries[i].path, &run))
            continue;
        const bool won = kind == SAVES_FINISHED && run.ends_with_won_duel;
        list->won += won;
        if (won && !run.is_changed && !run.was_aided)
            list->best_tier = max_int(list->best_tier, run.start.tier);
        if (!run.is_changed && run.start.seed == today && !run.start.is_retry)
            list->first_today = i;
    }
    return list;
}

static const char *story_of(struct arena *arena, const struct run *run)
{
    const char *text = arena_format(arena, "%s.\n", words_for_fate(arena, run));
    if (words_for_marks(run)[0])
        text = arena_format(arena, "%sThis run is %s.\n", text, words_for_marks(run));
    if (run->phase != RUN_OVER && run->phase != RUN_AT_START)
        text = arena_format(arena, "%s%d health, %s.\n", text, run->hp,
                            words_for_supplies(arena, run));
    for (int stop = 0; stop < run_fought(run); stop++) {
        const struct site site = road_chosen(run, stop);
        if (site.fight != FIGHT_NONE)
            text = arena_format(arena, "%s\n%d  %s %s", text, stop + 1,
                                run->stop_records[stop].result.won ? "Beat" : "Lost to",
                                words_for_site(arena, &site));
    }
    return text;
}

static void fill_item(void *context, int index)
{
    const struct run_list *list = context;
    struct arena *arena = list->arena;
    const char *path = list->runs.entries[index].path;
    struct error error;
    struct run_session *file = run_file_read(path, &error);
    if (!file) {
        list->items[index] =
            (struct menu_item){paths_last(path), "cannot be read", arena_copy(arena, error.text),
                               .tag = "broken", .tag_style = STYLE_HARM};
        return;
    }
    const struct run *run = &file->run;
    list->items[index] = (struct menu_item){
        words_for_start(arena, run), words_for_fate(arena, run), story_of(arena, run),
        .tag = run->fate == FATE_WON ? "won" : NULL, .tag_style = STYLE_HEALTH};
    run_file_free(file);
}

const struct menu_item *run_list_item(struct run_list *list, int index)
{
    if (!list->items[index].label)
        fill_item(list, index);
    return &list->items[index];
}

struct menu run_list_menu(struct run_list *list, const char *title)
{
    struct menu menu = {title,
                        .help = keyed(CAMPAIGN_HELP),
                        .items = list->items,
                        .count = list->runs.count,
                        .fill = fill_item,
                        .context = list};
    /* `broken` only ever holds an unreadable folder, so no unfilled item is copied here. */
    menu_add_broken(list->arena, &menu, list->runs.broken);
    return menu;
}
