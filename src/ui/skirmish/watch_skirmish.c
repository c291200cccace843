#include "ui/skirmish/watch_skirmish.h"

#include <string.h>

#include "record/retake.h"
#include "ui/skirmish/debrief/debrief.h"
#include "ui/skirmish/skirmish_screen.h"

enum { ROUND_MILLISECONDS = 7000 };

static const char HELP[] =
    WATCH_HELP "f\tfollow the unit under the cursor, or else each turn; again to stop\n";

struct skirmish_show {
    struct session *session;
    struct display display;
    int followed; /* a unit, or NOBODY */
    bool has_debrief;
    struct debrief debrief;
    bool is_retaken; /* the viewer has left to fight on from its round */
};

static void begin(void *context)
{
    struct skirmish_show *show = context;
    show->display.log.count = 0;
    show->has_debrief = false;
}

static void present(struct skirmish_show *show, const struct transport *transport)
{
    struct display *display = &show->display;
    display_prompt(display, transport->status, transport->hints, transport->hint_count - 2);
    display_break_hints(display);
    display_hint(display, "f",
                 display->follows || show->followed != NOBODY ? "stop following" : "follow", 'f');
    display_hint(display, "T", "tasks", 'T');
    display_hint(display, "m", "mind", 'm');
    display_hint(display, "d", "dossier", 'd');
    display_hint(display, "q", "quit", 'q');
    TEXT_FORMAT(display->line, "%s, in capitals: %s.  %s: %s.",
                display->viewpoint.scenario->tree_spec[0].name, show->session->player[0].spec->name,
                display->viewpoint.scenario->tree_spec[1].name,
                show->session->player[1].spec->name);
    if (show->followed != NOBODY &&
        unit_is_present(&display->viewpoint.view->units[show->followed]))
        display_point(display, display->viewpoint.view->units[show->followed].at);
}

/* A step of the show is a step of the game in which something happens. */
static bool advance(struct ui *ui, void *context, const struct transport *transport, bool animate)
{
    struct skirmish_show *show = context;
    const struct view *view = show->display.viewpoint.view;
    present(show, transport);
    show->display.skipping = !animate;
    do {
        if (!watch_step(show->session))
            return false;
        display_show_step(ui, &show->display);
    } while (view->event_count == 0 ||
             (view->events[0].kind == EVENT_VERB && view->events[0].verb == VERB_WAIT));
    return view->verdict == VERDICT_OPEN;
}

static int take_debrief_key(struct ui *ui, struct skirmish_show *show,
                            const struct transport *transport)
{
    if (!show->has_debrief)
        show->debrief = debrief_new(ui, &show->display, session_aid(show->session),
                                    retake_is_possible(show->session));
    show->has_debrief = true;
    struct hint hints[MOST_BAR_HINTS];
    int count = 0;
    for (int i = 0; i < transport->hint_count; i++)
        if (strchr(",rq", transport->hints[i].key))
            hints[count++] = transport->hints[i];
    const int key = debrief_key(ui, &show->debrief, hints, count);
    show->is_retaken = key == DEBRIEF_RETAKE_KEY;
    return show->is_retaken ? 'q' : key;
}

static int take_key(struct ui *ui, void *context, const struct transport *transport, int pending,
                    int milliseconds)
{
    struct skirmish_show *show = context;
    struct display *display = &show->display;
    if (display->viewpoint.view->verdict != VERDICT_OPEN && !pending)
        return take_debrief_key(ui, show, transport);
    present(show, transport);
    const struct cell cursor = display->cursor;
    const int key =
        pending ? display_handle(ui, display, pending) : display_key(ui, display, milliseconds);
    const bool was_following = display->follows || show->followed != NOBODY;
    if (key == 'f' || !cell_same(cursor, display->cursor)) {
        const bool begins = key == 'f' && !was_following;
        show->followed = begins ? display_map_unit_at(display, display->cursor) : NOBODY;
        display->follows = begins && show->followed == NOBODY;
    }
    return key;
}

void watch_skirmish(struct ui *ui, struct session *session)
{
    struct skirmish_show *show = NEW(struct skirmish_show, 1);
    struct display *display = &show->display;
    show->session = session;
    show->followed = NOBODY;
    display_init(display, session->skirmish);
    display->help = HELP;
    display->round_milliseconds = ROUND_MILLISECONDS;
    display->follows = display->cursor_shown = display->cursor_moves = true;
    watch_run(ui, &(struct show){session, show, begin, advance, take_key});
    display_free(display);
    if (show->is_retaken)
        skirmish_screen_retake(ui, session, show->debrief.round);
    free(show);
}
