/* Tells and the dossier of drills, on the skirmish screen and in its log. */
#include "ui/skirmish/display.h"
#include "ui/skirmish/words/dossier_words.h"
#include "ui/skirmish/words/tells.h"
#include "ui/widgets/page.h"

enum { LOG_COLUMNS = LEAST_COLUMNS - 6 };

int display_tell_draw(const struct ui *ui, struct rect area, const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    const int count = view->verdict == VERDICT_OPEN ? tells_count(view) : 0;
    if (count == 0)
        return 0;
    const struct incoming incoming = incoming_worst(view);
    const int style = view->units[incoming.attacker].side ? STYLE_HARM : STYLE_MINE;
    struct rect row = rect_row(area, 0);
    row = rect_after(
        row, 1 + (count == 1 ? draw_text(ui, row, style | STYLE_INVERSE, " TELL ")
                             : draw_text(ui, row, style | STYLE_INVERSE, " %d TELLS ", count)));
    const struct sentence what = words_for_incoming(&display->viewpoint, &incoming),
                          damage = words_for_damage(view, &incoming);
    const bool fits = draw_width(what.text) + draw_width(damage.text) < row.width;
    draw_text(ui, row, style, "%s%s.", what.text, fits ? damage.text : "");
    return 1;
}

void display_show_dossier(struct ui *ui, const struct display *display)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        abort();
    dossier_write(out, &display->viewpoint);
    fclose(out);
    page_show(ui, "Dossier", text);
    free(text);
}

int display_dossier_pages(const struct display *display)
{
    const struct dossier *dossier = &display->viewpoint.army[display_side(display)]->dossier;
    int filled = 0;
    for (int i = 0; i < dossier->page_count; i++)
        filled += dossier->pages[i].count > 0;
    return filled;
}

static void log_new_page(struct display *display)
{
    const int pages = display_dossier_pages(display);
    if (pages > display->pages_logged)
        log_add(&display->log, display->viewpoint.view->round, STYLE_KEY,
                pages == 1 ? keyed("One of their squads repeats a drill: {d} opens the dossier.")
                           : "The dossier has a page on another of their squads.");
    display->pages_logged = pages;
}

void display_log_tells(struct display *display)
{
    const struct view *view = display->viewpoint.view;
    bool has_tells = false;
    for (int i = 0; i < view->event_count; i++)
        has_tells = has_tells || view->events[i].kind == EVENT_TELL;
    for (int side = 0; has_tells && side < SIDES; side++)
        log_add(&display->log, view->round, side ? STYLE_HARM : STYLE_MINE,
                words_for_tells(&display->viewpoint, side, LOG_COLUMNS).text);
    if (display_side(display) != NOBODY)
        log_new_page(display);
}
