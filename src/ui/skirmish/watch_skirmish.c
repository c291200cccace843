#include "ui/skirmish/display.h"
#include "ui/widgets/watch.h"

enum { ROUND_MILLISECONDS = 7000 };

static const char HELP[] =
    WATCH_HELP "  f          follow the unit under the cursor, or else each turn; again to stop\n";

struct skirmish_show {
    struct session *session;
    struct battle_view view;
    int followed; /* a unit, or NOBODY */
};

static void restart(void *context)
{
    struct skirmish_show *show = context;
    session_restart(show->session);
    show->view.log.count = 0;
}

static void present(struct skirmish_show *show, const struct transport *transport)
{
    struct battle_view *view = &show->view;
    const struct skirmish_game *game = &show->session->skirmish;
    battle_view_prompt(view, transport->status, transport->hints, transport->hint_count - 2);
    view->bar.hint[view->bar.count++] = (struct hint){
        "f", view->follows || show->followed != NOBODY ? "stop following" : "follow", 'f'};
    view->bar.hint[view->bar.count++] = transport->hints[transport->hint_count - 1];
    TEXT_FORMAT(view->line, "%s, in capitals: %s.  %s: %s.", game->scenario->doctrine[0].name,
                game->player[0]->entrant->name, game->scenario->doctrine[1].name,
                game->player[1]->entrant->name);
    if (show->followed != NOBODY && unit_is_present(&game->battle.units[show->followed]))
        battle_view_point(view, game->battle.units[show->followed].at);
}

/* A step of the show is a step of the game in which something happens. */
static bool advance(struct ui *ui, void *context, const struct transport *transport, bool animate)
{
    struct skirmish_show *show = context;
    const struct skirmish *battle = &show->session->skirmish.battle;
    present(show, transport);
    show->view.skipping = !animate;
    do {
        if (!watch_step(show->session))
            return false;
        battle_view_show_step(ui, &show->view);
    } while (battle->event_count == 0 ||
             (battle->events[0].kind == EVENT_DEED && battle->events[0].deed == DEED_WAIT));
    return battle->verdict == VERDICT_OPEN;
}

static int round_of(const void *context)
{
    return ((const struct skirmish_show *)context)->session->skirmish.battle.round;
}

static int take_key(struct ui *ui, void *context, const struct transport *transport, int pending,
                    int milliseconds)
{
    struct skirmish_show *show = context;
    struct battle_view *view = &show->view;
    present(show, transport);
    const struct cell cursor = view->cursor;
    const int key =
        pending ? battle_view_handle(ui, view, pending) : battle_view_key(ui, view, milliseconds);
    const bool was_following = view->follows || show->followed != NOBODY;
    if (key == 'f' || !cell_same(cursor, view->cursor)) {
        const bool begins = key == 'f' && !was_following;
        show->followed = begins ? battle_map_unit_at(view, view->cursor) : NOBODY;
        view->follows = begins && show->followed == NOBODY;
    }
    return key;
}

void watch_skirmish(struct ui *ui, struct session *session)
{
    struct skirmish_show *show = NEW(struct skirmish_show, 1);
    struct battle_view *view = &show->view;
    show->session = session;
    show->followed = NOBODY;
    battle_view_init(view, &session->skirmish, NOBODY);
    view->help = HELP;
    view->round_milliseconds = ROUND_MILLISECONDS;
    view->follows = view->cursor_shown = view->cursor_moves = true;
    watch_run(ui, &(struct show){show, restart, advance, round_of, take_key, true});
    battle_view_free(view);
    free(show);
}
