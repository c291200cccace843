#include "ui/menus/spectate.h"

#include "ui/duel/coach.h"
#include "ui/duel/watch_duel.h"
#include "ui/skirmish/watch_skirmish.h"

void ui_watch(struct ui *ui, const struct matchup *matchup)
{
    struct session *session = session_new(matchup);
    if (coach_prepare_players(ui, session))
        (matchup->scenario ? watch_skirmish : watch_duel)(ui, session);
    session_free(session);
}

void ui_replay(struct ui *ui, struct session *session)
{
    session_restart(session);
    (session->matchup.scenario ? watch_skirmish : watch_duel)(ui, session);
}
