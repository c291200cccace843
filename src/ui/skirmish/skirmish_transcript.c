#include "ui/skirmish/skirmish_transcript.h"

#include <ctype.h>

#include "record/playback.h"
#include "skirmish/options.h"
#include "ui/skirmish/debrief/debrief_words.h"

/* A wider field is not drawn. With few units, each is listed, and so is each move. */
enum { WIDEST_MAP = 100, FEW_UNITS = 16, RULER_STEP = 5, NARROW_MAP = 36 };

static char sign_of_unit(const struct unit *unit)
{
    const struct unit_class *class = unit->class;
    return (char)(unit->side     ? class->sign
                  : class->leads ? '@'
                                 : toupper((unsigned char)class->sign));
}

static char sign_at(const struct view *view, struct cell cell)
{
    const int id = view_occupant(view, cell);
    if (id != NOBODY)
        return sign_of_unit(&view->units[id]);
    for (const struct aim *aim = view->aims; aim < view->aims + view->aim_count; aim++)
        if (aim->is_thrown ? cell_same(aim->at, cell)
                           : aim_covers(aim, cell) && map_passable(view->map, cell))
            return '&';
    return (char)(view_in_smoke(view, cell)               ? '%'
                  : view_vehicle_at(view, cell) != NOBODY ? '='
                                                          : map_terrain(view->map, cell)->sign);
}

static bool is_drawn(const struct map *map)
{
    return map->width <= WIDEST_MAP && map->height <= WIDEST_MAP;
}

static void print_map(FILE *out, const struct view *view)
{
    const int pitch = view->map->width <= NARROW_MAP ? 2 : 1;
    char row[2 * WIDEST_MAP] = "";
    for (int x = 0; x < view->map->width; x += RULER_STEP)
        TEXT_APPEND(row, "%-*d", RULER_STEP * pitch, x);
    text_line(out, "      %s", text_trim(row));
    for (int y = 0; y < view->map->height; y++) {
        row[0] = '\0';
        for (int x = 0; x < view->map->width; x++)
            TEXT_APPEND(row, "%*c", x ? pitch : 1, sign_at(view, (struct cell){x, y}));
        text_line(out, "  %3d %s", y, row);
    }
}

/* The signs that the map may have, of units and of ground. */
static void print_legend(FILE *out, const struct view *view)
{
    const struct setup *setup = view->setup;
    fputs("\nThe first side is in capitals, with @ for a leader. A cell is column,row.\n", out);
    struct sentence line = {""};
    for (int i = 0; i < setup->class_count; i++) {
        bool is_used = false;
        for (int id = 0; id < setup->unit_count && !is_used; id++)
            is_used = class_stock(view->units[id].class) == &setup->classes[i];
        if (is_used)
            TEXT_APPEND(line.text, "  %c %.*s", setup->classes[i].sign,
                        CLIP(setup->classes[i].name, 20));
    }
    text_line(out, "%s", line.text);
    line.text[0] = '\0';
    for (int i = 0; i < setup->map.terrains.count; i++)
        TEXT_APPEND(line.text, "  %c %.*s", setup->map.terrains.kinds[i].sign,
                    CLIP(setup->map.terrains.kinds[i].name, 20));
    text_line(out, "%s", line.text);
    text_line(out, "  = empty vehicle  & firepot, or aimed at  %% smoke");
}

static struct sentence words_for_cell(struct cell cell)
{
    return sentence_of("%d,%d", cell.x, cell.y);
}

static void print_field(FILE *out, const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    if (is_drawn(view->map))
        print_map(out, view);
    for (int id = 0; view->setup->unit_count <= FEW_UNITS && id < view->setup->unit_count; id++) {
        const struct unit *unit = &view->units[id];
        if (unit_is_present(unit))
            text_line(out, "  %-7s %s: health %d of %d", words_for_cell(unit->at).text,
                      words_capitalised(words_for_unit(viewpoint, id)).text, unit->fighter.hp,
                      unit->fighter.max_hp);
    }
    text_line(out, "  Standing: %s %d, %s %d. %s.", words_for_side(viewpoint, 0).text,
              view->force[0].standing, words_for_side(viewpoint, 1).text, view->force[1].standing,
              words_for_progress(viewpoint).text);
}

/* The log's line, which takes the map for granted, with the cells and the health that it omits. */
static struct sentence words_in_full(const struct viewpoint *viewpoint, const struct event *event)
{
    const struct view *view = viewpoint->view;
    if (event->kind == EVENT_MOVE && view->setup->unit_count <= FEW_UNITS)
        return sentence_of("%s moves to %s.",
                           words_capitalised(words_for_unit(viewpoint, event->unit)).text,
                           words_for_cell(event->to).text);
    struct sentence line = words_for_event(viewpoint, event);
    if (!line.text[0] || event->kind != EVENT_VERB || !verb_is_aimed(event->verb))
        return line;
    TEXT_APPEND(line.text, " (at %s", words_for_cell(event->to).text);
    if (verb_has_target(event->verb) && event->target != NOBODY && event->outcome.amount > 0)
        TEXT_APPEND(line.text, "; health %d", view->units[event->target].fighter.hp);
    TEXT_APPEND(line.text, ")");
    return line;
}

static void print_step(FILE *out, const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    for (int i = 0; i < view->event_count; i++) {
        const struct event *event = &view->events[i];
        const struct sentence line = words_in_full(viewpoint, event);
        if (event->kind == EVENT_ROUND) {
            fprintf(out, "\nRound %d\n", view->round);
            print_field(out, viewpoint);
        } else if (line.text[0]) {
            const struct cell at = event->kind == EVENT_BURST ? event->to : event->from;
            text_line(out, "    %-7s %s",
                      event->kind == EVENT_CAPTURE ? "" : words_for_cell(at).text, line.text);
        }
    }
    for (int side = 0; side < SIDES; side++) {
        const struct army_reports *reports = &viewpoint->army[side]->reports;
        for (int i = 0; i < reports->count; i++) {
            const struct sentence line = words_for_report(viewpoint, side, &reports->items[i]);
            if (line.text[0])
                text_line(out, "    %-7s %s", "", line.text);
        }
    }
}

void skirmish_transcript(FILE *out, struct session *session)
{
    session_restart(session);
    const struct viewpoint viewpoint = skirmish_game_viewpoint(session->skirmish);
    const struct view *view = viewpoint.view;
    text_line(out, "%s, seed %llu, between", viewpoint.scenario->name,
              (unsigned long long)session->matchup.seed);
    for (int side = 0; side < SIDES; side++)
        text_line(out, "  %s, with %d unit%s, played by %s", words_for_side(&viewpoint, side).text,
                  view->force[side].count, text_plural(view->force[side].count),
                  session->matchup.spec[side]->name);
    text_line(out, "The task for %s: %s", words_for_side(&viewpoint, 0).text,
              words_for_objective(viewpoint.scenario).text);
    if (is_drawn(view->map))
        print_legend(out, view);

    while (playback_step(session, &(struct error){0}) == PLAYBACK_EVENTS)
        print_step(out, &viewpoint);

    fputc('\n', out);
    if (view->verdict == VERDICT_OPEN)
        text_line(out, "The recording stops here, with the battle unfinished.");
    else
        text_line(out, "%s. %s", words_for_headline(&viewpoint).text,
                  words_for_ending(&viewpoint).text);
    print_field(out, &viewpoint);
}
