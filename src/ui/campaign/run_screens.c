#include "ui/campaign/run_screens.h"

#include "ui/campaign/reward_words.h"
#include "ui/campaign/run_words.h"
#include "ui/campaign/way_words.h"
#include "ui/duel/duel_screen.h"
#include "ui/skirmish/skirmish_screen.h"
#include "ui/widgets/page.h"

static const char *words_for_meeting(struct arena *arena, const struct run *run,
                                     const struct site *site)
{
    struct way_preview preview;
    const char *words =
        arena_format(arena, "%s. %s", words_for_site(arena, site), site->foe->about);
    if (site->is_rival &&
        way_preview_make(arena, run, &(struct progress){0}, *site, &preview, &(struct error){0}))
        return words_joined(arena, words, " ", preview.lore);
    return words_joined(arena, words, " ", run->stop == 0 ? "Your wounds will carry over." : "");
}

static bool duel(struct ui *ui, const struct run *run, struct session *session)
{
    const struct site site = road_chosen(run, run->stop);
    struct duel_screen *screen = duel_screen_new(session);
    struct arena arena = {0};
    TEXT_FORMAT(screen->view.standing, "stop %d of %d, ", run->stop + 1, run->campaign->stop_count);
    screen->view.lesson = words_for_meeting(&arena, run, &site);
    const bool is_over = duel_screen_play(ui, screen) &&
                         duel_screen_result(ui, screen,
                                            session->duel.verdict == VERDICT_SEAT_0
                                                ? keyed("Press {Enter} to go on.")
                                                : keyed("Your road ends here. Press {Enter}."),
                                            &(struct hint){"Enter", "go on", INPUT_ENTER});
    duel_screen_free(screen);
    arena_free(&arena);
    return is_over;
}

static bool ask_for_move(struct ui *ui, struct run_session *session, struct move *move)
{
    const struct run *run = &session->run;
    terminal_drop_early_keys(ui);
    switch (run->phase) {
    case RUN_AT_FORK:
        return map_screen(ui, run, move);
    case RUN_DEPLOYING:
        return deploy_screen(ui, run, move);
    case RUN_FIGHTING:
        if (session->fight->skirmish ? !skirmish_screen_fight(ui, session->fight)
                                     : !duel(ui, run, session->fight))
            return false;
        *move = run_flow_fight_result(session);
        return true;
    case RUN_OVER:
        ending_screen(ui, run);
        story_screen(ui, run);
        return false;
    default:
        return question_screen(ui, run, move);
    }
}

void run_screens_play(struct ui *ui, struct run_session *session)
{
    const struct run *run = &session->run;
    struct arena arena = {0};
    struct error error;
    for (struct move move; !ui->closed && ask_for_move(ui, session, &move);) {
        const bool was_battle = move.kind == MOVE_FOUGHT && session->fight->skirmish;
        if (!run_flow_move(session, &move, &error)) {
            ui_warn(ui, "The run cannot go on", &error);
            break;
        }
        if (run_flow_take_failure(session, &error))
            ui_warn(ui, "The run is no longer being saved", &error);
        /* A battle with no question after it needs this page to say what it cost. */
        if (was_battle && run->phase != RUN_AT_REWARD && run->phase != RUN_PROMOTING)
            page_show(ui, "After the battle",
                      words_for_aftermath(&arena, run, run_fought(run) - 1));
    }
    arena_free(&arena);
    run_flow_end(session);
}
