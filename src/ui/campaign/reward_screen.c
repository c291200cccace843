/* After a win: what came of the fight, a card for each reward, and what lies ahead. */
#include "ui/campaign/cards.h"
#include "ui/campaign/run_screens.h"
#include "ui/campaign/run_words.h"
#include "ui/widgets/frame.h"

enum { TALLEST_CARD = 14 };

struct prizes {
    const struct book *book;
    struct offers offers;
    const char *news, *spoils, *ahead; /* the second may be NULL */
};

static void draw_reward(const void *context, int index, struct pane *pane)
{
    static const int styles[REWARD_KINDS] = {[REWARD_MIND] = STYLE_HEX,
                                             [REWARD_EDGE] = STYLE_THEIRS,
                                             [REWARD_KEEPSAKE] = STYLE_ENERGY,
                                             [REWARD_COMPANY] = STYLE_MINE};
    const struct prizes *prizes = context;
    const struct reward *reward = &prizes->book->rewards[prizes->offers.reward[index]];
    const struct twist *twist = &reward->twist;
    pane_text(pane, STYLE_STRONG, twist->name);
    draw_text(pane->ui, pane_take(pane, 1), styles[reward->kind], "%s%s",
              words_for_reward_kind(reward->kind),
              twist->lasts && reward->kind != REWARD_KEEPSAKE ? ", lasts" : "");
    pane_take(pane, pane_rows_for(pane, twist->about) < pane->rest.height);
    pane_text(pane, STYLE_PLAIN, twist->about);
}

/* The next duel is what most rewards are for, so it is named even with a battle before it. */
static const char *words_for_ahead(struct arena *arena, const struct run *run)
{
    const char *words = "";
    for (int stop = run->stop + 1; stop < run->book->stop_count; stop++) {
        words = arena_format(arena, "%s%s", words, words[0] ? "; then " : "Ahead: ");
        for (int way = 0; way < road_ways(run, stop); way++) {
            const struct meeting meeting = road_meeting(run, stop, way);
            if (meeting.foe)
                words = arena_format(arena, "%s%s%s", words, way ? " or " : "",
                                     words_for_meeting(arena, &meeting));
        }
        if (run->book->stops[stop].fight == FIGHT_DUEL)
            break;
        words = arena_format(arena, "%sa battle", words);
    }
    return arena_format(arena, "%s.", words);
}

static void draw_prizes(struct ui *ui, const struct run *run, const struct cards *cards)
{
    const struct prizes *prizes = cards->context;
    struct hint hints[CARD_HINTS];
    cards_hints(ui, cards, hints);
    struct pane pane = run_frame_draw(ui, run, "Choose your prize", hints, CARD_HINTS);
    const bool roomy = frame_is_roomy(pane.rest);
    run_frame_road(&pane, run);
    pane_take(&pane, roomy);
    run_frame_standing(&pane, run);
    pane_take(&pane, roomy);
    struct pane words = {ui, rect_inset(pane.rest, 1, 0)};
    pane_text(&words, STYLE_PLAIN, prizes->news);
    pane_text(&words, STYLE_HEALTH, prizes->spoils);
    pane_take(&words, roomy);
    const struct rect area = pane_take(
        &words, min_int(words.rest.height - pane_rows_for(&words, prizes->ahead), TALLEST_CARD));
    cards_draw(ui, rect_inset(area, -1, 0), cards);
    pane_take(&words, roomy);
    pane_text(&words, STYLE_FAINT, prizes->ahead);
}

bool reward_screen(struct ui *ui, const struct run *run, struct move *move)
{
    struct arena arena = {0};
    const struct twist *spoils = &road_met(run, run->stop).way->spoils;
    const struct prizes prizes = {
        run->book, road_offers(run), words_for_aftermath(&arena, run, run->stop),
        spoils->name ? arena_format(&arena, "%s. %s", spoils->name, spoils->about) : NULL,
        words_for_ahead(&arena, run)};
    struct cards cards = {prizes.offers.count, NO_CARD, draw_reward, &prizes};
    bool chosen = false;
    for (int key = INPUT_REDRAW; !chosen && (!input_is_back(key) || key == INPUT_ESCAPE);) {
        draw_prizes(ui, run, &cards);
        key = run_frame_key(ui, run);
        chosen = cards_handle(&cards, key);
    }
    if (chosen)
        *move = (struct move){MOVE_REWARD, .choice = prizes.offers.reward[cards.marked]};
    arena_free(&arena);
    return chosen;
}
