#include "play/bot/pots.h"

#include <string.h>

/* A pot bursts as its thrower's turn begins. Of several on one cell, that tells which it was. */
static int likelihood(const struct known_pot *pot, const struct view *view)
{
    if (pot->thrower == NOBODY || !unit_is_present(&view->units[pot->thrower]))
        return 1;
    bool has_turn = pot->thrower == view->actor;
    for (int i = 0; i < view->event_count; i++)
        has_turn = has_turn || (view->events[i].kind == EVENT_LOST_TURN &&
                                view->events[i].unit == pot->thrower);
    return has_turn ? 2 : 0;
}

static void remove_burst(struct known_pots *pots, const struct view *view, struct cell at)
{
    struct known_pot *burst = NULL;
    for (int i = 0; i < pots->count; i++) {
        struct known_pot *pot = &pots->items[i];
        if (cell_same(pot->at, at) && (!burst || likelihood(pot, view) > likelihood(burst, view)))
            burst = pot;
    }
    if (!burst)
        return;
    /* If another is as likely, there is no knowing whose pot is left. */
    const struct known_pot gone = *burst;
    for (struct known_pot *pot = pots->items; pot < pots->items + pots->count; pot++)
        if (cell_same(pot->at, at) && likelihood(pot, view) == likelihood(&gone, view))
            pot->thrower = NOBODY;
    memmove(burst, burst + 1, (size_t)(pots->items + --pots->count - burst) * sizeof *burst);
}

void known_pots_update(struct known_pots *pots, const struct view *view)
{
    for (int i = 0; i < view->event_count; i++) {
        const struct event *event = &view->events[i];
        if (event->kind == EVENT_BURST) {
            remove_burst(pots, view, event->to);
        } else if (event->kind == EVENT_VERB && event->verb == VERB_FIREPOT) {
            GROW(pots->items, pots->count, pots->room);
            pots->items[pots->count++] = (struct known_pot){event->to, event->unit};
        }
    }
}
