/*
 * A run's question, as a few cards side by side. The choice is final, so no card is marked at
 * first, and a key meant for the previous screen chooses nothing.
 */
#include "ui/campaign/question_words.h"
#include "ui/campaign/run_frame.h"
#include "ui/campaign/run_screens.h"
#include "ui/term/canvas.h"
#include "ui/term/paint.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/portrait.h"

enum { NO_CARD = -2, WIDEST_CARD = 44, TALLEST_CARD = 22, EMBLEM_COLUMNS = 11, LARGEST_EMBLEM = 3 };

static const struct shade MARKED_EDGE = {221, 94};

static const int KIND_STYLES[REWARD_KINDS] = {
    [REWARD_MIND] = STYLE_MAGIC,   [REWARD_EDGE] = STYLE_THEIRS,  [REWARD_KEEPSAKE] = STYLE_ENERGY,
    [REWARD_COMPANY] = STYLE_MINE, [REWARD_COMBO] = STYLE_THEIRS, [REWARD_TRAIT] = STYLE_GUARD,
    [REWARD_LESSON] = STYLE_GUARD};

struct table {
    struct question_words words;
    struct picture props[PROP_COUNT];
    int marked; /* a card, DECLINED or NO_CARD */
};

/* Draws the emblem as large as fits, or not at all. */
static void draw_emblem(const struct ui *ui, struct rect area, const struct picture *emblem)
{
    const int scale = min_int(min_int(2 * area.height / max_int(emblem->height, 1),
                                      area.width / max_int(emblem->width, EMBLEM_COLUMNS)),
                              LARGEST_EMBLEM);
    if (scale < 1)
        return;
    struct canvas canvas = canvas_new(area);
    canvas_stamp(&canvas, emblem,
                 (struct stamp){canvas.width / 2, (canvas.height + scale * emblem->height) / 2,
                                scale, .outline = portrait_outline(ui)});
    canvas_finish(ui, &canvas);
}

static int rows_of_words(const struct pane *pane, const struct card_words *card)
{
    const char *const texts[] = {card->steps, card->text, card->note};
    int rows = 0;
    for (int i = 0; i < COUNT_OF(texts); i++)
        rows += texts[i][0] ? pane_rows_for(pane, texts[i]) : 0;
    return rows;
}

static void draw_words(struct pane *pane, int style, const char *text)
{
    pane_text(pane, style, text[0] ? text : NULL);
}

/* The emblem gets the rows that the wordiest card leaves. */
static void draw_face(struct pane *pane, const struct table *table, const struct card_words *card)
{
    int word_rows = 0;
    for (int i = 0; i < table->words.count; i++)
        word_rows = max_int(word_rows, rows_of_words(pane, &table->words.cards[i]));
    pane_text(pane, card->is_open ? STYLE_STRONG : STYLE_FAINT, card->title);
    draw_text(pane->ui, pane_take(pane, 1), KIND_STYLES[card->kind], "%s", card->tag);
    draw_emblem(pane->ui, pane_take(pane, max_int(pane->rest.height - word_rows, 0)),
                &table->props[card->emblem]);
    draw_words(pane, STYLE_KEY, card->steps);
    draw_words(pane, card->is_open ? STYLE_PLAIN : STYLE_FAINT, card->text);
    draw_words(pane, card->is_open ? STYLE_ENERGY : STYLE_HARM, card->note);
}

static void draw_card(struct ui *ui, struct rect area, const struct table *table, int index)
{
    const bool is_marked = index == table->marked;
    draw_box(ui, area, NULL);
    if (is_marked)
        paint_letters(ui, area, MARKED_EDGE);
    draw_text(ui, rect_after(area, 1), is_marked ? STYLE_KEY | STYLE_INVERSE : STYLE_KEY,
              is_marked ? "> %s <" : " %s ", key_label_of('1' + index).text);
    draw_face(&(struct pane){ui, rect_inset(area, 2, 1)}, table, &table->words.cards[index]);
    frame_card(ui, rect_inset(area, 1, 1));
    draw_hotspot(ui, area, INPUT_ITEM + index);
    if (is_marked)
        draw_cursor(area.x + 3, area.y);
}

static void draw_table(struct ui *ui, const struct run *run, const struct table *table)
{
    static const char *const numbers[MOST_OFFERS] = {"1", "1-2", "1-3", "1-4", "1-5"};
    const struct question_words *words = &table->words;
    const struct hint hints[] = {
        table->marked == NO_CARD
            ? (struct hint){numbers[words->count - 1], "mark", 0}
            : (struct hint){"Enter", table->marked == DECLINED ? words->declining : "take it",
                            INPUT_ENTER},
        {"s", words->declining, 's'}};
    struct pane pane = run_frame_draw(ui, run, words->title, hints,
                                      words->declining && table->marked != DECLINED ? 2 : 1);
    const bool roomy = frame_is_roomy(pane.rest);
    if (run->phase != RUN_AT_START)
        run_frame_status(&pane, run);
    pane_take(&pane, 1);
    struct pane text = {ui, rect_inset(pane.rest, 1, 0)};
    draw_words(&text, STYLE_PLAIN, words->text);
    pane_take(&text, roomy);
    struct rect area = rect_inset(pane_take(&text, TALLEST_CARD), -1, 0);
    area = rect_centred(area, words->count * WIDEST_CARD, area.height);
    for (int i = 0; i < words->count; i++) {
        const int left = area.width * i / words->count, right = area.width * (i + 1) / words->count;
        draw_card(ui, (struct rect){area.x + left, area.y, right - left, area.height}, table, i);
    }
}

/* Moves the mark. Returns true if the key chooses what is marked. */
static bool handle(struct table *table, int key)
{
    const int clicked = key - INPUT_ITEM, typed = key - '1', count = table->words.count,
              marked = table->marked;
    if (marked != NO_CARD && (key == INPUT_ENTER || clicked == marked))
        return marked == DECLINED || table->words.cards[marked].is_open;
    if (clicked >= 0 && clicked < count)
        table->marked = clicked;
    else if (typed >= 0 && typed < count)
        table->marked = typed;
    else if (key == 's' && table->words.declining)
        table->marked = DECLINED;
    else if (key == INPUT_RIGHT || key == INPUT_DOWN || key == INPUT_ENTER)
        table->marked = marked < 0 ? 0 : (marked + 1) % count;
    else if (key == INPUT_LEFT || key == INPUT_UP)
        table->marked = marked > 0 ? marked - 1 : count - 1;
    return false;
}

bool question_screen(struct ui *ui, const struct run *run, struct move *move)
{
    struct arena arena = {0};
    struct table *table = ARENA_NEW(&arena, struct table, 1);
    table->words = words_for_question(&arena, run);
    table->marked = NO_CARD;
    props_load(table->props, &(struct error){0}); /* without them the cards are only plainer */
    bool chosen = false;
    for (int key = INPUT_REDRAW; !chosen && !input_is_quit(key);) {
        draw_table(ui, run, table);
        key = run_frame_key(ui, run);
        chosen = handle(table, key);
    }
    if (chosen)
        *move = question_move(run, table->marked);
    arena_free(&arena);
    return chosen;
}
