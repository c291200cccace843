#include "ui/campaign/run_frame.h"

#include "ui/campaign/run_pages.h"
#include "ui/campaign/run_words.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/page.h"

struct pane run_frame_draw(struct ui *ui, const struct run *run, const char *title,
                           const struct hint *own, int count)
{
    static const struct hint shared[] = {
        {"c", "company", 'c'}, {"n", "notes", 'n'}, {"?", "help", '?'}, {"q", "leave", 'q'}};
    struct hint hints[MOST_OWN_HINTS + COUNT_OF(shared)];
    for (int i = 0; i < count + COUNT_OF(shared); i++)
        hints[i] = i < count ? own[i] : shared[i - count];
    struct arena arena = {0};
    const struct rect body =
        frame_draw(ui, &(struct frame_spec){title, words_for_start(&arena, run), hints,
                                            count + COUNT_OF(shared)});
    arena_free(&arena);
    return (struct pane){ui, rect_inset(body, 0, frame_is_roomy(body))};
}

static const char *name_of_stop(const struct campaign *campaign, int stop)
{
    return stop == campaign->stop_count - 1 ? "rival" : fight_names[campaign->stops[stop].fight];
}

/* Returns the columns used: two more than its letters. */
static int draw_stop(const struct ui *ui, struct rect place, const struct run *run, int stop,
                     int letters)
{
    const char *name = name_of_stop(run->campaign, stop);
    if (stop == run->stop && run->phase != RUN_OVER)
        return draw_text(ui, place, STYLE_KEY | STYLE_INVERSE, "[%.*s]", letters, name);
    if (stop >= run_fought(run))
        return draw_text(ui, place, STYLE_FAINT, " %.*s ", letters, name);
    return run->stop_records[stop].result.won
               ? draw_text(ui, place, STYLE_HEALTH, "%s%.*s ", glyph(ui, "✓", "+"), letters, name)
               : draw_text(ui, place, STYLE_HARM, "%s%.*s ", glyph(ui, "✗", "!"), letters, name);
}

void run_frame_road(struct pane *pane, const struct run *run)
{
    const struct campaign *campaign = run->campaign;
    const struct rect acts = pane_take(pane, 1), road = pane_take(pane, 1);
    int wanted = 0;
    for (int stop = 0; stop < campaign->stop_count; stop++)
        wanted += draw_width(name_of_stop(campaign, stop)) + 2;
    /* A very long road has room only for initials. */
    const int letters = wanted <= road.width ? road.width : 1;
    const int spare = road.width - (letters > 1 ? wanted : 3 * campaign->stop_count);
    draw_rule(pane->ui, road);
    for (int stop = 0, used = 0; stop < campaign->stop_count; stop++) {
        const struct stop *own = &campaign->stops[stop];
        const int left = used + spare * stop / max_int(campaign->stop_count - 1, 1);
        used += draw_stop(pane->ui, rect_after(road, left), run, stop, letters);
        if (stop == 0 || own->act_number != own[-1].act_number)
            draw_text(pane->ui, rect_after(acts, left),
                      own->act_number == run_stop(run)->act_number ? STYLE_STRONG : STYLE_FAINT,
                      " %s", own->act);
    }
}

/* Returns what is left of the row. */
static struct rect draw_health(const struct ui *ui, struct rect row, int hp, int most)
{
    const int length = min_int(most, row.width / 3), full = (hp * length + most - 1) / most;
    const int style = 3 * hp <= most ? STYLE_HARM : STYLE_HEALTH;
    draw_fill(ui, rect_left(row, length), STYLE_FAINT, glyph(ui, "░", "."));
    draw_fill(ui, rect_left(row, full), style, glyph(ui, "█", "#"));
    row = rect_after(row, length);
    return rect_after(row, draw_text(ui, row, STYLE_STRONG, " %d/%d", hp, most));
}

void run_frame_status(struct pane *pane, const struct run *run)
{
    const struct ui *ui = pane->ui;
    const struct company_strength strength = company_strength(&run->company);
    struct rect row = pane_take(pane, 1);
    row = rect_after(row, draw_text(ui, row, STYLE_MINE, " You  "));
    row = draw_health(ui, row, run->hp, run->campaign->sources.rules.hp);
    draw_text(ui, row, STYLE_PLAIN, "   %d/%d heals   %d soldiers, %d rank%s", run->heals,
              run->campaign->sources.rules.heals, strength.standing, strength.ranks,
              text_plural(strength.ranks));

    const struct modifier_list modifiers = road_held_modifiers(run);
    char names[400] = "";
    for (int i = modifiers.count - 1; i >= 0; i--)
        TEXT_APPEND(names, "%s%s", modifiers.modifiers[i]->name, i > 0 ? ", " : "");
    struct pane line = {pane->ui, rect_after(pane_take(pane, 1), 1)};
    if (modifiers.count > 0)
        line.rest = rect_after(line.rest, draw_text(ui, line.rest, STYLE_FAINT, "With "));
    pane_text(&line, STYLE_GUARD, names);
}

int run_frame_key(struct ui *ui, const struct run *run)
{
    const int key = input_as_arrow(terminal_key(ui, FOREVER));
    if (key == 'c')
        run_page_company(ui, run);
    else if (key == 'n')
        run_page_notes(ui, run);
    else if (key == '?')
        page_show(ui, "The campaign", keyed(CAMPAIGN_HELP));
    else
        return key;
    return INPUT_REDRAW;
}
