#include "ui/duel/bout.h"

#include "ui/duel/coach.h"

static void show_standing(struct duel_view *view, const struct standing *standing, int number)
{
    TEXT_FORMAT(view->standing, "won %d, lost %d   duel %d%s, ", standing->verdicts[VERDICT_SEAT_0],
                standing->verdicts[VERDICT_SEAT_1], number,
                standing->gauntlet && number <= 3 ? " of 3" : "");
}

/* Shows the result. Returns whether the player asks for the gauntlet. */
static bool conclude_gauntlet_bout(struct ui *ui, struct duel_screen *screen,
                                   const struct standing *standing)
{
    const struct player_spec *opponent = screen->session->matchup.spec[1];
    struct sentence notice = sentence_of(standing_is_ahead(standing)
                                             ? "You have beaten %.*s, and won the bout."
                                             : "%.*s takes the bout. Try again when you are ready.",
                                         CLIP(opponent->title, 40));
    return duel_screen_result(ui, screen, notice.text,
                              &(struct hint){"Enter", "to the gauntlet", INPUT_ENTER});
}

/* Shows the result. Returns whether another duel follows. */
static bool conclude(struct ui *ui, struct duel_screen *screen, const struct standing *standing)
{
    static const struct hint next = {"Enter", "next duel", INPUT_ENTER},
                             again = {"r", "rematch", 'r'};
    const bool has_chains = standing->gauntlet || screen->session->player[1].mind.network;
    const struct sentence notice = sentence_of(
        "%s%s", standing->gauntlet ? "First to two." : keyed("Press {r} for a rematch."),
        has_chains ? " It keeps its chains, so use what you have seen." : "");
    return duel_screen_result(ui, screen, notice.text, standing->gauntlet ? &next : &again);
}

bool bout_run(struct ui *ui, struct session *session)
{
    struct duel_screen *screen = duel_screen_new(session);
    bool goes_on = coach_prepare_players(ui, session), to_gauntlet = false;
    /* The lesson replaces the empty log until the first round is played. */
    if (standing_duels(&session->matchup.standing) == 0)
        screen->view.lesson = player_spec_lesson(session->matchup.spec[1]);
    while (goes_on) {
        const int number = standing_duels(&session->matchup.standing) + 1;
        show_standing(&screen->view, &session->matchup.standing, number);
        if (!duel_screen_play(ui, screen))
            break;
        const struct standing standing = session_standing(session);
        show_standing(&screen->view, &standing, number);
        if (standing_is_decided(&standing)) {
            to_gauntlet = conclude_gauntlet_bout(ui, screen, &standing);
            break;
        }
        goes_on = conclude(ui, screen, &standing);
        if (goes_on) {
            duel_screen_rematch(screen);
            /* A bout that was saved goes on with its own seed. */
            ui->games += session->matchup.seed == ui->seed;
        }
    }
    duel_screen_free(screen);
    return to_gauntlet;
}

void bout_begin(struct ui *ui, const struct player_spec *human, const struct player_spec *opponent,
                bool gauntlet)
{
    const struct matchup matchup = {{human, opponent}, NULL,        ui->settings.rules,
                                    ui->seed,          ui->games++, .standing.gauntlet = gauntlet};
    struct session *session = flow_begin(&matchup);
    bout_run(ui, session);
    flow_end(session);
}
