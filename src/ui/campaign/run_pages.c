#include "ui/campaign/run_pages.h"

#include "campaign/bestiary.h"
#include "ui/campaign/run_words.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/portrait.h"

void run_page_company(struct ui *ui, const struct run *run)
{
    struct arena arena = {0};
    page_show(ui, "You and your company", page_of_company(&arena, run));
    arena_free(&arena);
}

void run_page_notes(struct ui *ui, const struct run *run)
{
    struct arena arena = {0};
    page_show(ui, words_naming_rival(&arena, run, "$Rival's notes on you"),
              page_of_notes(&arena, run));
    arena_free(&arena);
}

struct bestiary {
    const struct campaign *campaign;
    struct menu_item *items;
};

static const struct foe_kind *kind_at(const struct campaign *campaign, int index)
{
    return index < campaign->foe_count ? &campaign->foes[index] : &campaign->rival;
}

static void draw_beast(void *context, int index, struct pane *pane)
{
    const struct bestiary *bestiary = context;
    const struct menu_item *item = &bestiary->items[index];
    if (item->tag && pane->rest.height - pane_rows_for(pane, item->about) >= PORTRAIT_ROWS) {
        struct sprite sprite;
        look_load(kind_at(bestiary->campaign, index)->id, &sprite, &(struct error){0});
        portrait_draw(pane->ui, pane_take(pane, PORTRAIT_ROWS), &sprite.pose[STANCE_READY], true);
    }
    pane_text(pane, STYLE_PLAIN, item->about);
}

void run_page_bestiary(struct ui *ui, const struct campaign *campaign)
{
    struct arena arena = {0};
    const struct progress progress = progress_read(&arena);
    const int count = campaign->foe_count + 1;
    struct bestiary bestiary = {campaign, ARENA_NEW(&arena, struct menu_item, count)};
    int met = 0;
    for (int i = 0; i < count; i++) {
        const struct foe_kind *kind = kind_at(campaign, i);
        const struct beast beast = bestiary_find(&progress, kind);
        met += beast.duels.played > 0;
        bestiary.items[i] = (struct menu_item){
            kind->name, .about = page_of_beast(&arena, &progress, kind),
            .tag = beast.duels.played > 0
                       ? arena_format(&arena, "won %d of %d", beast.duels.won, beast.duels.played)
                       : NULL,
            .tag_style = STYLE_HEALTH};
    }
    struct menu menu = {"Bestiary",
                        arena_format(&arena, "%d of %d met", met, count),
                        keyed(CAMPAIGN_HELP),
                        bestiary.items,
                        count,
                        .detail = draw_beast,
                        .context = &bestiary};
    while (menu_run(ui, &menu) != MENU_BACK)
        continue;
    arena_free(&arena);
}

bool confirm_giving_up(struct ui *ui)
{
    enum { GO_ON, GIVE_UP };
    static const struct menu_item items[] = {
        [GO_ON] = {"Go on", .about = "The run is left as it is."},
        [GIVE_UP] = {"Give up", .about = "The run ends here, and is kept among your past runs."}};
    return menu_run(ui,
                    &(struct menu){
                        "Give the run up?",
                        .help = keyed("To leave a run for now, press {q} on any of its screens."),
                        .items = items, .count = COUNT_OF(items)}) == GIVE_UP;
}
