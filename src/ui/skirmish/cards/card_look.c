/* The card that describes what is under the cursor. */
#include "ui/skirmish/display.h"
#include "ui/skirmish/words/mind_words.h"
#include "ui/skirmish/words/tells.h"

enum { ROOMY_ROWS = 10 };

static void add_state(struct sentence *line, bool holds, const char *state)
{
    if (holds)
        TEXT_APPEND(line->text, "%s%s", line->text[0] ? ", " : "", state);
}

static void add_count(struct sentence *line, int count, const char *thing)
{
    add_state(line, count > 0, sentence_of("%d %s%s", count, thing, text_plural(count)).text);
}

static struct sentence words_for_condition(const struct view *view, const struct unit *unit)
{
    const struct fighter *fighter = &unit->fighter;
    struct sentence line = {""};
    for (enum status_id status = 0; status < STATUS_COUNT; status++)
        add_state(&line, statuses[status].state && fighter->status[status], statuses[status].state);
    add_state(&line, unit->guarding, "on guard");
    add_state(&line, unit->presence == UNIT_ON_FIELD && unit_is_in_rank(view, unit), "in rank");
    add_count(&line, fighter->charge, "charge");
    add_count(&line, fighter->heals, "heal");
    add_count(&line, unit->firepots, "firepot");
    add_count(&line, unit->smokes, "smoke pot");
    return words_capitalised(line);
}

/* The side and class of a named unit, and any title. */
static struct sentence words_for_identity(const struct viewpoint *viewpoint,
                                          const struct unit *unit)
{
    struct sentence line = {""};
    if (unit->class->given_name)
        TEXT_FORMAT(line.text, "%.*s %.*s", CLIP(words_for_owner(viewpoint, unit->side).text, 30),
                    CLIP(unit->class->name, 20));
    add_state(&line, unit->class->title, unit->class->title ? unit->class->title : "");
    return words_capitalised(line);
}

static void draw_unit(struct pane *pane, const struct display *display, int id, bool is_roomy)
{
    const struct view *view = display->viewpoint.view;
    const struct unit *unit = &view->units[id];
    const struct unit_class *mount = view_mount(view, unit);
    const struct army *army = display->viewpoint.army[unit->side];
    const bool is_dying = health_level_of(unit->fighter.hp, unit->fighter.max_hp) == HEALTH_DYING;
    struct rect row = pane_take(pane, 1);
    row.width -= 1 + draw_aligned(pane->ui, row, ALIGN_RIGHT, is_dying ? STYLE_HARM : STYLE_STRONG,
                                  "%d/%d", unit->fighter.hp, unit->fighter.max_hp);
    draw_text(pane->ui, row, style_of_side(unit->side), "%s",
              words_capitalised(words_for_unit(&display->viewpoint, id)).text);
    if (is_roomy)
        gauge_draw(pane->ui, pane_take(pane, 1), unit->fighter.hp, unit->fighter.max_hp);
    pane_paragraph(pane, STYLE_PLAIN, 0, words_for_identity(&display->viewpoint, unit).text);
    pane_paragraph(pane, STYLE_HARM, 0, words_for_unit_tell(&display->viewpoint, id).text);
    draw_text(pane->ui, pane_take(pane, 1), STYLE_PLAIN, "Hits %d, range %d, moves %d",
              unit_damage(view, unit), mount->range[VERB_ATTACK], mount->move);
    pane_paragraph(pane, STYLE_ENERGY, 0, words_for_condition(view, unit).text);
    if (army)
        pane_paragraph(pane, STYLE_FAINT, 0, words_for_squad(army_squad_of(army, id)).text);
    if (is_roomy)
        pane_paragraph(pane, STYLE_FAINT, 0, mount->about);
}

/* A player is not shown how many ride in an enemy's vehicle. */
static struct sentence words_for_vehicle(const struct view *view, const struct vehicle *vehicle)
{
    if (vehicle->riders > 0 && view->units[vehicle->rider[0]].side == !view->side &&
        view->side != NOBODY)
        return sentence_of("%s, in their hands", vehicle->class->name);
    return sentence_of("%s, %d of %d aboard", vehicle->class->name, vehicle->riders,
                       vehicle->class->seats);
}

static struct sentence words_for_ground(const struct viewpoint *viewpoint, struct cell cell)
{
    const struct view *view = viewpoint->view;
    const int vehicle = view_vehicle_at(view, cell);
    struct sentence line = sentence_of("%s", map_terrain(view->map, cell)->about);
    for (int i = 0; i < view->setup->zone_count; i++)
        if (setup_zone_matters(view->setup, i) && area_holds(view->setup->zones[i].area, cell))
            line = words_for_post(viewpoint, i);
    if (vehicle != NOBODY)
        line = words_for_vehicle(view, &view->vehicles[vehicle]);
    add_state(&line, view_in_smoke(view, cell), "in smoke");
    add_state(&line, !view_in_sight(view, cell), "unseen");
    return line;
}

void card_look_draw(struct ui *ui, struct rect area, const struct display *display)
{
    static const struct hint tabs[] = {
        {"m", "mind", 'm'}, {"T", "tasks", 'T'}, {"i", "legend", 'i'}};
    const int pointed = display_map_unit_at(display, display->cursor);
    const int id =
        pointed == NOBODY && display->marks.reach ? display->viewpoint.view->actor : pointed;
    struct pane pane = {ui, area};
    draw_hints(ui, rect_after(pane_heading(&pane, ""), 1), tabs, COUNT_OF(tabs));
    pane.rest.height--;
    if (id != NOBODY)
        draw_unit(&pane, display, id, area.height >= ROOMY_ROWS);
    pane.rest.height++;
    draw_text(ui, pane_take(&pane, 1), STYLE_FAINT, "%s",
              words_for_ground(&display->viewpoint, display->cursor).text);
}
