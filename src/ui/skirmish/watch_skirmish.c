#include "ui/skirmish/watch_skirmish.h"

#include <string.h>

#include "record/retake.h"
#include "ui/skirmish/board/board_play.h"
#include "ui/skirmish/debrief/debrief.h"
#include "ui/skirmish/skirmish_screen.h"

enum { ROUND_MILLISECONDS = 7000 };

static const char HELP[] =
    WATCH_HELP "{f}\tfollow the unit under the cursor, or else each turn; again to stop\n";

struct skirmish_watch {
    struct session *session;
    struct display display;
    int followed; /* a unit, or NOBODY */
    bool has_debrief;
    struct debrief debrief;
    bool is_retaken; /* the viewer chose to play on from the debrief's round */
};

static void begin(void *context)
{
    struct skirmish_watch *watch = context;
    watch->display.log.count = 0;
    watch->has_debrief = false;
}

static void present(struct skirmish_watch *watch, const struct watch_controls *controls)
{
    struct display *display = &watch->display;
    display_prompt(display, controls->status, controls->hints, controls->hint_count - 2);
    display_break_hints(display);
    display_hint(display, "f",
                 display->follows || watch->followed != NOBODY ? "stop following" : "follow", 'f');
    display_hint(display, "T", "tasks", 'T');
    display_hint(display, "m", "mind", 'm');
    display_hint(display, "d", "dossier", 'd');
    display_hint(display, "q", "quit", 'q');
    TEXT_FORMAT(
        display->line, "%s, in capitals: %s.  %s: %s.",
        display->viewpoint.scenario->tree_spec[0].name, watch->session->player[0].spec->name,
        display->viewpoint.scenario->tree_spec[1].name, watch->session->player[1].spec->name);
    if (watch->followed != NOBODY &&
        unit_is_present(&display->viewpoint.view->units[watch->followed]))
        display_set_cursor(display, display->viewpoint.view->units[watch->followed].at);
}

/* Plays on to the next step of the game in which something happens. */
static bool advance(struct ui *ui, void *context, const struct watch_controls *controls,
                    bool animate)
{
    struct skirmish_watch *watch = context;
    const struct view *view = watch->display.viewpoint.view;
    present(watch, controls);
    watch->display.skipping = !animate;
    do {
        if (!watch_step(watch->session))
            return false;
        display_show_step(ui, &watch->display);
    } while (view->event_count == 0 ||
             (view->events[0].kind == EVENT_VERB && view->events[0].verb == VERB_WAIT));
    return view->verdict == VERDICT_OPEN;
}

static int take_debrief_key(struct ui *ui, struct skirmish_watch *watch,
                            const struct watch_controls *controls)
{
    if (!watch->has_debrief)
        watch->debrief = debrief_new(ui, &watch->display, session_aid(watch->session),
                                     retake_is_possible(watch->session));
    watch->has_debrief = true;
    struct hint hints[MOST_BAR_HINTS];
    int count = 0;
    for (int i = 0; i < controls->hint_count; i++)
        if (strchr(",rq", controls->hints[i].key))
            hints[count++] = controls->hints[i];
    const int key = debrief_key(ui, &watch->debrief, hints, count);
    watch->is_retaken = key == DEBRIEF_RETAKE_KEY;
    return watch->is_retaken ? 'q' : key;
}

static int take_key(struct ui *ui, void *context, const struct watch_controls *controls,
                    int pending, int milliseconds)
{
    struct skirmish_watch *watch = context;
    struct display *display = &watch->display;
    if (display->viewpoint.view->verdict != VERDICT_OPEN && !pending)
        return take_debrief_key(ui, watch, controls);
    present(watch, controls);
    const struct cell cursor = display->cursor;
    const int key =
        pending ? display_handle(ui, display, pending) : display_key(ui, display, milliseconds);
    const bool was_following = display->follows || watch->followed != NOBODY;
    if (key == 'f' || !cell_same(cursor, display->cursor)) {
        const bool begins = key == 'f' && !was_following;
        watch->followed = begins ? display_map_unit_at(display, display->cursor) : NOBODY;
        display->follows = begins && watch->followed == NOBODY;
    }
    return key;
}

void watch_skirmish(struct ui *ui, struct session *session)
{
    if (session->matchup.scenario->setup.is_encounter) {
        board_watch(ui, session);
        return;
    }
    struct skirmish_watch *watch = NEW(struct skirmish_watch, 1);
    struct display *display = &watch->display;
    watch->session = session;
    watch->followed = NOBODY;
    display_init(display, session->skirmish);
    display->help = keyed(HELP);
    display->round_milliseconds = ROUND_MILLISECONDS;
    display->follows = display->cursor_shown = display->cursor_moves = true;
    watch_run(ui, &(struct watch_client){session, watch, begin, advance, take_key});
    display_free(display);
    if (watch->is_retaken)
        skirmish_screen_retake(ui, session, watch->debrief.round);
    free(watch);
}
