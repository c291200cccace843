/* A fork in the road: the map of the act, and what is known of the site that is marked. */
#include "ui/campaign/road_map.h"
#include "ui/campaign/run_frame.h"
#include "ui/campaign/run_pages.h"
#include "ui/campaign/run_screens.h"
#include "ui/campaign/run_words.h"
#include "ui/campaign/way_words.h"
#include "ui/skirmish/cards/field_card.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/page.h"
#include "ui/widgets/portrait.h"
#include "ui/widgets/sentence.h"

enum { WIDEST_CARD = 124, TALLEST_CARD = 20 };

/* The choice is final, so nothing is marked at first. */
struct map_screen {
    const struct run *run;
    struct progress progress;
    struct spot cursor;
    bool is_marked;
};

static bool can_go(const struct map_screen *screen)
{
    return screen->is_marked && screen->cursor.stop == screen->run->stop &&
           road_is_open(screen->run, screen->cursor.way);
}

static void draw_words(struct pane *pane, int style, const char *text)
{
    pane_text(pane, style, text[0] ? text : NULL);
}

static void draw_picture(const struct ui *ui, struct rect area, const struct way_preview *preview)
{
    struct sprite sprite;
    if (preview->battle) {
        field_card_map(&(struct pane){ui, area}, &preview->battle->setup, NULL, SIDES, 0);
    } else {
        sprite_of_player_spec(&preview->foe->spec, &sprite, &(struct error){0});
        portrait_draw(ui, area,
                      &sprite.pose[preview->foe->opening.fighter[1].charge > 0 ? STANCE_CHARGED
                                                                               : STANCE_READY],
                      true);
    }
}

/* If rows are short, the description is cut before the facts or the prize. */
static void draw_preview(struct pane *pane, const struct way_preview *preview)
{
    const struct way *way = preview->site.way;
    if (preview->foe || preview->battle) {
        const int columns = PORTRAIT_COLUMNS * (pane->rest.height >= 2 * PORTRAIT_ROWS ? 2 : 1);
        draw_picture(pane->ui, rect_left(pane->rest, columns), preview);
        pane->rest = rect_after(pane->rest, columns + 1);
    }
    pane_title(pane, STYLE_THEIRS, preview->title,
               preview->title == way->modifier.name ? NULL : way->modifier.name);
    const int spare = pane->rest.height - pane_rows_for(pane, preview->facts) -
                      pane_rows_for(pane, preview->lore) - pane_rows_for(pane, preview->prize);
    const int about_rows = pane_rows_for(pane, preview->about), gap = spare >= about_rows + 2;
    draw_words(&(struct pane){pane->ui, pane_take(pane, clamp_int(spare, 0, about_rows))},
               STYLE_PLAIN, preview->about);
    pane_take(pane, gap);
    draw_words(pane, STYLE_STRONG, preview->facts);
    draw_words(
        &(struct pane){pane->ui, pane_take(pane, min_int(pane_rows_for(pane, preview->lore),
                                                         pane->rest.height -
                                                             pane_rows_for(pane, preview->prize)))},
        STYLE_MAGIC, preview->lore);
    pane_take(pane, gap);
    draw_words(pane, STYLE_HEALTH, preview->prize);
}

static void draw_summary(struct pane *pane, const struct way_preview *preview, int number, int rows)
{
    struct pane own = {pane->ui, pane_take(pane, rows)};
    draw_text(own.ui, own.rest, STYLE_KEY, "%s", key_label_of('0' + number).text);
    own.rest = rect_after(own.rest, 2);
    pane_title(&own, preview->site.fight == FIGHT_NONE ? STYLE_STRONG : STYLE_THEIRS,
               preview->title, NULL);
    draw_words(&(struct pane){own.ui, pane_take(&own, 1)}, STYLE_PLAIN,
               preview->facts[0] ? preview->facts : preview->about);
    draw_words(&own, STYLE_HEALTH, preview->prize);
}

static int count_open_ways(const struct run *run)
{
    int open = 0;
    for (int way = 0; way < MOST_WAYS; way++)
        open += road_is_open(run, way);
    return open;
}

