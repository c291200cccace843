/* The summary of a finished run: its road, its best moments, its dead, and its seed. */
#include <inttypes.h>

#include "campaign/campaign_file.h"
#include "campaign/run_json.h"
#include "ui/campaign/run_frame.h"
#include "ui/campaign/run_screens.h"
#include "ui/campaign/run_words.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/portrait.h"

enum { WHO_COLUMNS = 27, RESULT_COLUMNS = 12, CLOSING_ROWS = 8 };

static void draw_stop_record(struct arena *arena, struct pane *pane, const struct run *run,
                             int stop)
{
    const struct stop_record *stop_record = &run->stop_records[stop];
    const struct site site = road_chosen(run, stop);
    const struct rect row = pane_take(pane, 1), result = rect_after(row, WHO_COLUMNS);
    draw_text(pane->ui, rect_left(row, WHO_COLUMNS - 1), STYLE_STRONG, "%2d %s", stop + 1,
              words_for_site(arena, &site));
    draw_text(pane->ui, result, stop_record->result.won ? STYLE_HEALTH : STYLE_HARM, "%s in %d",
              stop_record->result.won ? "won" : "lost", stop_record->result.rounds);
    if (stop_record->reward != NO_REWARD)
        draw_text(pane->ui, rect_after(result, RESULT_COLUMNS), STYLE_GUARD, "%s",
                  run->campaign->rewards[stop_record->reward].modifier.name);
}

/* Returns the command with which others can play this run, or why there is none. */
static const char *words_for_sharing(struct arena *arena, const struct run *run)
{
    if (run->campaign->sources.is_changed)
        return "No command gives it: your settings or files changed it.";
    const struct campaign *shipped = campaign_load(arena, DATA_SHIPPED, NULL, &(struct error){0});
    if (!shipped || campaign_fingerprint(shipped) != campaign_fingerprint(run->campaign))
        return "No command gives it: it was made from other data.";
    return arena_format(arena, "feint campaign --seed %" PRIu64 " --tier %d --stock",
                        run->start.seed, run->start.tier);
}

static void draw_highlights(struct arena *arena, struct pane *pane, const struct run *run,
                            const char *sharing)
{
    int reads = 0, feints = 0, best = -1;
    for (int stop = 0; stop < run_fought(run); stop++) {
        const struct fight_result *result = &run->stop_records[stop].result;
        reads += result->reads;
        feints += result->feints;
        if (result->reads > 0 &&
            (best < 0 || result->best_read.worth >= run->stop_records[best].result.best_read.worth))
            best = stop;
    }
    pane_fact(pane, "Reads", STYLE_PLAIN, "%d, and %d feint%s", reads, feints, text_plural(feints));
    if (best >= 0) {
        const struct answered_tell *read = &run->stop_records[best].result.best_read;
        pane_fact(pane, "Best read", STYLE_PLAIN, "You met %s's %s with your %s: worth %d health.",
                  road_chosen(run, best).name, action_names[read->told], action_names[read->answer],
                  read->worth);
    }
    const char *fallen = words_for_fallen(arena, &run->company, ANY);
    pane_fact(pane, "Fallen", fallen ? STYLE_THEIRS : STYLE_PLAIN, "%s", fallen ? fallen : "none");
    if (run->fate == FATE_WON && !run_opens_tier(run))
        pane_fact(pane, "Opened", STYLE_PLAIN, "no tier, since the run was %s",
                  words_for_marks(run));
    else if (run->fate == FATE_WON && run->start.tier < run->campaign->tier_count)
        pane_fact(pane, "Opened", STYLE_HEALTH, "tier %d, %s", run->start.tier + 1,
                  run->campaign->tiers[run->start.tier].name);
    pane_fact(pane, "Share it", STYLE_KEY, "%s", sharing);
}

static void draw_story(struct ui *ui, const struct run *run, const char *sharing)
{
    struct arena arena = {0};
    const bool won = run->fate == FATE_WON;
    struct pane pane = run_frame_draw(ui, run, won ? "The run is won" : "The run is over",
                                      &(struct hint){"Enter", "done", INPUT_ENTER}, 1);
    const bool roomy = frame_is_roomy(pane.rest);
    run_frame_road(&pane, run);
    pane_take(&pane, 1 + roomy);
    pane.rest = rect_inset(pane.rest, 1, 0);
    const int scale = roomy && pane.rest.width >= LEAST_COLUMNS + 2 * PORTRAIT_COLUMNS ? 2 : 1;
    struct rect picture =
        rect_after(pane.rest, pane.rest.width - scale * PORTRAIT_COLUMNS + (scale == 1 ? 3 : 0));
    picture.height = scale * PORTRAIT_ROWS + 2;
    portrait_of_player_spec(ui, picture, &HUMAN,
                            won                      ? STANCE_CHARGED
                            : run->fate == FATE_FELL ? STANCE_FALLEN
                                                     : STANCE_WEAK);

    pane_title(&pane, won ? STYLE_KEY : STYLE_HARM, words_for_fate(&arena, run), NULL);
    pane_take(&pane, roomy);
    const int fought = run_fought(run), room = max_int(pane.rest.height - CLOSING_ROWS, 1);
    for (int stop = max_int(fought - room, 0); stop < fought; stop++) {
        draw_stop_record(&arena, &pane, run, stop);
        pane_take(&pane, 2 * fought <= room && roomy);
    }
    pane_take(&pane, max_int(picture.y + picture.height - 1 - pane.rest.y, 1));
    draw_highlights(&arena, &pane, run, sharing);
    arena_free(&arena);
}

void story_screen(struct ui *ui, const struct run *run)
{
    struct arena arena = {0};
    const char *sharing = words_for_sharing(&arena, run);
    int key;
    do
        draw_story(ui, run, sharing);
    while ((key = run_frame_key(ui, run)) != INPUT_ENTER && !input_is_back(key));
    arena_free(&arena);
}
