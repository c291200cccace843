#include "ui/duel/watch_duel.h"

#include <stdlib.h>

#include "ui/duel/duel_view.h"
#include "ui/duel/round_show.h"
#include "ui/widgets/page.h"

enum { SOLVING_LOOK_MILLISECONDS = 100 };

struct duel_show {
    struct session *session;
    struct duel_view view;
};

static void begin(void *context)
{
    struct duel_show *show = context;
    duel_view_begin(&show->view, &show->session->duel);
}

static void present(struct duel_view *view, const struct transport *transport)
{
    view->hints = transport->hints;
    view->hint_count = transport->hint_count;
    TEXT_FORMAT(view->notice, "%s", transport->status);
}

static bool advance(struct ui *ui, void *context, const struct transport *transport, bool animate)
{
    struct duel_show *show = context;
    present(&show->view, transport);
    if (!watch_step(show->session)) {
        duel_view_note_forfeit(ui, &show->view);
        return false;
    }
    round_show(ui, &show->view, animate);
    return show->session->duel.verdict == VERDICT_OPEN;
}

/* A show that is standing still is drawn again until its chance to win has come. */
static int draw_and_wait(struct ui *ui, const struct duel_view *view, int pending, int milliseconds)
{
    const bool looks_again =
        milliseconds == FOREVER && view->solving && !solving_is_over(view->solving);
    duel_view_draw(ui, view);
    if (pending)
        return pending;
    const int key = terminal_key(ui, looks_again ? SOLVING_LOOK_MILLISECONDS : milliseconds);
    return looks_again && key == INPUT_TIMEOUT ? INPUT_REDRAW : key;
}

static int take_key(struct ui *ui, void *context, const struct transport *transport, int pending,
                    int milliseconds)
{
    struct duel_view *view = &((struct duel_show *)context)->view;
    present(view, transport);
    const int key = draw_and_wait(ui, view, pending, milliseconds);
    if (key == '?')
        page_show(ui, "Watching a duel",
                  "Before a round each side's tell stands below it: the action that its habits "
                  "have already fixed. "
                  "Its chains are listed below it, with the line that gives the tell marked. "
                  "In them, 'you' is the other side. "
                  "The bar shows each side's chance to win, were both to play perfectly from "
                  "here.\n\n" WATCH_HELP "c, L\tevery chain in full; the whole log\n");
    if (key == 'c')
        duel_view_show_chains(ui, view);
    if (key == 'L')
        log_show(ui, &view->log);
    return key;
}

void watch_duel(struct ui *ui, struct session *session)
{
    struct duel_show *show = NEW(struct duel_show, 1);
    show->session = session;
    show->view.watched = true;
    /* One who looks in for a moment need not set the solver going. */
    show->view.solving =
        solving_start(&session->matchup.rules, ui->oracle->jobs, session->recording ? 0 : 1);
    begin(show);
    watch_run(ui, &(struct show){session, show, begin, advance, take_key});
    solving_free(show->view.solving);
    duel_view_free(&show->view);
    free(show);
}
