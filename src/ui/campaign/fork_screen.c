/* A fork in the road: a card for each way, with its opponent and prize. */
#include "campaign/battlefield.h"
#include "ui/campaign/cards.h"
#include "ui/campaign/run_pages.h"
#include "ui/campaign/run_screens.h"
#include "ui/campaign/run_words.h"
#include "ui/skirmish/cards/field_card.h"
#include "ui/widgets/page.h"
#include "ui/widgets/portrait.h"

enum { FACT_COLUMNS = 17, NARROWEST_PICTURE = 14, NAME_ROWS = 2 };

struct way_preview {
    struct site site;
    const struct road_foe *foe;
    struct sprite sprite;
    const struct scenario *battle;
    const char *facts;         /* short lines, shown beside the picture */
    const char *about, *prize; /* `prize` may be NULL */
};

static const char *facts_of_foe(struct arena *arena, const struct road_foe *foe)
{
    const struct fighter *it = &foe->opening.fighter[1];
    return arena_format(arena, "%d health\n%d heal%s\n%s%s%s%s", it->hp, it->heals,
                        text_plural(it->heals), it->charge > 0 ? "starts charged\n" : "",
                        it->stunned ? "starts stunned\n" : "", it->weak > 0 ? "starts weak\n" : "",
                        foe->spec.settings.tells == TELLS_ALWAYS
                            ? "shows every tell"
                            : arena_format(arena, "habits known: %d", foe->known));
}

static const char *facts_of_army(struct arena *arena, const struct rules *rules,
                                 const struct scenario *battle)
{
    const int ours = battle->tree_spec[1].squads[0].first;
    const struct placement *leader = &battle->setup.units[ours];
    return arena_format(
        arena, "%d against your %d\n%s%s", battle->setup.unit_count - ours, ours,
        leader->wounds > 0
            ? arena_format(arena, "%d%% wounded\n",
                           100 * leader->wounds /
                               class_rules(setup_class_of(&battle->setup, leader), *rules).hp)
            : "",
        battle->name);
}

static bool make_preview(struct arena *arena, const struct run *run, int number,
                         struct way_preview *preview, struct error *error)
{
    const struct site *site = &preview->site;
    preview->site = road_site(run, run->stop, number);
    preview->prize = words_for_prizes(arena, site->way);
    if (site->army) {
        if (!(preview->battle = battlefield_make(arena, run, site, error)))
            return false;
        preview->facts = facts_of_army(arena, &run->campaign->sources.rules, preview->battle);
        preview->about = site->army->about;
        return true;
    }
    if (!(preview->foe = foe_make(arena, run, site, error)))
        return false;
    sprite_of_player_spec(&preview->foe->spec, &preview->sprite, &(struct error){0});
    preview->facts = facts_of_foe(arena, preview->foe);
    preview->about =
        arena_format(arena, "%s %s", site->foe->about, words_for_mind(arena, preview->foe));
    return true;
}

static void draw_picture(const struct ui *ui, struct rect area, const struct way_preview *preview)
{
    if (preview->foe)
        portrait_draw(
            ui, area,
            &preview->sprite
                 .pose[preview->foe->opening.fighter[1].charge > 0 ? STANCE_CHARGED : STANCE_READY],
            true);
    else
        field_card_map(&(struct pane){ui, area}, &preview->battle->setup, NULL, SIDES, 0);
}

struct fork {
    struct way_preview ways[MOST_WAYS];
    int count;
};

/* The picture gets the rows that the wordiest card leaves. If rows are short, the foe's description
 * is cut before its facts or the prize. */
static void draw_way(const void *context, int index, struct pane *pane)
{
    const struct fork *fork = context;
    const struct way_preview *preview = &fork->ways[index];
    const struct site *site = &preview->site;
    int blurb_rows = 0, word_rows = 0;
    for (const struct way_preview *any = fork->ways; any < fork->ways + fork->count; any++) {
        blurb_rows = max_int(blurb_rows, pane_rows_for(pane, any->site.way->modifier.about));
        word_rows =
            max_int(word_rows, pane_rows_for(pane, any->about) + pane_rows_for(pane, any->prize));
    }
    pane_title(pane, STYLE_KEY, site->way->modifier.name, NULL);
    if (pane->rest.height - word_rows - blurb_rows >= PORTRAIT_ROWS)
        pane_text(&(struct pane){pane->ui, pane_take(pane, blurb_rows)}, STYLE_FAINT,
                  site->way->modifier.about);
    const int spare = pane->rest.height - word_rows;
    const bool has_gaps = spare > PORTRAIT_ROWS + 2;
    struct rect top = pane_take(
        pane, max_int(spare - 2 * has_gaps, NAME_ROWS + pane_rows_for(pane, preview->facts)));
    const bool has_picture = top.width >= FACT_COLUMNS + NARROWEST_PICTURE;
    struct pane facts = {pane->ui, has_picture ? rect_after(top, top.width - FACT_COLUMNS) : top};
    top.width -= FACT_COLUMNS + 1;
    if (has_picture)
        draw_picture(pane->ui, top, preview);
    pane_take(&facts, (top.height - PORTRAIT_ROWS) / 2);
    pane_text(&facts, STYLE_THEIRS | STYLE_UNDERLINED, site->name);
    pane_text(&facts, STYLE_THEIRS, site->foe ? site->foe->name : site->army->name);
    pane_text(&facts, STYLE_STRONG, preview->facts);
    pane_take(pane, has_gaps);
    const int about_rows = min_int(pane_rows_for(pane, preview->about),
                                   pane->rest.height - pane_rows_for(pane, preview->prize));
    pane_text(&(struct pane){pane->ui, pane_take(pane, about_rows)}, STYLE_PLAIN, preview->about);
    pane_take(pane, has_gaps);
    pane_text(pane, STYLE_HEALTH, preview->prize);
}

bool fork_screen(struct ui *ui, const struct run *run, struct move *move)
{
    struct arena arena = {0};
    struct fork *fork = ARENA_NEW(&arena, struct fork, 1);
    fork->count = road_ways(run, run->stop);
    struct cards cards = {fork->count, NO_CARD, draw_way, .context = fork};
    struct error error;
    bool open = true, chosen = false;
    for (int i = 0; open && i < cards.count; i++)
        open = make_preview(&arena, run, i, &fork->ways[i], &error);
    if (!open)
        ui_warn(ui, "The road cannot be made", &error);
    while (open && !chosen) {
        const char *title = cards.count > 1 ? "Choose your way" : "The way ahead";
        cards_draw(ui, cards_draw_frame(ui, run, title, &cards).rest, &cards);
        const int key = run_frame_key(ui, run);
        chosen = key == 'g' ? confirm_giving_up(ui) : cards_handle(&cards, key);
        *move = (struct move){key == 'g' ? MOVE_GIVE_UP : MOVE_WAY, .choice = cards.marked};
        open = !input_is_quit(key);
    }
    arena_free(&arena);
    return chosen;
}
