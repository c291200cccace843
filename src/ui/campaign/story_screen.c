/* The end of a run: a scene, and then its story, with its road, its best moments and its seed. */
#include <string.h>

#include "ui/campaign/page_words.h"
#include "ui/campaign/run_frame.h"
#include "ui/campaign/run_screens.h"
#include "ui/campaign/run_words.h"
#include "ui/widgets/foe_card.h"
#include "ui/widgets/frame.h"

enum { ROAD_COLUMNS = 3, WIDEST_TEXT = 96, BEAT_MILLISECONDS = 550 };

/* The last blow, as the winner and the loser stand in each beat of it. */
static const enum stance BEATS[][SEATS] = {{STANCE_CHARGED, STANCE_WEAK},
                                           {STANCE_STRIKING, STANCE_HIT},
                                           {STANCE_READY, STANCE_STUNNED},
                                           {STANCE_READY, STANCE_FALLEN}};

static void draw_scene(struct ui *ui, const struct run *run, const struct player_spec *foe,
                       const char *text, int beat)
{
    const bool won = run->fate == FATE_WON, is_last = beat == COUNT_OF(BEATS) - 1;
    const struct scene_figure pair[SEATS] = {{.look = "player", .stance = BEATS[beat][!won]},
                                             {foe, .stance = BEATS[beat][won]}};
    struct pane pane = {
        ui, frame_draw(ui, &(struct frame_spec){
                               won ? "The end of the road" : "Your road ends here", NULL,
                               &(struct hint){"Enter", "the story of the run", INPUT_ENTER}, 1})};
    struct pane words = {ui,
                         rect_centred(rect_inset(pane.rest, 3, 0), WIDEST_TEXT, pane.rest.height)};
    foe_card_scene(&pane, pair, pane_rows_for(&words, text) + 1);
    words.rest = rect_below(words.rest, pane.rest.y - words.rest.y);
    pane_text(&words, STYLE_PLAIN, is_last ? text : NULL);
}

void ending_screen(struct ui *ui, const struct run *run)
{
    struct arena arena = {0};
    const struct site last = road_chosen(run, run->stop);
    const bool ends_in_duel = run->fate == FATE_WON || run->fate == FATE_FELL;
    const struct road_foe *foe =
        ends_in_duel ? foe_make(&arena, run, &last, &(struct error){0}) : NULL;
    const char *text = page_of_ending(&arena, run);
    for (int beat = 0; foe && beat < COUNT_OF(BEATS) - 1; beat++) {
        draw_scene(ui, run, &foe->spec, text, beat);
        if (!terminal_frame(ui, BEAT_MILLISECONDS))
            break;
    }
    for (int key = INPUT_REDRAW; foe && key != INPUT_ENTER && !input_is_back(key);
         key = terminal_key(ui, FOREVER))
        draw_scene(ui, run, &foe->spec, text, COUNT_OF(BEATS) - 1);
    arena_free(&arena);
}

static void draw_stop(struct arena *arena, const struct ui *ui, struct rect row,
                      const struct run *run, int stop)
{
    const struct stop_record *record = &run->stop_records[stop];
    const struct site site = road_chosen(run, stop);
    const bool is_fight = site.fight != FIGHT_NONE;
    draw_text(ui, row,
              record->result.won ? STYLE_HEALTH
              : is_fight         ? STYLE_HARM
                                 : STYLE_FAINT,
              "%s",
              record->result.won ? glyph(ui, "✓", "+")
              : is_fight         ? glyph(ui, "✗", "!")
                                 : glyph(ui, "·", "."));
    draw_text(ui, rect_after(rect_left(row, row.width - 1), 2),
              is_fight ? STYLE_STRONG : STYLE_PLAIN, "%s",
              site.event ? site.event->name : words_for_site(arena, &site));
}

static void draw_road(struct arena *arena, struct pane *pane, const struct run *run)
{
    const int rows = (run->campaign->stop_count + ROAD_COLUMNS - 1) / ROAD_COLUMNS;
    const struct rect area = pane_take(pane, min_int(rows, run_fought(run)));
    const int width = area.width / ROAD_COLUMNS;
    for (int stop = 0; stop < run_fought(run); stop++)
        draw_stop(arena, pane->ui,
                  (struct rect){area.x + stop / rows * width, area.y + stop % rows, width, 1}, run,
                  stop);
}

static void draw_story(struct ui *ui, const struct run *run, const char *highlights)
{
    struct arena arena = {0};
    const bool won = run->fate == FATE_WON;
    struct pane pane = run_frame_draw(ui, run, won ? "The run is won" : "The run is over",
                                      &(struct hint){"Enter", "done", INPUT_ENTER}, 1);
    pane.rest = rect_centred(rect_inset(pane.rest, 1, 0), WIDEST_TEXT, pane.rest.height);
    pane_take(&pane, 1);
    pane_title(&pane, won ? STYLE_KEY : STYLE_HARM, words_for_fate(&arena, run), NULL);
    pane_take(&pane, 1);
    draw_road(&arena, &pane, run);
    pane_take(&pane, 1);
    char *lines = arena_copy(&arena, highlights);
    for (char *line; (line = strtok_r(lines, "\n", &lines));) {
        const int term = (int)strcspn(line, "\t");
        pane_fact(&pane, arena_format(&arena, "%.*s", term, line), STYLE_PLAIN, "%s",
                  line + term + (line[term] != '\0'));
    }
    arena_free(&arena);
}

void story_screen(struct ui *ui, const struct run *run)
{
    struct arena arena = {0};
    const char *highlights = page_of_highlights(&arena, run);
    int key;
    do
        draw_story(ui, run, highlights);
    while ((key = run_frame_key(ui, run)) != INPUT_ENTER && !input_is_back(key));
    arena_free(&arena);
}