/* Describes the marked site, or else each that can be taken. */
static bool draw_card(struct pane *pane, const struct map_screen *screen, struct error *error)
{
    const struct run *run = screen->run;
    struct arena arena = {0};
    struct way_preview preview;
    const int open = count_open_ways(run);
    bool ok = true;
    const int rows = min_int(pane->rest.height / max_int(open, 1), 4);
    if (screen->is_marked || open == 1) {
        ok = way_preview_make(&arena, run, &screen->progress,
                              road_site(run, screen->cursor.stop, screen->cursor.way), &preview,
                              error);
        if (ok)
            draw_preview(pane, &preview);
    }
    for (int way = 0; ok && !screen->is_marked && open > 1 && way < MOST_WAYS; way++)
        if (road_is_open(run, way) &&
            (ok = way_preview_make(&arena, run, &screen->progress, road_site(run, run->stop, way),
                                   &preview, error)))
            draw_summary(pane, &preview, road_map_number(run, way), rows);
    arena_free(&arena);
    return ok;
}

static bool draw_map_screen(struct ui *ui, const struct map_screen *screen, struct error *error)
{
    static const char *const keys[MOST_WAYS + 1] = {"arrows", "1 arrows", "1-2 arrows",
                                                    "1-3 arrows", "1-4 arrows"};
    const struct run *run = screen->run;
    const struct hint hint = can_go(screen) ? (struct hint){"Enter", "go there", INPUT_ENTER}
                                            : (struct hint){keys[count_open_ways(run)], "mark", 0};
    struct pane pane = run_frame_draw(ui, run, "Choose your way", &hint, 1);
    const bool roomy = frame_is_roomy(pane.rest);
    run_frame_status(&pane, run);
    pane_take(&pane, roomy);
    const struct stop *stop = &run->campaign->stops[screen->cursor.stop];
    const struct rect rule = pane_take(&pane, 1);
    draw_rule(ui, rule);
    draw_caption(ui, rule,
                 sentence_of("%s, stop %d of %d", stop->act, screen->cursor.stop + 1,
                             run->campaign->stop_count)
                     .text);
    pane_take(&pane, roomy);
    road_map_draw(ui, pane_take(&pane, road_map_rows(run, screen->cursor.stop)), run,
                  screen->cursor, screen->is_marked);
    pane_take(&pane, roomy);
    struct rect card = pane_take(&pane, TALLEST_CARD);
    card = rect_centred(card, WIDEST_CARD, card.height);
    draw_box(ui, card, NULL);
    const bool ok = draw_card(&(struct pane){ui, rect_inset(card, 2, 1)}, screen, error);
    frame_card(ui, rect_inset(card, 1, 1));
    return ok;
}

/* Returns the way of the present fork that has that number, or -1. */
static int way_numbered(const struct run *run, int number)
{
    for (int way = 0; number > 0 && way < MOST_WAYS; way++)
        if (road_map_number(run, way) == number)
            return way;
    return -1;
}

/* Moves the mark. Returns true if the key chooses the marked way. */
static bool handle(struct map_screen *screen, int key)
{
    const struct run *run = screen->run;
    struct spot *cursor = &screen->cursor;
    const int clicked = key - INPUT_ITEM, typed = way_numbered(run, key - '0');
    const int across = (key == INPUT_RIGHT) - (key == INPUT_LEFT),
              down = (key == INPUT_DOWN) - (key == INPUT_UP);
    if (can_go(screen) && (key == INPUT_ENTER || clicked == cursor->stop * MOST_WAYS + cursor->way))
        return true;
    if (clicked >= 0 && clicked < run->campaign->stop_count * MOST_WAYS)
        *cursor = (struct spot){clicked / MOST_WAYS, clicked % MOST_WAYS};
    else if (typed >= 0 || key == INPUT_ENTER)
        *cursor = (struct spot){run->stop, typed >= 0 ? typed : way_numbered(run, 1)};
    else if (across == 0 && down == 0)
        return false;
    else if (screen->is_marked)
        *cursor = (struct spot){
            clamp_int(cursor->stop + across, run->stop, run->campaign->stop_count - 1),
            cursor->way + down};
    cursor->way = clamp_int(cursor->way, 0, road_ways(run, cursor->stop) - 1);
    screen->is_marked = true;
    return false;
}

bool map_screen(struct ui *ui, const struct run *run, struct move *move)
{
    struct arena arena = {0};
    struct map_screen screen = {run, progress_read(&arena),
                                .cursor = {run->stop, way_numbered(run, 1)}};
    struct error error;
    bool chosen = false;
    for (int key = INPUT_REDRAW; !chosen && !input_is_quit(key);) {
        if (!draw_map_screen(ui, &screen, &error)) {
            ui_warn(ui, "The road cannot be made", &error);
            break;
        }
        key = run_frame_key(ui, run);
        chosen = key == 'g' ? confirm_giving_up(ui) : handle(&screen, key);
        *move = (struct move){key == 'g' ? MOVE_GIVE_UP : MOVE_WAY, .choice = screen.cursor.way};
    }
    arena_free(&arena);
    return chosen;
}
