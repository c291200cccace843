/* What the screen says of how squads can be read: their tells, and the dossier of their drills. */
#include "ui/skirmish/display.h"
#include "ui/skirmish/dossier_words.h"
#include "ui/skirmish/tells.h"
#include "ui/widgets/menu.h"

enum { LOG_COLUMNS = LEAST_COLUMNS - 6 };

int display_tell_draw(const struct ui *ui, struct rect area, const struct display *display)
{
    const struct view *view = display->vantage.view;
    const int count = view->verdict == VERDICT_OPEN ? tells_count(view) : 0;
    if (count == 0)
        return 0;
    const struct peril peril = peril_gravest(view);
    const int style = view->units[peril.attacker].side ? STYLE_HARM : STYLE_MINE;
    struct rect row = rect_row(area, 0);
    row = rect_after(
        row, 1 + (count == 1 ? draw_text(ui, row, style | STYLE_INVERSE, " TELL ")
                             : draw_text(ui, row, style | STYLE_INVERSE, " %d TELLS ", count)));
    const struct sentence what = words_for_peril(&display->vantage, &peril),
                          stakes = words_for_stakes(view, &peril);
    const bool fits = draw_width(what.text) + draw_width(stakes.text) < row.width;
    draw_text(ui, row, style, "%s%s.", what.text, fits ? stakes.text : "");
    return 1;
}

int display_unit_tell_draw(const struct ui *ui, struct rect area, const struct display *display,
                           int id)
{
    const struct view *view = display->vantage.view;
    const int target = tell_shown(view, id);
    const struct peril peril = peril_to(view, id);
    struct sentence words;
    if (target != NOBODY)
        TEXT_FORMAT(words.text, "TELL: it will attack %s.",
                    words_for_unit(&display->vantage, target).text);
    else if (peril.count > 0)
        TEXT_FORMAT(words.text, "TELL: %d foe%s will attack it%s.", peril.count,
                    text_plural(peril.count), words_for_stakes(view, &peril).text);
    else
        return 0;
    return draw_paragraph(ui, area, STYLE_HARM, words.text, 0);
}

/* The squad that a unit began the battle in. */
static int muster_of(const struct vantage *vantage, int id)
{
    const struct doctrine *doctrine = &vantage->scenario->doctrine[vantage->view->units[id].side];
    int squad = 0;
    while (id >= doctrine->squads[squad].first + doctrine->squads[squad].count)
        squad++;
    return squad;
}

/* A paragraph is drawn whole or not at all. What is left of the area goes back in `area`. */
static bool draw_whole(const struct ui *ui, struct rect *area, int style, const char *text)
{
    const int rows = draw_paragraph(ui, (struct rect){.width = area->width}, style, text, 0);
    if (rows > area->height)
        return false;
    draw_paragraph(ui, *area, style, text, 0);
    *area = rect_below(*area, rows);
    return true;
}

void display_drills_draw(const struct ui *ui, struct rect area, const struct display *display,
                         int id)
{
    const struct vantage *vantage = &display->vantage;
    const struct unit *unit = &vantage->view->units[id];
    const struct unit_class *class = class_stock(view_mount(vantage->view, unit));
    const int squad = muster_of(vantage, id);
    const struct drill_list list = drill_list_of(&vantage->army[!unit->side]->dossier.pages[squad]);
    draw_text(ui, rect_row(area, --area.height), STYLE_KEY, "d opens the whole dossier.");
    struct sentence line;
    TEXT_FORMAT(line.text, "It came with %.40s. Drills seen there:",
                vantage->scenario->doctrine[unit->side].squads[squad].name);
    draw_whole(ui, &area, STYLE_STRONG, line.text);
    int known = 0;
    for (int i = 0; i < list.count; i++) {
        if (list.drills[i]->drill.class != class)
            continue;
        known++;
        TEXT_FORMAT(line.text, "%dx %s", list.drills[i]->times,
                    words_for_drill(&list.drills[i]->drill).text);
        draw_whole(ui, &area, STYLE_PLAIN, line.text);
    }
    TEXT_FORMAT(
        line.text,
        "None yet among %s. A squad that repeats itself in your sight can be read, and baited.",
        words_for_class(class).text);
    if (known == 0)
        draw_whole(ui, &area, STYLE_FAINT, line.text);
}

void display_show_dossier(struct ui *ui, const struct display *display)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        abort();
    dossier_write(out, &display->vantage);
    fclose(out);
    page_show(ui, "Dossier", text);
    free(text);
}

static void log_new_page(struct display *display)
{
    const struct dossier *dossier = &display->vantage.army[display_side(display)]->dossier;
    int read = 0;
    for (int i = 0; i < dossier->page_count; i++)
        read += dossier->pages[i].count > 0;
    if (read > display->squads_read)
        log_add(&display->log, display->vantage.view->round, STYLE_KEY,
                read == 1 ? "One of their squads repeats a drill: d opens the dossier."
                          : "The dossier has a page on another of their squads.");
    display->squads_read = read;
}

void display_log_reading(struct display *display)
{
    const struct view *view = display->vantage.view;
    bool has_tells = false;
    for (int i = 0; i < view->event_count; i++)
        has_tells = has_tells || view->events[i].kind == EVENT_TELL;
    for (int side = 0; has_tells && side < SIDES; side++) {
        const struct sentence line = words_for_tells(&display->vantage, side, LOG_COLUMNS);
        if (line.text[0])
            log_add(&display->log, view->round, side ? STYLE_HARM : STYLE_MINE, line.text);
    }
    if (display_side(display) != NOBODY)
        log_new_page(display);
}
