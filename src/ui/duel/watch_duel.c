#include "ui/duel/watch_duel.h"

#include <stdlib.h>

#include "ui/duel/duel_view.h"
#include "ui/duel/round_show.h"
#include "ui/widgets/page.h"

enum { SOLVER_POLL_MILLISECONDS = 100 };

static const char HELP_WITH_CHAINS[] =
    "Before a round each side's tell stands below it: the action that its habits have already "
    "fixed. Its chains are listed below it, with the line that gives the tell marked. In them, "
    "'you' is the other side. The bar shows each side's chance to win, were both to play perfectly "
    "from here.\n\n" WATCH_HELP "{c, L}\tevery chain in full; the whole log\n";

static const char HELP_WITH_PLANS[] =
    "Before a round each side's plan stands below it, and below that its combos, with how far each "
    "has got. The bar is an estimate of each side's chance to win, from a short "
    "search.\n\n" WATCH_HELP "{f, L}\tboth fighters' combos and traits; the whole log\n"
    "{c}\tevery chain in full; in them, 'you' is the other side\n";

struct duel_watch {
    struct session *session;
    struct duel_view view;
};

static void begin(void *context)
{
    struct duel_watch *watch = context;
    duel_view_begin(&watch->view, &watch->session->duel);
}

static void present(struct duel_view *view, const struct watch_controls *controls)
{
    view->hints = controls->hints;
    view->hint_count = controls->hint_count;
    TEXT_FORMAT(view->notice, "%s", controls->status);
}

static bool advance(struct ui *ui, void *context, const struct watch_controls *controls,
                    bool animate)
{
    struct duel_watch *watch = context;
    present(&watch->view, controls);
    if (!watch_step(watch->session)) {
        duel_view_note_forfeit(ui, &watch->view);
        return false;
    }
    round_show(ui, &watch->view, animate);
    return watch->session->duel.verdict == VERDICT_OPEN;
}

static int take_key(struct ui *ui, void *context, const struct watch_controls *controls,
                    int pending, int milliseconds)
{
    struct duel_view *view = &((struct duel_watch *)context)->view;
    present(view, controls);
    /* While paused, redraws until the solver has the chance to win. */
    const bool polls = milliseconds == FOREVER && view->solving && !solving_is_over(view->solving);
    duel_view_draw(ui, view);
    const int key =
        pending ? pending : terminal_key(ui, polls ? SOLVER_POLL_MILLISECONDS : milliseconds);
    if (key == '?')
        page_show(ui, "Watching a duel",
                  keyed(duel_is_standard(&view->game->duel) ? HELP_WITH_CHAINS : HELP_WITH_PLANS));
    if (key == 'c')
        duel_view_show_chains(ui, view);
    if (key == 'f' && !duel_is_standard(&view->game->duel))
        duel_view_show_fighters(ui, view);
    if (key == 'L')
        log_show(ui, &view->log);
    return polls && key == INPUT_TIMEOUT ? INPUT_REDRAW : key;
}

void watch_duel(struct ui *ui, struct session *session)
{
    struct duel_watch *watch = NEW(struct duel_watch, 1);
    watch->session = session;
    watch->view.watched = true;
    /* Watching live delays the solver by a second, in case the viewer leaves at once. */
    if (duel_is_standard(&session->duel.duel))
        watch->view.solving =
            solving_start(&session->matchup.rules, ui->oracle->jobs, session->recording ? 0 : 1);
    /* A cast has a clock of its own, by which the solver would never finish. */
    if (watch->view.solving && cast_is_open())
        solving_await(watch->view.solving);
    begin(watch);
    watch_run(ui, &(struct watch_client){session, watch, begin, advance, take_key});
    solving_free(watch->view.solving);
    duel_view_free(&watch->view);
    free(watch);
}
