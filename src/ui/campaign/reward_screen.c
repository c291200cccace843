/* After a win: what came of the fight, a card for each reward, and what lies ahead. */
#include "content/looks/scenery.h"
#include "ui/campaign/cards.h"
#include "ui/campaign/run_screens.h"
#include "ui/campaign/run_words.h"
#include "ui/term/canvas.h"
#include "ui/widgets/portrait.h"

enum { TALLEST_CARD = 22, EMBLEM_ROWS = 3, EMBLEM_COLUMNS = 14, LARGEST_EMBLEM = 3 };

struct prizes {
    const struct campaign *campaign;
    struct offers offers;
    const char *news, *spoils, *ahead; /* `spoils` may be NULL */
    const char *waste[MOST_OFFERS];
    struct picture props[PROP_COUNT];
};

static const struct {
    int style;
    enum prop emblem;
} KINDS[REWARD_KINDS] = {[REWARD_MIND] = {STYLE_MAGIC, PROP_EYE},
                         [REWARD_EDGE] = {STYLE_THEIRS, PROP_DAGGER},
                         [REWARD_KEEPSAKE] = {STYLE_ENERGY, PROP_JEWEL},
                         [REWARD_COMPANY] = {STYLE_MINE, PROP_BANNER}};

static const struct reward *reward_at(const struct prizes *prizes, int index)
{
    return &prizes->campaign->rewards[prizes->offers.reward[index]];
}

/* Draws the emblem as large as fits, or not at all. */
static void draw_emblem(const struct ui *ui, struct rect area, const struct picture *emblem)
{
    const int scale =
        min_int(min_int(area.height / EMBLEM_ROWS, area.width / EMBLEM_COLUMNS), LARGEST_EMBLEM);
    if (scale < 1)
        return;
    struct canvas canvas = canvas_new(area);
    canvas_stamp(&canvas, emblem,
                 (struct stamp){canvas.width / 2, (canvas.height + scale * emblem->height) / 2,
                                scale, .outline = portrait_outline(ui)});
    canvas_finish(ui, &canvas);
}

/* The emblem gets the rows that the wordiest card leaves. */
static void draw_reward(const void *context, int index, struct pane *pane)
{
    const struct prizes *prizes = context;
    const struct reward *reward = reward_at(prizes, index);
    int word_rows = 0;
    for (int i = 0; i < prizes->offers.count; i++)
        word_rows = max_int(word_rows, pane_rows_for(pane, reward_at(prizes, i)->modifier.about) +
                                           pane_rows_for(pane, prizes->waste[i]));
    pane_text(pane, STYLE_STRONG, reward->modifier.name);
    draw_text(pane->ui, pane_take(pane, 1), KINDS[reward->kind].style, "%s, %s",
              words_for_reward_kind(reward->kind), reward->modifier.lasts ? "lasts" : "once");
    const int spare = max_int(pane->rest.height - word_rows, 0);
    draw_emblem(pane->ui,
                pane_take(pane, spare < EMBLEM_ROWS ? min_int(spare, 1)
                                                    : spare - (spare > 2 * EMBLEM_ROWS)),
                &prizes->props[KINDS[reward->kind].emblem]);
    pane_text(pane, STYLE_PLAIN, reward->modifier.about);
    pane_text(pane, STYLE_ENERGY, prizes->waste[index]);
}

/* Lists the stops up to the next duel, since most rewards are for that duel. */
static const char *words_for_ahead(struct arena *arena, const struct run *run)
{
    const char *words = "";
    for (int stop = run->stop + 1; stop < run->campaign->stop_count; stop++) {
        words = arena_format(arena, "%s%s", words, words[0] ? "; then " : "Ahead: ");
        for (int way = 0; way < road_ways(run, stop); way++) {
            const struct site site = road_site(run, stop, way);
            if (site.foe)
                words = arena_format(arena, "%s%s%s", words, way ? " or " : "",
                                     words_for_site(arena, &site));
        }
        if (run->campaign->stops[stop].fight == FIGHT_DUEL)
            break;
        words = arena_format(arena, "%sa battle", words);
    }
    return arena_format(arena, "%s.", words);
}

static void draw_prizes(struct ui *ui, const struct run *run, struct cards *cards)
{
    const struct prizes *prizes = cards->context;
    const struct pane pane = cards_draw_frame(ui, run, "Choose your prize", cards);
    struct pane words = {ui, rect_inset(pane.rest, 1, 0)};
    pane_text(&words, STYLE_PLAIN, prizes->news);
    pane_text(&words, STYLE_HEALTH, prizes->spoils);
    pane_take(&words, cards->roomy);
    const struct rect area = pane_take(
        &words, min_int(words.rest.height - pane_rows_for(&words, prizes->ahead), TALLEST_CARD));
    cards_draw(ui, rect_inset(area, -1, 0), cards);
    pane_take(&words, cards->roomy);
    pane_text(&words, STYLE_FAINT, prizes->ahead);
}

bool reward_screen(struct ui *ui, const struct run *run, struct move *move)
{
    struct arena arena = {0};
    const struct modifier *spoils = &road_chosen(run, run->stop).way->spoils;
    struct prizes *prizes = ARENA_NEW(&arena, struct prizes, 1);
    prizes->campaign = run->campaign;
    prizes->offers = road_offers(run);
    for (int i = 0; i < prizes->offers.count; i++)
        prizes->waste[i] = words_for_waste(&arena, run, &reward_at(prizes, i)->modifier);
    prizes->news = words_for_aftermath(&arena, run, run->stop);
    if (spoils->name)
        prizes->spoils = arena_format(&arena, "%s. %s", spoils->name, spoils->about);
    prizes->ahead = words_for_ahead(&arena, run);
    props_load(prizes->props, &(struct error){0}); /* without them the cards are only plainer */
    struct cards cards = {prizes->offers.count, NO_CARD, draw_reward, .context = prizes};
    bool chosen = false;
    for (int key = INPUT_REDRAW; !chosen && !input_is_quit(key);) {
        draw_prizes(ui, run, &cards);
        key = run_frame_key(ui, run);
        chosen = cards_handle(&cards, key);
    }
    if (chosen)
        *move = (struct move){MOVE_REWARD, .choice = prizes->offers.reward[cards.marked]};
    arena_free(&arena);
    return chosen;
}
